"""Sentences with their situations: JSON Lines rows, or YAML under a `grounding:` key."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from yaml import MappingNode, Node

from rasa_rapport.errors import DataError, located
from rasa_rapport.formats.folders import read_all
from rasa_rapport.formats.jsonl import object_list, read_rows, text_field
from rasa_rapport.formats.limits import MAX_SITUATION
from rasa_rapport.formats.yaml_nodes import YamlFile, is_blank
from rasa_rapport.grounding.corpus import Example, Meaning
from rasa_rapport.text.words import MAX_MESSAGE_LENGTH


def read_examples(paths: Iterable[Path]) -> list[Example]:
    return list(read_all(paths, _READERS, "grounding"))


def meaning_of(row: dict[str, Any]) -> Meaning:
    return _meaning(text_field(row, "entity"), text_field(row, "value"))


def _read_jsonl(path: Path) -> Iterator[Example]:
    for place, row in read_rows(path):
        with located(place):
            # A row with nothing but text, or its gold "words", is for segmentation alone.
            situation = () if row.keys() <= {"text", "words"} else object_list(row, "situation")
            yield _example(text_field(row, "text"), map(meaning_of, situation))


def _read_yaml(path: Path) -> Iterator[Example]:
    file = YamlFile(path)
    for item in file.items_under("grounding"):
        fields = file.fields(item, ("situation", "text", "texts"))
        texts = file.texts(fields, "text") + file.texts(fields, "texts", by_line=True)
        if not texts or "situation" not in fields:
            raise file.error(item, f"The item has no '{'situation' if texts else 'texts'}'.")
        pairs = list(_yaml_situation(file, fields["situation"]))
        with located(file.place(item)):
            yield from (_example(text, (_meaning(*each) for each in pairs)) for text in texts)


def _yaml_situation(file: YamlFile, node: Node) -> Iterator[tuple[str, str]]:
    """As `{colour: red}`, or as a list like that of JSON Lines."""
    if isinstance(node, MappingNode):
        for key, values in node.value:
            yield from ((file.text(key), each) for each in file.texts({"": values}, "") or [""])
    elif not is_blank(node):
        for item in file.items(node, "'situation'"):
            fields = file.fields(item, ("entity", "value"))
            entity, value = (
                file.text(fields[n]) if n in fields else "" for n in ("entity", "value")
            )
            yield entity, value


def _meaning(entity: str, value: str) -> Meaning:
    if not (entity and value):
        raise DataError("Each thing in a situation needs an entity and a value.")
    return Meaning(entity, value)


def _example(text: str, situation: Iterable[Meaning]) -> Example:
    if len(text) > MAX_MESSAGE_LENGTH:
        raise DataError(f"The text has {len(text)} characters. The limit is {MAX_MESSAGE_LENGTH}.")
    if len(things := frozenset(situation)) > MAX_SITUATION:
        raise DataError(f"The situation has {len(things):,} things. The limit is {MAX_SITUATION}.")
    return Example(text, things)


_READERS = {".yml": _read_yaml, ".yaml": _read_yaml, ".jsonl": _read_jsonl}

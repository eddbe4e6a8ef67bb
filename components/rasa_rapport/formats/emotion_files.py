"""An emotion corpus: exchanges, and texts with their emotions, in JSON Lines or YAML."""

from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from rasa_rapport.emotion.example import Example
from rasa_rapport.errors import DataError, located
from rasa_rapport.formats.folders import read_all
from rasa_rapport.formats.jsonl import read_rows, text_field
from rasa_rapport.formats.yaml_nodes import YamlFile
from rasa_rapport.memory.case import check_text
from rasa_rapport.text.words import MAX_MESSAGE_LENGTH

EMOTION_FOLDER = Path("data", "emotion")

_FIELDS = ("prompt", "prompt_emotion", "answer", "emotion", "text")

Row = tuple[str, dict[str, str]]  # its place, and its fields


def read_examples(paths: Iterable[Path]) -> list[Example]:
    readers = {".yml": _yaml_rows, ".yaml": _yaml_rows, ".jsonl": jsonl_rows}
    examples = []
    for place, row in read_all(paths, readers, "corpus"):
        with located(place):
            for name in ("text", "emotion") if is_lone_text(row) else ("prompt", "answer"):
                check_text(name, row.get(name, ""), MAX_MESSAGE_LENGTH)
        examples.append(Example.from_row(row, place))
    return examples


def is_lone_text(row: dict[str, str]) -> bool:
    if "prompt" not in row and ("text" not in row or "answer" in row):
        raise DataError("Give it a 'prompt' and an 'answer', or a 'text' and its 'emotion'.")
    return "prompt" not in row


def jsonl_rows(path: Path) -> Iterator[Row]:
    for place, row in read_rows(path):
        with located(place):
            fields = {name: text_field(row, name) for name in _FIELDS if row.get(name) is not None}
        yield place, fields


def _yaml_rows(path: Path) -> Iterator[Row]:
    file = YamlFile(path)
    for item in file.items_under("emotion"):
        nodes = file.fields(item, (*_FIELDS, "prompts", "answers", "texts"))
        choices = {
            name: file.texts(nodes, name) + file.texts(nodes, f"{name}s", by_line=name != "answer")
            for name in ("prompt", "answer", "text")
        }
        labels = {name: file.text(node) for name, node in nodes.items() if "emotion" in name}
        given = {name: texts for name, texts in choices.items() if texts}
        for texts in product(*given.values()):
            yield file.place(item), {**labels, **dict(zip(given, texts, strict=True))}

"""A Rasa project's retrieval intents, such as `faq/hours` with `utter_faq/hours`."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from yaml import MappingNode, Node, SequenceNode

from rasa_rapport.errors import located
from rasa_rapport.formats.folders import data_files
from rasa_rapport.formats.yaml_nodes import YamlFile, is_blank
from rasa_rapport.memory.case import Case

RASA_KEYS = {"nlu", "responses", "intents", "stories", "rules", "slots", "entities", "forms"}

_MARKED_ENTITY = re.compile(r"\[([^\[\]]+)\](?:\([^)]*\)|\{[^}]*\}|\[\{.*?\}\])")


def is_rasa_project(folder: Path) -> bool:
    return any((folder / name).exists() for name in ("domain.yml", "domain.yaml", "domain"))


def project_files(folder: Path) -> list[Path]:
    """Those that may hold its examples and responses."""
    paths = [*folder.glob("domain.y*ml"), *data_files([folder / "domain", folder / "data"])]
    in_yaml = (path for path in paths if path.suffix in (".yml", ".yaml"))
    return [path for path in in_yaml if RASA_KEYS & YamlFile(path).sections()]


def retrieval_cases(files: Iterable[YamlFile]) -> Iterator[Case]:
    """The examples and their responses may be in different files."""
    sections = [(file, file.entries(document)) for file in files for document in file.documents]
    responses = {
        name: (file, variations)
        for file, section in sections
        for name, variations in file.entries(section.get("responses")).items()
    }
    for file, section in sections:
        listed = section.get("nlu")
        for item in file.items(listed, "'nlu'") if listed and not is_blank(listed) else ():
            fields = file.entries(item)
            if "intent" not in fields or "/" not in (intent := file.text(fields["intent"])):
                continue
            if (name := f"utter_{intent}") not in responses:
                raise file.error(item, f"No file given has the response '{name}'.")
            with located(file.place(item)):
                yield from (
                    Case(_MARKED_ENTITY.sub(r"\1", example), answer, file.place(item))
                    for answer in _answers(name, *responses[name])
                    for example in _examples(file, fields)
                )


def _examples(file: YamlFile, fields: dict[str, Node]) -> list[str]:
    listed = fields.get("examples")
    if not isinstance(listed, SequenceNode):
        lines = file.texts(fields, "examples", by_line=True)
        return [line.removeprefix("- ") for line in lines if not line.startswith("#")]
    nodes = (
        file.entries(n).get("text", n) if isinstance(n, MappingNode) else n for n in listed.value
    )
    return list(map(file.text, nodes))


def _answers(name: str, file: YamlFile, listed: Node) -> list[str]:
    """The texts, or the response's name where it has buttons, slots or conditions to keep."""
    variations = [file.entries(each) for each in file.items(listed, f"'{name}'")]
    texts = [file.text(each["text"]) for each in variations if each.keys() - {"id"} == {"text"}]
    return texts if len(texts) == len(variations) and "{" not in "".join(texts) else [name]

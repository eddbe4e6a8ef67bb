"""Add Rapport's pieces to the text of a config.yml, and leave every other character as it is."""

import re
from importlib.util import find_spec
from pathlib import Path

import yaml
from yaml import MappingNode, Node, SequenceNode

from rasa_rapport.anaphora import LANGUAGES
from rasa_rapport.config import class_of
from rasa_rapport.errors import ConfigError, MissingRequirementError
from rasa_rapport.text.words import language_code

_LAST_PIECES = ("LexicalGrounder", "AnaphoraResolver", "ReplyRouter")
# Rasa's default would add a fallback to a bot that has had none.
_RULE_POLICY = "name: RulePolicy\nenable_fallback_prediction: false"


def with_rapport(text: str) -> str:
    config = _Config(text)
    if isinstance(config.root, MappingNode) and config.root.flow_style:
        raise ConfigError("config.yml is written between braces. Write one key a line.")
    if config.values.get("recipe", "default.v1") != "default.v1":
        raise ConfigError("Rapport can add itself only to a config with `recipe: default.v1`.")
    for section in ("pipeline", "policies"):
        if not config.values.get(section):  # Rasa would choose, but only while it is empty
            config.append(section, *_rasa_defaults(section))

    if "RasaFileImporter" in config.names("importers"):
        config.drop("importers", config.names("importers").index("RasaFileImporter"))
    config.add("importers", "RapportImporter", before=())  # the last importer's config wins
    if "EPTagger" not in config.names("pipeline"):
        config.insert("pipeline", 0, "name: rasa_rapport.EPTagger")
    resolves = (
        language_code("en" if (code := config.values.get("language")) is None else str(code))
        in LANGUAGES
    )
    is_new = "ReplyRouter" not in config.names("pipeline")  # or else a piece was left out by choice
    for place, piece in enumerate(_LAST_PIECES):
        if is_new and (piece != "AnaphoraResolver" or resolves):
            config.add("pipeline", piece, before=_LAST_PIECES[place + 1 :])
    if not any(name.endswith("RulePolicy") for name in config.names("policies")):
        config.append("policies", _RULE_POLICY)
    config.add("policies", "ERMemoryPolicy", before=())
    return config.text


class _Config:
    def __init__(self, text: str) -> None:
        self._read(text if text.endswith("\n") or not text else f"{text}\n")

    def _read(self, text: str) -> None:
        self.text, self.values = text, yaml.safe_load(text) or {}
        self.root = yaml.compose(text) if self.values else None

    def names(self, section: str) -> list[str]:
        return list(map(class_of, self.values.get(section) or ()))

    def add(self, section: str, piece: str, before: tuple[str, ...]) -> None:
        names = self.names(section)
        if piece not in names:
            place = next((n for n, name in enumerate(names) if name in before), len(names))
            self.insert(section, place, f"name: rasa_rapport.{piece}")

    def append(self, section: str, *items: str) -> None:
        for item in items:
            self.insert(section, len(self.names(section)), item)

    def insert(self, section: str, place: int, item: str) -> None:
        key, items = self._as_block(section)
        lines = self.text.splitlines(keepends=True)
        first = (
            lines[_dash_line(lines, items[0])] if items else " " * key.start_mark.column + "  - "
        )
        indent = first[: first.index("-")]
        if place < len(items):
            at = _dash_line(lines, items[place])
            # A comment belongs to the item below it, unless it opens the section.
            while place and lines[at - 1].lstrip().startswith("#"):
                at -= 1
        else:
            at = _last_line(items[-1] if items else key) + 1
        written = f"{indent}- " + item.replace("\n", f"\n{indent}  ") + "\n"
        self._read("".join([*lines[:at], written, *lines[at:]]))

    def drop(self, section: str, place: int) -> None:
        """Its comments stay."""
        item = self._as_block(section)[1][place]
        lines = self.text.splitlines(keepends=True)
        for number in range(_dash_line(lines, item), _last_line(item) + 1):
            _, mark, comment = lines[number].partition("#")
            lines[number] = f"  {mark}{comment}" if mark else ""
        self._read("".join(lines))

    def _as_block(self, section: str) -> tuple[Node, list[Node]]:
        """The section's key and items, once it is there and has one item a line."""
        if section not in self.values:
            self._open_section(section)
        assert self.root
        key, value = next(pair for pair in reversed(self.root.value) if pair[0].value == section)
        is_list = isinstance(value, SequenceNode)
        if (is_list and not value.flow_style) or value.start_mark.index == value.end_mark.index:
            return key, value.value if is_list else []
        start, end = value.start_mark.index, value.end_mark.index
        rest, _, after = self.text[end:].partition("\n")
        indent = " " * (key.start_mark.column + 2)
        items = self.values[section] or ()
        flat = (
            yaml.safe_dump(each, default_flow_style=True, sort_keys=False, width=999)
            for each in items
        )
        comments = re.findall(r"\s(#.*)", self.text[start:end])
        block = "".join([*(f"{indent}{c}\n" for c in comments), *(f"{indent}- {i}" for i in flat)])
        self._read(f"{self.text[:start].rstrip(' ')}{rest}\n{block}{after}")
        return self._as_block(section)

    def _open_section(self, section: str) -> None:
        """At the end, but inside the document."""
        indent = " " * self.root.value[0][0].start_mark.column if self.root else ""
        end = self.root.end_mark.index if self.root else len(self.text)
        self._read(f"{self.text[:end]}\n{indent}{section}:\n{self.text[end:]}")


def _dash_line(lines: list[str], item: Node) -> int:
    return next(n for n in range(item.start_mark.line, -1, -1) if lines[n].lstrip().startswith("-"))


def _last_line(node: Node) -> int:
    """A block's own end lies past the comments that follow it."""
    if isinstance(node.value, list) and not getattr(node, "flow_style", False):
        parts = (n for each in node.value for n in (each if isinstance(each, tuple) else [each]))
        return max(map(_last_line, parts))  # an alias has the place of its anchor
    return int(node.end_mark.line) - (node.end_mark.column == 0)


def _rasa_defaults(section: str) -> list[str]:
    """From the installed Rasa, without the seconds that importing it takes."""
    if not (spec := find_spec("rasa")) or not spec.origin:
        raise MissingRequirementError("Rasa is not installed. Get it with `pip install rasa`.")
    file = Path(spec.origin).parent / "engine/recipes/config_files/default_config.yml"
    items = yaml.safe_load(file.read_bytes())[section]
    return [yaml.safe_dump(item, sort_keys=False).strip() for item in items]

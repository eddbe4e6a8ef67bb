"""YAML read as nodes, so that errors have a line, and `yes`, `12:30` and `${NAME}` stay text."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from rasa_rapport.errors import DataError, did_you_mean
from rasa_rapport.formats.limits import check_yaml
from rasa_rapport.formats.lines import read_text

_LOOKS_LIKE_TEXT = re.compile(r"\s+#\w")  # "Order #12" loses its end to a comment
_ALIAS = re.compile(r"\*([\w-]+)")


class YamlFile:
    def __init__(self, path: Path) -> None:
        text = read_text(path)
        self.path, self._lines, self.documents = (
            path,
            re.split("[\n\x85\u2028\u2029]", text),
            _compose(path, text),
        )
        self._aliases = set(_ALIAS.findall(text))

    def sections(self) -> set[str]:
        return {key for document in self.documents for key in self.entries(document)}

    def items_under(self, key: str, beside: Collection[str] = ("version",)) -> Iterator[Node]:
        """The list that each document has under its one key."""
        for node in self.documents:
            listed = None if is_blank(node) else self.fields(node, (key, *beside)).get(key)
            if listed is not None and not is_blank(listed):
                yield from self.items(listed, f"'{key}'")

    def entries(self, node: Node | None) -> dict[str, Node]:
        """Whatever keys the node has, for formats that are not ours to check."""
        pairs = node.value if isinstance(node, MappingNode) else ()
        return {str(key.value): value for key, value in pairs}

    def run_on_items(self, node: Node) -> list[str]:
        """The texts that YAML took for one, because the first lacks its dash."""
        first, *rest = self._lines[node.start_mark.line : node.end_mark.line + 1]
        source = "\n".join([f"- {first[node.start_mark.column :]}", *map(str.strip, rest)])
        if not rest or not all(line.lstrip().startswith("- ") for line in rest):
            return [self.text(node)]
        return [str(each.value).strip() for each in _compose(self.path, source)[0].value]

    def texts(self, fields: dict[str, Node], key: str, by_line: bool = False) -> list[str]:
        node = fields.get(key)
        if node is None or is_blank(node):
            return []
        if isinstance(node, SequenceNode):
            return [self.text(item) for item in node.value]
        text = self.text(node)
        lines = [line.strip() for line in text.split("\n") if line.strip()]
        if key != "answer" and all(line.startswith("- ") for line in lines):
            return [line[2:].strip() for line in lines]  # as Rasa writes NLU examples
        return lines if by_line else [text]

    def text(self, node: Node) -> str:
        if not isinstance(node, ScalarNode):
            raise self.error(node, "Expected text. Put quotes around text with ': ', '[' or '{'.")
        if not node.style and not is_blank(node):
            mark = self._lines[node.start_mark.line][node.start_mark.column :].split()[0]
            is_anchor = mark[0] == "&" and mark[1:] in self._aliases
            if mark[0] in "!&" and not (is_anchor or mark == "!!str"):
                raise self.error(node, f"YAML drops '{mark}'. Put quotes around the text.")
            rest_of_line = self._lines[node.end_mark.line][node.end_mark.column :]
            if _LOOKS_LIKE_TEXT.match(rest_of_line):
                raise self.error(node, "YAML drops all after ' #'. Put quotes around the text.")
        return str(node.value).strip()

    def items(self, node: Node, name: str) -> list[Node]:
        if not isinstance(node, SequenceNode):
            raise self.error(node, f"{name} must be a list, with '- ' before each item.")
        return list(node.value)

    def fields(self, node: Node, allowed: Collection[str]) -> dict[str, Node]:
        if not isinstance(node, MappingNode):
            raise self.error(node, f"Expected one of the keys {', '.join(allowed)}.")
        fields: dict[str, Node] = {}
        for key, value in node.value:
            name = self.text(key).lower()
            if name not in allowed:
                raise self.error(key, f"Unknown key '{key.value}'. {did_you_mean(name, allowed)}")
            if name in fields:
                raise self.error(key, f"'{name}' is given twice. Start each item with '- '.")
            fields[name] = value
        return fields

    def place(self, node: Node) -> str:
        return f"{self.path}:{node.start_mark.line + 1}"

    def error(self, node: Node, problem: str) -> DataError:
        return DataError(f"{self.place(node)}: {problem}")


def is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.value.strip()


def _compose(path: Path, text: str) -> list[Node]:
    try:
        check_yaml(path, text)
        return list(yaml.compose_all(text, yaml.CBaseLoader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise DataError(
            f"{path}:{line}: Not YAML: {error.problem}. Indent with spaces, and put quotes around "
            "text that holds ': ' or starts with a symbol."
        ) from error
    except yaml.YAMLError as error:
        raise DataError(f"{path}: Not YAML: {str(error).splitlines()[0]}.") from error

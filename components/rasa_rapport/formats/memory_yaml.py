"""The memory's YAML: exchanges and dialogues under a `memory:` key.

It is read as nodes, so that errors have a line, and `yes`, `12:30` and `${NAME}` stay text.
"""

import re
from collections.abc import Collection, Iterator
from itertools import product
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from rasa_rapport.errors import DataError, did_you_mean, located
from rasa_rapport.memory.case import Case

_EXCHANGE_KEYS = ("prompt", "prompts", "answer", "answers", "after")
_SPEAKERS = ("user", "bot")
_LOOKS_LIKE_TEXT = re.compile(r"\s+#\w")  # "Order #12" loses its end to a comment


def read_yaml_cases(path: Path) -> Iterator[Case]:
    try:
        text = path.read_text(encoding="utf-8-sig")
        documents = list(yaml.compose_all(text, yaml.CBaseLoader))
    except UnicodeDecodeError as error:
        raise DataError(f"{path}: The file is not UTF-8. Save it again as UTF-8.") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise DataError(
            f"{path}:{line}: Not YAML: {error.problem}. Indent with spaces, and put quotes around "
            "text that holds ': ' or starts with a symbol."
        ) from error
    except yaml.YAMLError as error:
        raise DataError(f"{path}: Not YAML: {str(error).splitlines()[0]}.") from error
    reader = _Reader(path, text.splitlines())
    for document in documents:
        yield from reader.document(document)


class _Reader:
    def __init__(self, path: Path, lines: list[str]) -> None:
        self._path = path
        self._lines = lines

    def document(self, node: Node) -> Iterator[Case]:
        items = None if _is_blank(node) else self._fields(node, ("memory", "version")).get("memory")
        if items is None or _is_blank(items):
            return
        for item in self._items(items, "'memory'"):
            fields = self._fields(item, (*_EXCHANGE_KEYS, "dialogue"))
            if "dialogue" not in fields:
                yield from self._exchange(item, fields)
            elif len(fields) == 1:
                yield from self._dialogue(fields["dialogue"])
            else:
                raise self._error(item, "A 'dialogue' is an item of its own: start it with '- '.")

    def _exchange(self, item: Node, fields: dict[str, Node]) -> Iterator[Case]:
        prompts = self._texts(fields, "prompt") + self._texts(fields, "prompts")
        answers = self._texts(fields, "answer") + self._texts(fields, "answers")
        if not prompts or not answers:
            raise self._error(item, f"The exchange has no '{'answers' if prompts else 'prompts'}'.")
        place = self._place(item)
        with located(place):
            for after, prompt, answer in product(
                self._texts(fields, "after") or [""], prompts, answers
            ):
                yield Case(prompt, answer, place, after)

    def _dialogue(self, node: Node) -> Iterator[Case]:
        """Each line answers the one before. Where speakers are named, only the bot's lines do."""
        items = self._items(node, "'dialogue'")
        speakers, lines = zip(*map(self._turn, items), strict=True) if items else ((), ())
        if len(lines) < 2:
            raise self._error(node, "A dialogue needs at least two lines.")
        for turn in range(1, len(lines)):
            if {speakers[turn - 1], speakers[turn]} not in ({None}, set(_SPEAKERS)):
                raise self._error(
                    items[turn], "Let 'user:' and 'bot:' take turns, or name no speaker at all."
                )
            if speakers[turn] != "user":
                after_prompt, after, prompt = ("", "", *lines[max(turn - 3, 0) : turn])[-3:]
                place = self._place(items[turn])
                with located(place):
                    yield Case(prompt, lines[turn], place, after, after_prompt, from_dialogue=True)

    def _turn(self, node: Node) -> tuple[str | None, str]:
        if isinstance(node, ScalarNode):
            return None, self._text(node)
        fields = self._fields(node, _SPEAKERS)
        if len(fields) != 1:
            raise self._error(node, "Give each turn a line of its own that starts with '- '.")
        speaker, line = fields.popitem()
        return speaker, self._text(line)

    def _texts(self, fields: dict[str, Node], key: str) -> list[str]:
        node = fields.get(key)
        if node is None or _is_blank(node):
            return []
        if isinstance(node, SequenceNode):
            return [self._text(item) for item in node.value]
        text = self._text(node)
        lines = [line.strip() for line in text.split("\n") if line.strip()]
        if key != "answer" and all(line.startswith("- ") for line in lines):
            return [line[2:].strip() for line in lines]  # as Rasa writes NLU examples
        return lines if key == "prompts" else [text]

    def _text(self, node: Node) -> str:
        if not isinstance(node, ScalarNode):
            raise self._error(node, "Expected text. Put quotes around text with ': ', '[' or '{'.")
        if not node.style and not _is_blank(node):
            rest_of_line = self._lines[node.end_mark.line][node.end_mark.column :]
            if _LOOKS_LIKE_TEXT.match(rest_of_line):
                raise self._error(node, "YAML drops all after ' #'. Put quotes around the text.")
        return str(node.value).strip()

    def _items(self, node: Node, name: str) -> list[Node]:
        if not isinstance(node, SequenceNode):
            raise self._error(node, f"{name} must be a list, with '- ' before each item.")
        return list(node.value)

    def _fields(self, node: Node, allowed: Collection[str]) -> dict[str, Node]:
        if not isinstance(node, MappingNode):
            raise self._error(node, f"Expected one of the keys {', '.join(allowed)}.")
        fields: dict[str, Node] = {}
        for key, value in node.value:
            name = self._text(key).lower()
            if name not in allowed:
                raise self._error(key, f"Unknown key '{key.value}'. {did_you_mean(name, allowed)}")
            if name in fields:
                raise self._error(key, f"'{name}' is given twice. Start each item with '- '.")
            fields[name] = value
        return fields

    def _place(self, node: Node) -> str:
        return f"{self._path}:{node.start_mark.line + 1}"

    def _error(self, node: Node, problem: str) -> DataError:
        return DataError(f"{self._place(node)}: {problem}")


def _is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.value.strip()

"""A ChatterBot corpus: YAML with lists of lines under `conversations:`."""

from collections.abc import Iterator

from yaml import Node, ScalarNode

from rasa_rapport.formats.conversations import Line, conversation_cases
from rasa_rapport.formats.yaml_nodes import YamlFile
from rasa_rapport.memory.case import Case


def chatterbot_cases(file: YamlFile) -> Iterator[Case]:
    for conversation in file.items_under("conversations", beside=("categories",)):
        lines = _lines(file, conversation)
        if len(lines) < 2:
            raise file.error(conversation, "A conversation needs at least two lines.")
        yield from conversation_cases(lines)


def _lines(file: YamlFile, conversation: Node) -> list[Line]:
    if isinstance(conversation, ScalarNode):
        # "- Question" over "  - Answer" lacks a dash, and YAML reads the two as one text.
        return [Line(file.place(conversation), text) for text in file.run_on_items(conversation)]
    items = file.items(conversation, "A conversation")
    return [Line(file.place(item), file.text(item)) for item in items]

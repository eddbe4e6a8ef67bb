"""The memory's YAML: exchanges and dialogues under a `memory:` key."""

from collections.abc import Iterator
from itertools import pairwise, product

from yaml import Node, ScalarNode

from rasa_rapport.errors import located
from rasa_rapport.formats.conversations import Line, conversation_cases
from rasa_rapport.formats.yaml_nodes import YamlFile
from rasa_rapport.memory.case import Case

_EXCHANGE_KEYS = ("prompt", "prompts", "answer", "answers", "after")
_SPEAKERS = ("user", "bot")


def memory_cases(file: YamlFile) -> Iterator[Case]:
    for item in file.items_under("memory"):
        fields = file.fields(item, (*_EXCHANGE_KEYS, "dialogue"))
        if "dialogue" not in fields:
            yield from _exchange(file, item, fields)
        elif len(fields) == 1:
            yield from conversation_cases(_dialogue(file, fields["dialogue"]))
        else:
            raise file.error(item, "A 'dialogue' is an item of its own: start it with '- '.")


def _exchange(file: YamlFile, item: Node, fields: dict[str, Node]) -> Iterator[Case]:
    prompts = file.texts(fields, "prompt") + file.texts(fields, "prompts", by_line=True)
    answers = file.texts(fields, "answer") + file.texts(fields, "answers")
    if not prompts or not answers:
        raise file.error(item, f"The exchange has no '{'answers' if prompts else 'prompts'}'.")
    place = file.place(item)
    with located(place):
        for after, prompt, answer in product(file.texts(fields, "after") or [""], prompts, answers):
            yield Case(prompt, answer, place, after)


def _dialogue(file: YamlFile, node: Node) -> list[Line]:
    items = file.items(node, "'dialogue'")
    if len(items) < 2:
        raise file.error(node, "A dialogue needs at least two lines.")
    speakers, texts = zip(*(_turn(file, item) for item in items), strict=True)
    for item, pair in zip(items[1:], pairwise(speakers), strict=True):
        if set(pair) not in ({None}, set(_SPEAKERS)):
            raise file.error(item, "Let 'user:' and 'bot:' take turns, or name no speaker at all.")
    turns = zip(items, speakers, texts, strict=True)
    return [Line(file.place(item), text, speaker != "user") for item, speaker, text in turns]


def _turn(file: YamlFile, node: Node) -> tuple[str | None, str]:
    if isinstance(node, ScalarNode):
        return None, file.text(node)
    fields = file.fields(node, _SPEAKERS)
    if len(fields) != 1:
        raise file.error(node, "Give each turn a line of its own that starts with '- '.")
    speaker, line = fields.popitem()
    return speaker, file.text(line)

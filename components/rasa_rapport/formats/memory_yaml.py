"""The memory's YAML: exchanges and dialogues under a `memory:` key."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from yaml import Node, ScalarNode

from rasa_rapport.errors import located
from rasa_rapport.formats.yaml_nodes import YamlFile
from rasa_rapport.memory.case import Case

_EXCHANGE_KEYS = ("prompt", "prompts", "answer", "answers", "after")
_SPEAKERS = ("user", "bot")


def read_yaml_cases(path: Path) -> Iterator[Case]:
    return _MemoryFile(path).cases()


class _MemoryFile(YamlFile):
    def cases(self) -> Iterator[Case]:
        for item in self.items_under("memory"):
            fields = self.fields(item, (*_EXCHANGE_KEYS, "dialogue"))
            if "dialogue" not in fields:
                yield from self._exchange(item, fields)
            elif len(fields) == 1:
                yield from self._dialogue(fields["dialogue"])
            else:
                raise self.error(item, "A 'dialogue' is an item of its own: start it with '- '.")

    def _exchange(self, item: Node, fields: dict[str, Node]) -> Iterator[Case]:
        prompts = self.texts(fields, "prompt") + self.texts(fields, "prompts", by_line=True)
        answers = self.texts(fields, "answer") + self.texts(fields, "answers")
        if not prompts or not answers:
            raise self.error(item, f"The exchange has no '{'answers' if prompts else 'prompts'}'.")
        place = self.place(item)
        with located(place):
            for after, prompt, answer in product(
                self.texts(fields, "after") or [""], prompts, answers
            ):
                yield Case(prompt, answer, place, after)

    def _dialogue(self, node: Node) -> Iterator[Case]:
        """Each line answers the one before. Where speakers are named, only the bot's lines do."""
        items = self.items(node, "'dialogue'")
        speakers, lines = zip(*map(self._turn, items), strict=True) if items else ((), ())
        if len(lines) < 2:
            raise self.error(node, "A dialogue needs at least two lines.")
        for turn in range(1, len(lines)):
            if {speakers[turn - 1], speakers[turn]} not in ({None}, set(_SPEAKERS)):
                raise self.error(
                    items[turn], "Let 'user:' and 'bot:' take turns, or name no speaker at all."
                )
            if speakers[turn] != "user":
                after_prompt, after, prompt = ("", "", *lines[max(turn - 3, 0) : turn])[-3:]
                place = self.place(items[turn])
                with located(place):
                    yield Case(prompt, lines[turn], place, after, after_prompt, from_dialogue=True)

    def _turn(self, node: Node) -> tuple[str | None, str]:
        if isinstance(node, ScalarNode):
            return None, self.text(node)
        fields = self.fields(node, _SPEAKERS)
        if len(fields) != 1:
            raise self.error(node, "Give each turn a line of its own that starts with '- '.")
        speaker, line = fields.popitem()
        return speaker, self.text(line)

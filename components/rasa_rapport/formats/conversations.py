"""The cases that a conversation teaches, whichever file it comes from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rasa_rapport.errors import located
from rasa_rapport.memory.case import Case


class Line(NamedTuple):
    place: str
    text: str
    may_answer: bool = True  # False for a line that is known to be the user's


def conversation_cases(lines: Sequence[Line]) -> Iterator[Case]:
    """Each line answers the one before, in the context of the two before that."""
    for turn, line in enumerate(lines):
        if turn and line.may_answer:
            earlier = (each.text for each in lines[max(turn - 3, 0) : turn])
            after_prompt, after, prompt = ("", "", *earlier)[-3:]
            with located(line.place):
                yield Case(prompt, line.text, line.place, after, after_prompt, from_dialogue=True)

"""One thing that one user said, with what could identify them masked."""

import re
from dataclasses import dataclass

from rasa_rapport.digests import digest
from rasa_rapport.text.words import text_key

MAX_LENGTH = 300
MASKS = _EMAIL_MASK, _NUMBER_MASK = "[email]", "[number]"

_EMAIL = re.compile(r"[^\s@<>(),;:]+ ?@ ?[\w-]+(?:\.[\w-]+)+|[\w.+-]+@[\w-]+")
_NUMBER = re.compile(r"[+(]?\b\w*\d\w*(?:[ ().,/–-]{1,4}\w*\d\w*)*")
_MOST_DIGITS = 4  # a year, a time or a price


@dataclass(frozen=True)
class Entry:
    """A question that had no answer, or a reply to a remark of the bot's."""

    text: str
    remark: str  # empty for a question
    sender: str  # a digest
    at: float
    meaning: str  # see `grouping.as_text`
    marks: str  # only entries with the same marks may share a group

    @property
    def wording(self) -> str:
        return digest(f"{text_key(self.remark)}\n{text_key(self.text)}", 16)

    @property
    def id(self) -> str:
        return f"{self.sender}:{self.wording}"


def masked(text: str) -> str:
    """On one line, without control characters, e-mail addresses and long numbers."""
    plain = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return _NUMBER.sub(_mask_if_long, _EMAIL.sub(_EMAIL_MASK, plain))


def _mask_if_long(found: re.Match[str]) -> str:
    return _NUMBER_MASK if sum(map(str.isdigit, found[0])) > _MOST_DIGITS else found[0]

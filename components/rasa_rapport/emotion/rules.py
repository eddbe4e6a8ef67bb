"""What is written down for a language, and not learnt: fixed replies, and patterns of words."""

import re
from dataclasses import dataclass, field
from functools import cache

import yaml

from rasa_rapport.emotion.starter_files import FOLDER, LANGUAGES
from rasa_rapport.text.words import words

_NOTHING = "(?!)"


class Pattern:
    """Alternatives, each a regular expression over a text's folded words."""

    def __init__(self, *alternatives: str) -> None:
        self._expression = re.compile(rf"\b(?:{'|'.join(alternatives) or _NOTHING})\b")

    def is_in(self, text: str) -> bool:
        return bool(self._expression.search(" ".join(words(text))))


@dataclass(frozen=True)
class Rules:
    """`starter/en/rules.yml` explains each."""

    crisis_reply: str
    acknowledgements: dict[str, list[str]] = field(default_factory=dict)
    crises: Pattern = Pattern()
    crisis_cues: Pattern = Pattern()
    grave: Pattern = Pattern()
    claims: Pattern = Pattern()
    yours: str = _NOTHING
    mine: str = _NOTHING

    def makes_claim(self, reply: str) -> bool:
        return self.claims.is_in(re.sub("['’]ll", " will", reply))  # "I'll" is not "ill"

    def gives_away(self, reply: str, message: str, thing: str) -> bool:
        """Whether the reply calls the thing the user's, and the message does not."""
        named = re.escape(" ".join(words(thing)))
        yours, mine = (Pattern(rf"({owner}) (\w+ )?{named}") for owner in (self.yours, self.mine))
        return yours.is_in(reply) and not mine.is_in(message)


@cache
def load_rules(language: str) -> Rules:
    """Another language has no patterns, and the crisis reply in English."""
    if language not in LANGUAGES:
        return Rules(load_rules("en").crisis_reply)
    written = yaml.load((FOLDER / language / "rules.yml").read_bytes(), yaml.CBaseLoader)
    patterns = {name: Pattern(*each) for name, each in written.items() if isinstance(each, list)}
    return Rules(**{**written, **patterns})

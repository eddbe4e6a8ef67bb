"""A language's ordinary words, which are no names for values."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from rasa_rapport.text.words import language_code

_ENDINGS = ("s", "es", "d", "ed", "ing", "r", "er", "ly", "n")


@dataclass(frozen=True)
class Vocabulary:
    """A language without a file has empty lists."""

    everyday: frozenset[str] = frozenset()  # said to any bot, and never learnt as a value
    common: frozenset[str] = frozenset()  # in the dictionary, so neither a typo nor slang
    lead_ins: frozenset[str] = frozenset()  # they come before a name, and are no part of it

    def is_everyday(self, key: str) -> bool:
        return key in self.everyday or (len(key) == 1 and key.isascii() and key.isalpha())

    def is_ordinary(self, key: str) -> bool:
        stems = (key.removesuffix(ending) + end for ending in _ENDINGS for end in ("", "e"))
        return self.is_everyday(key) or any(
            each in self.common or each in self.everyday
            for each in (key, *(stem for stem in stems if not stem.startswith(key)))
        )


@cache
def load_vocabulary(language: str) -> Vocabulary:
    file = files("rasa_rapport.grounding") / "vocabularies" / f"{language_code(language)}.yml"
    lists = yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader) if file.is_file() else {}
    return Vocabulary(**{name: frozenset(words.split()) for name, words in lists.items()})

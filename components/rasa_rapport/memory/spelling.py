"""Forgiveness for typos and word endings."""

import re
from collections.abc import Collection, Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_rapport.text.encoder import Encoder
from rasa_rapport.text.language import Language
from rasa_rapport.text.words import fold

_LETTERS = re.compile(r"[^\W\d_]{3,}")
_RARELY_CONFUSED = 7  # from this length, few real words are one typo apart
_LONG_WORD = 9  # from this length, a word may hold two typos
_MAX_TYPOS = 4  # a message with more is not mended, as each costs a search


def is_among(word: str, others: Collection[str]) -> bool:
    """Whether one of `others` is the word, give or take a short ending."""
    if word in others:
        return True
    stem = word[: max(4, len(word) - 3)]
    return len(word) >= 4 and any(
        other.startswith(stem) and word.startswith(other[: len(other) - 3]) for other in others
    )


class Speller:
    """Mends a word that is no word into one of the memory's, so that the encoder can read it."""

    def __init__(self, language: Language, encoder: Encoder) -> None:
        self._language = language
        self._encoder = encoder
        self._spellings: dict[str, str] = {}  # folded -> as taught
        self.learn([*language.lexicon.days, *sorted(language.nlp.Defaults.stop_words)])

    def learn(self, texts: Iterable[str]) -> None:
        for word in dict.fromkeys(_LETTERS.findall(" ".join(texts).lower())):
            self._spellings.setdefault(fold(word), word)

    def mend(self, text: str) -> str:
        typos = {word for word in _LETTERS.findall(text) if self._may_be_typo(word)}
        if not typos or len(typos) > _MAX_TYPOS:
            return text
        mended = {typo: self._closest(typo) for typo in typos}
        return _LETTERS.sub(lambda found: mended.get(found[0], found[0]), text)

    def is_word(self, word: str) -> bool:
        return (
            fold(word) in self._spellings
            or self._language.has_vector(word.lower())
            or self._encoder.pieces(word) == 1
        )

    def _may_be_typo(self, word: str) -> bool:
        # spaCy has vectors for common misspellings too, which the encoder breaks into pieces.
        is_long_and_rare = (
            len(word) >= _RARELY_CONFUSED
            and fold(word) not in self._spellings
            and self._encoder.pieces(word) > 2
        )
        return is_long_and_rare or not self.is_word(word)

    def _closest(self, typo: str) -> str:
        closest = process.extractOne(
            fold(typo),
            self._spellings.keys(),
            scorer=OSA.distance,
            score_cutoff=2 if len(typo) >= _LONG_WORD and not self.is_word(typo) else 1,
        )
        return self._spellings[closest[0]] if closest else typo

"""Forgiveness for typos and word endings."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import count, product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_rapport.text.encoder import Encoder
from rasa_rapport.text.language import Language
from rasa_rapport.text.words import fold

_LETTERS = re.compile(r"[^\W\d_]{3,}")
_SHORTEST_SLIP = 6  # for a doubled, undoubled or swapped letter
_RARELY_CONFUSED = 7  # from this length, few real words are one typo apart
_LONG_WORD = 9  # from this length, a word may hold two typos
_ENDS = (0, -1)
_MAX_TYPOS = 8  # a message with more unfamiliar words is not mended, as each costs a search


def is_among(word: str, others: Collection[str]) -> bool:
    """Whether one of `others` is the word, give or take a short ending."""
    if word in others:
        return True
    stem = word[: max(4, len(word) - 3)]
    return len(word) >= 4 and any(
        other.startswith(stem) and word.startswith(other[: len(other) - 3]) for other in others
    )


class Speller:
    """Mends a word that is no word into one that it has learnt, so that the encoder can read it."""

    def __init__(self, language: Language, encoder: Encoder) -> None:
        self._language = language
        self._encoder = encoder
        self._spellings: dict[str, str] = {}  # folded -> as taught
        # By length, and by the first or the last letter, of which a typo leaves one.
        self._shelves: dict[tuple[int, int, str], list[str]] = defaultdict(list)
        self._ranks: dict[str, int] = {}  # in the order of learning
        self._next_rank, self._counts = count(), Counter[str]()
        self.learn([*language.lexicon.days, *sorted(language.nlp.Defaults.stop_words)])

    def learn(self, texts: Iterable[str]) -> None:
        for word, times in Counter(_LETTERS.findall(" ".join(texts).lower())).items():
            self._counts[folded := fold(word)] += times
            if folded not in self._spellings:
                self._spellings[folded], self._ranks[folded] = word, next(self._next_rank)
                for end in _ENDS:
                    self._shelves[len(folded), end, folded[end]].append(folded)

    def forget(self, text: str) -> None:
        """Or a question back could say an erased user's word to someone else."""
        for folded in map(fold, _LETTERS.findall(text.lower())):
            self._counts[folded] -= 1
            if not self._counts[folded]:
                del self._counts[folded], self._spellings[folded], self._ranks[folded]
                for end in _ENDS:
                    self._shelves[len(folded), end, folded[end]].remove(folded)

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
        return fold(word) not in self._spellings and self._encoder.pieces(word) > 1

    def _closest(self, word: str) -> str:
        folded, is_word = fold(word), self.is_word(word)
        most = 2 if len(word) >= _LONG_WORD and not is_word else 1
        shelves = product(range(len(folded) - most, len(folded) + most + 1), _ENDS)
        alike = [
            each for n, end in shelves for each in self._shelves.get((n, end, folded[end]), ())
        ]
        close = process.extract(folded, alike, scorer=OSA.distance, score_cutoff=most, limit=None)
        if not close:
            return word
        found = min(close, key=lambda each: (each[1], self._ranks[each[0]]))
        # spaCy has vectors for common misspellings too, so a known word may be a slip as well.
        has_same_letters = len(word) >= _SHORTEST_SLIP and set(folded) == set(found[0])
        # The English encoder has one token for each common word, so a short word in pieces is rare.
        is_swap = self._language.code == "en" and sorted(folded) == sorted(found[0])
        is_long_and_rare = len(word) >= _RARELY_CONFUSED and self._encoder.pieces(word) > 2
        is_slip = not is_word or has_same_letters or is_swap or is_long_and_rare
        return self._spellings[found[0]] if is_slip else word

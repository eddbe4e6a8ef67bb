"""All that training learnt, and how it picks values out of a message."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import exp, log
from typing import NamedTuple

from rasa_rapport.grounding.atoms import Atoms, has_spaced_words, is_character, split
from rasa_rapport.grounding.corpus import Meaning
from rasa_rapport.grounding.fillers import Fillers
from rasa_rapport.grounding.vocabulary import Vocabulary, load_vocabulary
from rasa_rapport.grounding.words import VERY_LONG_WORD, Word, WordIndex, key_of
from rasa_rapport.loglinear import Features, Weights
from rasa_rapport.text.words import fold

PRIOR = "prior"

_SURE = 2.5  # log odds that a sound word means its value, before its company is weighed
_FAMILIAR = 1.5  # uses as a filler
_SHORT_WORD = 3  # letters, in which an accent makes another word
_TYPO_COST = 1.0
_CLEAR_LEAD = 0.5  # log odds, of one meaning over another for the same stretch


class Match(NamedTuple):
    start: int  # in atoms
    stop: int
    word: Word
    features: Features


class Finding(NamedTuple):
    start: int  # in characters
    end: int
    word: Word
    confidence: float


@dataclass(frozen=True)
class Overlay:
    """What was settled after training: more words, and the keys of those that must not fire."""

    indexes: Sequence[WordIndex] = ()
    blocked: Collection[str] = ()


@dataclass
class Lexicon:
    language: str
    runs_together: bool
    words: list[Word]
    values: list[Meaning]  # all that the bot knows, with or without a word
    fillers: Fillers[tuple[str, ...]]
    plain_words: frozenset[str] = frozenset()  # the NLU examples use them, for no value
    trust: Weights = field(default_factory=lambda: Weights({PRIOR: 1.0}))

    @cached_property
    def index(self) -> WordIndex:
        return WordIndex(self.words, self.runs_together)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return load_vocabulary(self.language)

    @cached_property
    def _values(self) -> dict[tuple[str, str], Meaning]:
        named = {(each.meaning.entity, fold(each.text)): each.meaning for each in self.words}
        return named | {(each.entity, fold(each.value)): each for each in self.values}

    def known(self, entity: str, value: object) -> Meaning | None:
        """The value as the bot spells it, given any of its names."""
        return self._values.get((entity, fold(str(value))))

    def prepare(self) -> None:
        """Build now what the first message would wait for."""
        _ = self.index, self.vocabulary, self._values

    def has(self, word: str) -> bool:
        return key_of(word, self.runs_together) in self.index.by_key

    def is_everyday(self, key: str) -> bool:
        """In the language, or in this bot's own sentences."""
        is_filler = self.fillers.counts.get((key,), 0) >= _FAMILIAR
        return is_filler or key in self.plain_words or self.vocabulary.is_everyday(key)

    def seems_everyday(self, key: str) -> bool:
        """Also when it is drawn out or mistyped: "hmmmm", "wiht"."""
        swaps = (key[:n] + key[n + 1] + key[n] + key[n + 2 :] for n in range(1, len(key) - 1))
        shortened = (re.sub(r"(.)\1+", run, key) for run in (r"\1", r"\1\1"))
        return any(map(self.is_everyday, (key, *shortened, *swaps)))

    def needs_contrast(self, word: str) -> bool:
        """Whether only the talk on other pages can show that it is no everyday word."""
        has_lists = self.runs_together or bool(self.vocabulary.everyday)
        return not has_lists or self.is_ordinary(word) or any(map(is_character, word))

    def is_ordinary(self, word: str) -> bool:
        """Whether it is dictionary words, which people say for many reasons."""
        return not self.runs_together and all(
            map(self.vocabulary.is_ordinary, self.split(word).keys)
        )

    def is_new(self, word: str) -> bool:
        keys = self.split(word).keys
        is_everyday = not self.runs_together and all(map(self.is_everyday, keys))
        return not (self.has(word) or is_everyday or self.fillers.counts.get(keys, 0) >= _FAMILIAR)

    def split(self, text: str) -> Atoms:
        return split(text, self.runs_together)

    def extract(
        self,
        atoms: Atoms,
        threshold: float,
        taken: Iterable[tuple[int, int]] = (),
        overlay: Overlay | None = None,
    ) -> list[Finding]:
        """The longest words that are trusted, outside the spans already `taken`."""
        by_stretch: dict[tuple[int, int], dict[Meaning, tuple[float, Word]]] = {}
        for start, stop, word, features in self.matches(atoms, overlay or Overlay()):
            meanings = by_stretch.setdefault((start, stop), {})
            meanings.setdefault(word.meaning, (self.trust.score(features), word))
        found, spans = [], [*taken, *atoms.addresses()]
        for stretch in sorted(by_stretch, key=lambda each: each[0] - each[1]):
            start, end = atoms.span(*stretch)
            (odds, word), *rivals = sorted(by_stretch[stretch].values(), key=lambda e: -e[0])
            confidence = 1 / (1 + exp(-odds))
            if confidence >= threshold and not any(a < end and start < b for a, b in spans):
                spans.append((start, end))
                if not rivals or odds - rivals[0][0] >= _CLEAR_LEAD:
                    found.append(Finding(start, end, word, confidence))
        return sorted(found, key=lambda each: each.start)

    def matches(self, atoms: Atoms, overlay: Overlay) -> Iterator[Match]:
        indexes = (self.index, *overlay.indexes)
        keys = [self._mended(atoms, n, indexes, overlay) for n in range(len(atoms.keys))]
        # Where two indexes have the same word, the earlier one's stands.
        hits = {(a, b): (key, index) for index in indexes[::-1] for a, b, key in index.find(keys)}
        joints = {start for start, _ in hits} & {stop for _, stop in hits}
        must_be_whole = self.runs_together and has_spaced_words(atoms.text)
        for (start, stop), (key, index) in hits.items():
            is_part = (must_be_whole and not atoms.is_whole(start, stop)) or any(
                atoms.splits_katakana(cut) for cut in {start, stop} - joints
            )
            if key in overlay.blocked or is_part:
                continue
            typed = atoms.text[slice(*atoms.span(start, stop))]
            has_typo = tuple(keys[start:stop]) != atoms.keys[start:stop]
            for word in index.by_key[key]:
                prior = self._prior(word, keys[start:stop], typed) - _TYPO_COST * has_typo
                company = _company(word, key, keys, start, stop) if index is self.index else {}
                yield Match(start, stop, word, {PRIOR: prior, **company})

    def _mended(self, atoms: Atoms, n: int, indexes: Sequence[WordIndex], overlay: Overlay) -> str:
        """The word's atom that this one is the plural of, or a slip for. Else itself."""
        atom, dictionary = atoms.keys[n], self.vocabulary.common
        if len(atom) < 5 or not atom.isalpha() or any(atom in each.atoms for each in indexes):
            return atom
        if atom in overlay.blocked or atom in dictionary or self.is_everyday(atom):
            return atom
        for stem in (atom.removesuffix("s"), atom.removesuffix("es")) if dictionary else ():
            if len(stem) > 3 and any(stem in each.atoms for each in indexes):
                return stem
        is_name = n > 0 and atoms.text[slice(*atoms.spans[n])].istitle()
        may_be_real = self.vocabulary.is_ordinary(atom) or (
            len(atom) < VERY_LONG_WORD and (is_name or not dictionary)
        )
        meant = set() if may_be_real else {e for index in indexes for e in index.near(atom)}
        return meant.pop() if len(meant) == 1 else atom

    def _prior(self, word: Word, keys: Sequence[str], typed: str) -> float:
        """A value such as "may", or "té" typed as "te", fires only in the right company."""
        if len(word.text) <= _SHORT_WORD and fold(word.text) != _lower(word.text):
            is_doubtful = _lower(typed) != _lower(word.text)
        else:
            is_everyday = all(map(self.vocabulary.is_everyday, keys)) and not self.runs_together
            is_doubtful = word.source == "nlu" and is_everyday
        soundness = min(_SURE, 2 * log(word.confidence / (1.001 - word.confidence)))
        return -_SURE if is_doubtful else soundness


def _lower(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _company(word: Word, key: str, keys: Sequence[str], start: int, stop: int) -> Features:
    """The word in this meaning, and the atoms beside it."""
    entity, own = word.meaning.entity, f"{key} {word.meaning.entity} {word.meaning.value}"
    is_letter = len(keys[start]) == 1 and not is_character(keys[start]) and stop - start > 1
    names = [own]
    for reach in (1, 2, 3, 5) if is_letter else (1, 2):
        left, right = keys[max(0, start - reach) : start], keys[stop : stop + reach]
        for side in (f"after {' '.join(left)}", f"before {' '.join(right)}"):
            names += [f"{entity} {side}", f"{own} {side}"]
    return dict.fromkeys(names, 1.0)

"""All that training learnt, and how it picks values out of a message."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import exp, log
from typing import NamedTuple

from rasa_rapport.grounding.atoms import Atoms, has_spaced_words, is_character, split
from rasa_rapport.grounding.corpus import Meaning
from rasa_rapport.grounding.fillers import Fillers
from rasa_rapport.grounding.vocabulary import Vocabulary, load_vocabulary
from rasa_rapport.grounding.words import Word, WordIndex, key_of
from rasa_rapport.loglinear import Features, Weights
from rasa_rapport.text.words import fold

PRIOR = "prior"

_SURE = 2.5  # log odds that a sound word means its value, before its company is weighed
_FAMILIAR = 1.5  # uses as a filler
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
        found, spans = [], list(taken)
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
        """Where two indexes have the same word, the earlier one's stands."""
        indexes, seen = (self.index, *overlay.indexes), set()
        keys = [self._mended(key, indexes, overlay) for key in atoms.keys]
        must_be_whole = self.runs_together and has_spaced_words(atoms.text)
        for index in indexes:
            for start, stop, key in index.find(keys):
                is_part = must_be_whole and not atoms.is_whole(start, stop)
                if (start, stop) in seen or key in overlay.blocked or is_part:
                    continue
                seen.add((start, stop))
                has_typo = tuple(keys[start:stop]) != atoms.keys[start:stop]
                for word in index.by_key[key]:
                    prior = self._prior(word, keys[start:stop]) - _TYPO_COST * has_typo
                    company = _company(word, key, keys, start, stop) if index is self.index else {}
                    yield Match(start, stop, word, {PRIOR: prior, **company})

    def _mended(self, atom: str, indexes: Sequence[WordIndex], overlay: Overlay) -> str:
        if len(atom) < 5 or not atom.isalpha() or any(atom in each.atoms for each in indexes):
            return atom
        if atom in overlay.blocked or self.is_everyday(atom) or self.vocabulary.is_ordinary(atom):
            return atom
        meant = {other for index in indexes for other in index.near(atom)}
        return meant.pop() if len(meant) == 1 else atom

    def _prior(self, word: Word, keys: Sequence[str]) -> float:
        """A value such as "may" or "one" fires only in company like that of its examples."""
        if (
            word.source == "nlu"
            and all(map(self.vocabulary.is_everyday, keys))
            and not self.runs_together
        ):
            return -_SURE
        return min(_SURE, 2 * log(word.confidence / (1.001 - word.confidence)))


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

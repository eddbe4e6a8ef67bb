"""Sentences with their situations, coded for counting."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rasa_rapport.grounding.atoms import is_break, split

Ints = NDArray[np.int64]

GAP = "\0"  # ends a sentence, or stands where a word was taken out

_MAX_COPIES = 3  # more copies of one sentence and situation show nothing new
_FIRST_CODE = 0xE000  # above the surrogates


class Meaning(NamedTuple):
    entity: str
    value: str


@dataclass(frozen=True)
class Example:
    text: str
    situation: frozenset[Meaning]


class Corpus:
    """Each atom is one character of `lines`, so that Python's string search works on atoms."""

    def __init__(self, examples: Iterable[Example], runs_together: bool) -> None:
        copies: Counter[Example] = Counter()
        kept = []
        for example in examples:
            copies[example] += 1
            if copies[example] <= _MAX_COPIES:
                kept.append(example)
        self.runs_together = runs_together
        self.atoms = [split(each.text, runs_together) for each in kept]
        self.situations = [each.situation for each in kept]
        self._keys = list(dict.fromkeys(key for atoms in self.atoms for key in atoms.keys))
        self._codes = {key: chr(code) for code, key in enumerate(self._keys, start=_FIRST_CODE)}
        self.lines = [self.encode(atoms.keys) for atoms in self.atoms]
        self.breaks = "".join(code for key, code in self._codes.items() if is_break(key))
        self.rows: dict[Meaning, list[int]] = {}
        for row, situation in enumerate(self.situations):
            for meaning in sorted(situation):
                self.rows.setdefault(meaning, []).append(row)

    def code(self, text: str) -> str:
        """Empty if the corpus lacks one of its atoms."""
        keys = split(text, self.runs_together).keys
        return self.encode(keys) if all(key in self._codes for key in keys) else ""

    def encode(self, keys: Iterable[str]) -> str:
        return "".join(self._codes.get(key, "") for key in keys)

    def decode(self, coded: str) -> tuple[str, ...]:
        return tuple(self._keys[ord(code) - _FIRST_CODE] for code in coded)


def as_array(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le"), dtype=np.uint32).astype(np.int64)


def joined(lines: Sequence[str]) -> tuple[str, Ints]:
    """The lines as one text, and the line that each of its positions is in."""
    rows = np.repeat(np.arange(len(lines)), [len(line) + 1 for line in lines])
    return "".join(line + GAP for line in lines), rows


class Level(NamedTuple):
    """Every stretch of one length that occurs often enough."""

    length: int
    positions: Ints
    kinds: Ints  # for each position. Equal stretches are of one kind.
    firsts: Ints  # for each kind, a position


def repeats(text: str, longest: int, least: int) -> Iterator[Level]:
    """The stretches that occur `least` times, and every single atom. None crosses a gap."""
    codes = as_array(text + GAP)
    positions = np.flatnonzero(codes)
    kinds = np.zeros_like(positions)
    for length in range(1, longest + 1):
        last = codes[positions + length - 1]
        positions, pairs = positions[last > 0], (kinds << 21 | last)[last > 0]
        _, firsts, kinds, counts = np.unique(pairs, True, True, True)
        is_kept = counts >= (least if length > 1 else 1)
        if not is_kept.any():
            return
        firsts, stays = positions[firsts[is_kept]], is_kept[kinds]
        positions, kinds = positions[stays], (np.cumsum(is_kept) - 1)[kinds[stays]]
        yield Level(length, positions, kinds, firsts)

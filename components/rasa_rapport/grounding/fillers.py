"""The words that mean nothing, and the best way to cut a text into them.

They are learnt by expectation-maximisation over all segmentations, with the penalty on length of
Liang and Klein (2009), without which each sentence would be one word.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import inf, log
from typing import Generic, TypeVar

import numpy as np

from rasa_rapport.grounding.corpus import GAP, Ints, as_array, repeats

Text = TypeVar("Text", str, tuple[str, ...])  # coded atoms, or their keys

_LONGEST = 9
_LENGTH_PENALTY = 1.6
_ROUNDS = 12
_LEAST_COUNT = 1.5
_LONGEST_STRETCH = 120  # a longer one is learnt from in parts


class Fillers(Generic[Text]):
    def __init__(self, counts: Mapping[Text, float]) -> None:
        self.counts: Mapping[Text, float] = counts
        self._total = total = sum(counts.values()) + 1
        self._scores: dict[Text, float] = {word: log(n / total) for word, n in counts.items()}
        self._unknown = log(0.5 / total)

    def share(self, word: Text) -> float:
        return self.counts.get(word, 0) / self._total

    def forward(self, text: Text) -> list[float]:
        """For each position, the log probability of the best cutting of the text before it."""
        best, score = [0.0], self._scores.get
        for stop in range(1, len(text) + 1):
            found = best[-1] + self._unknown
            for start in range(max(0, stop - _LONGEST), stop):
                found = max(found, best[start] + score(text[start:stop], -inf))
            best.append(found)
        return best

    def reversed(self) -> "Fillers[Text]":
        return Fillers({word[::-1]: count for word, count in self.counts.items()})

    def segment(self, text: Text) -> list[tuple[int, int]]:
        best, spans, stop = self.forward(text), [], len(text)
        while stop:
            starts = range(max(0, stop - _LONGEST), stop)
            ways = (
                s for s in starts if best[s] + self._scores.get(text[s:stop], -inf) == best[stop]
            )
            spans.append((next(ways, stop - 1), stop))
            stop = spans[-1][0]
        return spans[::-1]


def cuts(text: str, fillers: Fillers[str]) -> Iterator[int]:
    """The edges of the words of a text with gaps."""
    offset = 0
    for stretch in text.split(GAP):
        if stretch:
            yield offset
            yield from (offset + stop for _, stop in fillers.segment(stretch))
        offset += len(stretch) + 1


def learn_fillers(lines: Sequence[str]) -> Fillers[str]:
    """From lines in which gaps stand for the words that do mean something."""
    text = "".join(
        stretch[start : start + _LONGEST_STRETCH] + GAP
        for line in lines
        for stretch in line.split(GAP)
        for start in range(0, len(stretch), _LONGEST_STRETCH)
    )
    # The word of each length that starts at each position. Word 0 is none.
    words, at = [""], np.zeros((_LONGEST, len(text) + _LONGEST), dtype=np.int64)
    for length, positions, kinds, firsts in repeats(text, _LONGEST, least=2):
        at[length - 1, positions] = len(words) + kinds
        words += [text[first : first + length] for first in firsts.tolist()]
    lengths = np.array(list(map(len, words)))
    penalties = np.exp(-(lengths**_LENGTH_PENALTY)) * (lengths > 0)
    lattice = _Lattice(text, at)
    counts = np.bincount(at.ravel()).astype(float) * (lengths > 0)
    for _ in range(_ROUNDS if text else 0):
        # Scaling by length changes no choice, and keeps the sums in range.
        weights = (counts + 1e-3 * (lengths == 1)) / counts.sum() * penalties * 30.0**lengths
        counts = lattice.expected_counts(weights)
    kept = np.flatnonzero((counts >= _LEAST_COUNT) | ((lengths == 1) & (counts >= 0.5)))
    return Fillers({words[each]: float(counts[each]) for each in kept})


class _Lattice:
    """All segmentations of all stretches, advanced together one position at a time."""

    def __init__(self, text: str, at: Ints) -> None:
        self._at = at
        self._ends = np.flatnonzero(as_array(text) == 0)
        self._starts = np.append(0, self._ends[:-1] + 1)[: len(self._ends)]
        sizes = self._ends - self._starts
        self._of_stretch = np.repeat(np.arange(len(sizes)), sizes + 1)
        self._steps = [self._starts[sizes > step] + step for step in range(sizes.max(initial=0))]

    def expected_counts(self, weights: np.ndarray) -> np.ndarray:  # type: ignore[type-arg]
        size = len(self._of_stretch)
        edges, reach = weights[self._at], np.arange(1, _LONGEST + 1)[:, None]
        before, after = np.zeros((2, size + _LONGEST))
        before[self._starts] = after[self._ends] = 1
        for here in self._steps:
            for length in range(1, _LONGEST + 1):
                before[here + length] += before[here] * edges[length - 1, here]
        for here in reversed(self._steps):
            after[here] = (edges[:, here] * after[here + reach]).sum(axis=0)
        through = before[:size] / before[self._ends].clip(min=1e-300)[self._of_stretch]
        shares = through * edges[:, :size] * after[np.arange(size) + reach]
        return np.bincount(self._at[:, :size].ravel(), shares.ravel(), len(weights))

"""Which stretches of text keep company with which values."""

from collections.abc import Collection, Sequence
from heapq import nlargest
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_matrix
from scipy.special import xlogy

from rasa_rapport.grounding.corpus import Ints, Meaning, joined, repeats
from rasa_rapport.grounding.fillers import Fillers, cuts

LONGEST_WORD = 40  # atoms

_PER_VALUE = 12
_FRAGMENT = 0.3  # of its strength is left to a stretch whose edges are never those of words


class Candidate(NamedTuple):
    strength: float
    length: int
    word: str
    meaning: Meaning


def strength(
    both: ArrayLike, said: ArrayLike, present: ArrayLike, rows: int
) -> NDArray[np.float64]:
    """The log likelihood ratio for a word and a value going together, or 0 where they shun."""
    both, said, present = (np.asarray(each, dtype=float) for each in (both, said, present))
    cells = (both, said - both, present - both, rows - said - present + both)
    margins = (said, rows - said, present, rows - present)
    ratio = sum(xlogy(n, n) for n in (*cells, rows)) - sum(xlogy(n, n) for n in margins)
    return np.where(both * rows > said * present, ratio, 0.0)


def incidence(rows: ArrayLike, columns: ArrayLike, shape: tuple[int, int]) -> csr_matrix:
    """A matrix with a 1 for each pair that is named, however often."""
    return csr_matrix((np.ones(np.shape(rows), np.int32), (rows, columns)), shape).sign()


def situation_matrix(situations: Sequence[Collection[Meaning]]) -> tuple[list[Meaning], csr_matrix]:
    meanings = sorted({meaning for situation in situations for meaning in situation})
    columns = {meaning: column for column, meaning in enumerate(meanings)}
    rows = np.repeat(np.arange(len(situations)), list(map(len, situations)))
    named = [columns[meaning] for situation in situations for meaning in situation]
    return meanings, incidence(rows, named, (len(situations), len(meanings)))


def propose(
    lines: Sequence[str],
    situations: Sequence[Collection[Meaning]],
    fillers: Fillers[str],
    least: float,
) -> list[Candidate]:
    """For each value, the stretches that go with it most strongly. Of equals, the longest."""
    text, row_of = joined(lines)
    meanings, in_row = situation_matrix(situations)
    present = np.diff(in_row.tocsc().indptr)
    is_cut = np.zeros(len(text), dtype=bool)
    is_cut[list(cuts(text, fillers))] = True
    found: dict[int, list[Candidate]] = {}
    for length, positions, kinds, firsts in repeats(text, LONGEST_WORD, least=2):
        said_in = incidence(kinds, row_of[positions], (len(firsts), len(lines)))
        pairs = (said_in @ in_row).tocoo()
        kind, value, both = (each[pairs.data > 1] for each in (pairs.row, pairs.col, pairs.data))
        said = np.diff(said_in.indptr)[kind]
        strengths = strength(both, said, present[value], len(lines))
        # A piece that two synonyms share goes with their value best, but is no word.
        is_whole = is_cut[positions] & is_cut[positions + length]
        wholeness = np.bincount(kinds, is_whole) / np.bincount(kinds)
        strengths *= (strengths >= least) * (_FRAGMENT + (1 - _FRAGMENT) * wholeness[kind])
        strengths *= np.sqrt(both / said)  # and a single letter may go with it, but loosely
        for each in _strongest(strengths, value).tolist():
            word = text[firsts[kind[each]] : firsts[kind[each]] + length]
            candidate = Candidate(round(strengths[each], 6), length, word, meanings[value[each]])
            found.setdefault(value[each], []).append(candidate)
    return [each for of_value in found.values() for each in _distinct(of_value)]


def _strongest(strengths: NDArray[np.float64], values: Ints) -> Ints:
    order = np.lexsort((-strengths, values))
    order = order[strengths[order] > 0]
    ranks = np.arange(len(order)) - np.searchsorted(values[order], values[order])
    strongest: Ints = order[ranks < _PER_VALUE]
    return strongest


def _distinct(candidates: list[Candidate]) -> list[Candidate]:
    """Without the parts and extensions of a stronger one."""
    kept: list[Candidate] = []
    for each in nlargest(20 * _PER_VALUE, candidates):
        if not any(each.word in other.word or other.word in each.word for other in kept):
            kept.append(each)
    return kept[:_PER_VALUE]

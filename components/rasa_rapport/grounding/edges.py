"""Where a word begins and ends: "alabama", though "in" came before it every time.

A sentence is filler words around a slot for the value's type. The best word makes the value's
sentences likeliest, and is cheap to spell in the manner of its type's other words.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import log

from rasa_rapport.grounding.alignment import Alignment, Link, occurrences
from rasa_rapport.grounding.corpus import GAP
from rasa_rapport.grounding.fillers import Fillers, cuts

_CONTEXT = 4  # atoms on each side
_CONTEXT_SMOOTHING, _SPELLING_SMOOTHING = 3.0, 5.0
_ROWS = 24  # for one word. More would not move its edges.
# Set phrases repeat, so a word's sentences count as this many at most against its spelling.
_WEIGHED_ROWS = 3
_SLOT = -2.5  # the log probability of a slot, among the words of a sentence
_KEPT_ROW = 2.0  # for each sentence of its own that a changed word still fits
_REACH = 10  # how far an edge may move outward at once
_EDGE = "\2"


class Edges:
    def __init__(self, alignment: Alignment, fillers: Fillers[str]) -> None:
        self._alignment, self._lines = alignment, alignment.corpus.lines
        self._forward, self._backward = cache(fillers.forward), cache(fillers.reversed().forward)
        self._atoms = Counter("".join(self._lines))
        self._atoms[_EDGE] = self._atoms.total() // 6
        self._total = self._atoms.total()
        # Counts of what lies outward from an edge: of any word, of any slot, and of a type's slot.
        self._around: Counter[tuple[str | None, int, str]] = Counter()
        self._spellings: Counter[tuple[str | None, str]] = Counter()
        self._general: Counter[tuple[int, str]] = Counter()
        for line, free in zip(self._lines, alignment.free_text, strict=True):
            self._general.update(
                each
                for cut in cuts(free, fillers)
                for side in (0, 1)
                for each in _outward(line, cut, side)
            )
        for link in alignment.links:
            self._count(link, 1)

    def revise(self, link: Link) -> float:
        """Move the link's edges. Returns the log odds that it is of its type, by its company."""
        alignment, entity = self._alignment, link.meaning.entity
        self._count(link, -1)
        rows = list(link.places)[:_ROWS]
        alignment.lift(link)
        # Where the situation missed the value, the word still shows its edges.
        said = alignment.rows_with(link.word)
        others = [*(said if len(said) <= 2 * len(rows) else ()), *alignment.open_rows(link.meaning)]
        own = set(rows)
        weight = min(1.0, _WEIGHED_ROWS / max(len(rows), 1))
        rows = list(dict.fromkeys([*rows, *others]))[: 2 * _ROWS]

        @cache
        def fit(word: str) -> tuple[float, dict[int, int]]:
            gain, places = self._best_places(word, entity, rows)
            kept = _KEPT_ROW * len(places.keys() & own)
            return weight * gain + kept + self._spelling(word, entity), places

        for side in (0, 1, 0):
            link.word = max(self._variants(link.word, rows, side), key=lambda word: fit(word)[0])
        alignment.place(link, fit(link.word)[1])
        lifts = [
            self._lift(row, start, start + len(link.word), entity)
            for row, start in list(link.places.items())[:_ROWS]
        ]
        self._count(link, 1)
        return sum(lifts) / max(len(lifts), 1)

    def _variants(self, word: str, rows: list[int], side: int) -> list[str]:
        """The word, with one edge moved in, or out over what most of its places share."""
        found, longer = [word], Counter[str]()
        lines = [line for row in rows if word in (line := self._alignment.free_text[row])]
        for line in lines:
            start = line.find(word)
            stop = start + len(word)
            steps = range(1, min(_REACH, len(line) - stop if side else start) + 1)
            longer.update(line[start : stop + n] if side else line[start - n : stop] for n in steps)
        found += [each for each, count in longer.items() if count > max(1, len(lines) / 2)]
        found += [word[:-step] if side else word[step:] for step in range(1, len(word))]
        breaks = self._alignment.corpus.breaks
        return [e for e in found if GAP not in e and e[-side] not in breaks] or [word]

    def _best_places(self, word: str, entity: str, rows: list[int]) -> tuple[float, dict[int, int]]:
        total, places = 0.0, {}
        for row in rows:
            line = self._alignment.free_text[row]
            gains = [
                (self._gain(row, start, start + len(word), entity), start)
                for start in occurrences(word, line)
            ]
            if gains:
                gain, places[row] = max(gains)
                total += max(gain, 0.0)
        return total, places

    def _gain(self, row: int, start: int, stop: int, entity: str) -> float:
        """How much likelier the sentence is with a slot there than with fillers throughout."""
        free = self._alignment.free_text[row]
        first, last = free.rfind(GAP, 0, start) + 1, (free + GAP).find(GAP, stop)
        before, after = self._forward(free[first:last]), self._backward(free[first:last][::-1])
        with_slot = before[start - first] + after[last - stop] + _SLOT
        return with_slot + self._lift(row, start, stop, entity) - before[-1]

    def _lift(self, row: int, start: int, stop: int, entity: str) -> float:
        """How much likelier the text around it is at this type's slot than at any word."""
        line = self._lines[row]
        return self._side_lift(line, start, 0, entity) + self._side_lift(line, stop, 1, entity)

    def _side_lift(self, line: str, cut: int, side: int, entity: str) -> float:
        lift, contexts = 1.0, [text for _, text in _outward(line, cut, side)]
        for shorter, longer in zip(contexts, contexts[1:], strict=False):
            general = (self._general[side, longer] + self._frequency(longer[-1])) / (
                self._general[side, shorter] + 1
            )
            own = general
            for kind in (None, entity):
                seen = self._around[kind, side, longer] + _CONTEXT_SMOOTHING * own
                own = seen / (self._around[kind, side, shorter] + _CONTEXT_SMOOTHING)
            lift *= own / general
        return log(lift)

    def _spelling(self, word: str, entity: str) -> float:
        total = 0.0
        for gram in _trigrams(word):
            chance = self._frequency(gram[-1])
            for kind, part in (
                (None, gram[1:]),
                (entity, gram[2:]),
                (entity, gram[1:]),
                (entity, gram),
            ):
                seen = self._spellings[kind, part] + _SPELLING_SMOOTHING * chance
                chance = seen / (self._spellings[kind, part[:-1] + GAP] + _SPELLING_SMOOTHING)
            total += log(chance)
        return total

    def _frequency(self, atom: str) -> float:
        return self._atoms[atom] / self._total

    def _count(self, link: Link, sign: int) -> None:
        for kind in (None, link.meaning.entity):
            for gram in _trigrams(link.word):
                for part in (gram, gram[1:], gram[2:]):
                    self._spellings[kind, part] += sign
                    self._spellings[kind, part[:-1] + GAP] += sign
            for row, start in list(link.places.items())[:_ROWS]:
                for side, cut in enumerate((start, start + len(link.word))):
                    for _, text in _outward(self._lines[row], cut, side):
                        self._around[kind, side, text] += sign


def _outward(line: str, cut: int, side: int) -> Iterable[tuple[int, str]]:
    """Ever more of the text to the left (side 0) or right of a cut, read away from it."""
    text = line[cut : cut + _CONTEXT] if side else line[max(0, cut - _CONTEXT) : cut][::-1]
    text = (text + _EDGE)[:_CONTEXT]
    return [(side, text[:length]) for length in range(len(text) + 1)]


def _trigrams(word: str) -> list[str]:
    padded = 2 * _EDGE + word + _EDGE
    return [padded[start : start + 3] for start in range(len(word) + 1)]

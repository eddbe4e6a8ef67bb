"""The parts of a live message that could be a new word."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from rasa_rapport.grounding.atoms import Atoms, is_character
from rasa_rapport.grounding.lexicon import Lexicon
from rasa_rapport.text.words import fold

_MAX_CLUES = 24  # from one message
_MAX_WORDS, _MAX_CHARACTERS = 3, 14  # in one clue, with and without spaces
_MAX_LENGTH = 40
_RARE = 0.003  # a filler with a smaller share of its corpus may be part of a new word
_VOWEL = re.compile("[aeiouy]")

Span = tuple[int, int]


def clues(lexicon: Lexicon, atoms: Atoms, taken: Iterable[Span]) -> list[str]:
    """Each stretch of what the bot does not know, the longest first."""
    found = {
        atoms.text[slice(*atoms.span(start, stop))].lower(): None
        for run in _unknown_runs(lexicon, atoms, taken)
        for start, stop in _stretches(run, _is_spaced(lexicon, atoms, run))
    }
    return sorted((e for e in found if len(e) <= _MAX_LENGTH), key=len)[::-1][:_MAX_CLUES]


def lone_clue(lexicon: Lexicon, atoms: Atoms, taken: Iterable[Span]) -> str | None:
    """The message's one unknown stretch, if it stands where the name of something wanted would."""
    taken = list(taken)
    runs = list(_unknown_runs(lexicon, atoms, taken))
    if len(runs) != 1:
        return None
    start, stop = runs[0][0][0], runs[0][-1][1]
    text = atoms.text[slice(*atoms.span(start, stop))].lower()
    is_spaced = _is_spaced(lexicon, atoms, runs[0])
    if (start, stop) not in _stretches(runs[0], is_spaced) or len(text) > _MAX_LENGTH:
        return None
    if not is_spaced:
        return text
    if not lexicon.is_ordinary(text) and not start:
        return (
            text if len(text) > 3 and (_VOWEL.search(fold(text)) or not text.isascii()) else None
        )  # not "XXL"
    lead_ins = lexicon.vocabulary.lead_ins
    is_led = not lead_ins or any(key in lead_ins for key in atoms.keys[:start][-2:])
    qualifies_next = any(stop in atoms.covering(*span) for span in taken)  # "a waterproof parka"
    return text if is_led and not (qualifies_next and lexicon.is_ordinary(text)) else None


def _unknown_runs(lexicon: Lexicon, atoms: Atoms, taken: Iterable[Span]) -> Iterator[list[Span]]:
    """Runs of pieces, in atoms, that are no known word, number, address or everyday word."""
    closed = [*taken, *atoms.addresses()]
    covered = {index for span in closed for index in atoms.covering(*span)}
    covered.update(
        i for start, stop, _ in lexicon.index.find(atoms.keys) for i in range(start, stop)
    )
    pieces = range(len(atoms.keys))
    for is_free, indices in groupby(pieces, lambda i: i not in covered and atoms.keys[i].isalpha()):
        if is_free:
            free = list(indices)
            yield from _without_fillers(lexicon, atoms, free[0], free[-1] + 1)


def _without_fillers(lexicon: Lexicon, atoms: Atoms, start: int, stop: int) -> Iterator[list[Span]]:
    keys, fillers = atoms.keys, lexicon.fillers
    if _is_spaced(lexicon, atoms, [(start, stop)]):
        pieces = [(index, index + 1) for index in range(start, stop)]
        is_new = [not lexicon.seems_everyday(keys[index]) for index in range(start, stop)]
    else:
        pieces = [(start + a, start + b) for a, b in fillers.segment(keys[start:stop])]
        is_new = [fillers.share(keys[a:b]) < _RARE for a, b in pieces]
        # A short filler between two unknown pieces is part of their word: the "es" of "celeste".
        for n in range(1, len(pieces) - 1):
            is_short = pieces[n][1] - pieces[n][0] <= 2 and lexicon.runs_together
            is_new[n] |= is_short and is_new[n - 1] and is_new[n + 1]
    for new, run in groupby(zip(is_new, pieces, strict=True), lambda each: each[0]):
        if new:
            yield [piece for _, piece in run]


def _stretches(run: list[Span], is_spaced: bool) -> list[Span]:
    least, most = (1, _MAX_WORDS) if is_spaced else (2, _MAX_CHARACTERS)
    return [
        (start, stop)
        for n, (start, _) in enumerate(run)
        for _, stop in run[n : n + most]
        if least <= stop - start <= most
    ]


def _is_spaced(lexicon: Lexicon, atoms: Atoms, run: list[Span]) -> bool:
    return not (lexicon.runs_together or any(map(is_character, atoms.keys[run[0][0] : run[-1][1]])))

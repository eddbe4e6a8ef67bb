"""Moves that shifting one word's edges cannot make, as they concern several words at once."""

from collections import Counter
from difflib import SequenceMatcher
from itertools import combinations

from rasa_rapport.grounding.alignment import Alignment, Link
from rasa_rapport.grounding.corpus import GAP

_LEAST_WORDS = 4  # that share a particle
_LEAST_PLACES = 4  # for each part of a split word


def merge_framed(alignment: Alignment) -> None:
    """Make one word of "uncirculo" and "lecirculoes", as "un", "le" and "es" frame others too."""
    links, lines = alignment.links, alignment.corpus.lines
    for meaning in alignment.corpus.rows:
        learnt = [each for each in alignment.links_for(meaning) if not each.is_given]
        for one, other in combinations(learnt, 2):
            if one.places and other.places and (core := _shared_core(one, other, links, lines)):
                alignment.lift(one)
                alignment.lift(other)
                alignment.place(Link(core, meaning))


def _shared_core(one: Link, other: Link, links: list[Link], lines: list[str]) -> str | None:
    """What they have in common, if all the rest also frames the words of other values."""
    start, _, size = SequenceMatcher(None, one.word, other.word).find_longest_match()
    core = one.word[start : start + size]
    if size < 2:
        return None
    peers = [
        e for e in links if e.meaning.entity == one.meaning.entity and e.meaning != one.meaning
    ]
    for link in (one, other):
        before, _, after = link.word.partition(core)
        opened = {e.meaning for e in peers if _opens(before, e, lines)}
        closed = {e.meaning for e in peers if _closes(after, e, lines)}
        if min(len(opened), len(closed)) < min(2, len({each.meaning for each in peers}) or 1):
            return None
    return core


def _opens(frame: str, link: Link, lines: list[str]) -> bool:
    before = sum(lines[row].endswith(frame, 0, at) for row, at in link.places.items())
    return link.word.startswith(frame) or before > len(link.places) / 4


def _closes(frame: str, link: Link, lines: list[str]) -> bool:
    size = len(link.word)
    after = sum(lines[row].startswith(frame, at + size) for row, at in link.places.items())
    return link.word.endswith(frame) or after > len(link.places) / 4


def drop_particles(alignment: Alignment) -> None:
    """A start that nearly all of a type's words share is a word of its own.

    An end is not: the paper's three shapes all have "ulo".
    """
    by_type: dict[str, list[Link]] = {}
    for link in alignment.links:
        by_type.setdefault(link.meaning.entity, []).append(link)
    for links in by_type.values():
        starts = Counter(e.word[:size] for e in links for size in range(2, len(e.word) - 1))
        least = max(_LEAST_WORDS, 0.85 * len(links))
        particle = max((each for each in starts if starts[each] >= least), key=len, default="")
        if "".join(alignment.corpus.decode(particle)).isalpha():
            for link in links:
                if link.word.startswith(particle) and link.word != particle and not link.is_given:
                    alignment.lift(link)
                    alignment.place(Link(link.word[len(particle) :], link.meaning))


def longer_words(word: str, places: dict[int, int], alignment: Alignment) -> list[str]:
    """The starts of two words of which it seems a shared piece, if there are such."""
    ways = [
        {line[max(0, at - 1) : at + len(word)], line[at : at + len(word) + 1]} - {word}
        for row, at in places.items()
        for line in [alignment.free_text[row]]
    ]
    found = []
    for _ in range(2):
        counts = Counter(each for way in ways for each in sorted(way) if GAP not in each)
        for longer, count in counts.most_common(1):
            found += [longer] if count >= _LEAST_PLACES else []
            ways = [way for way in ways if longer not in way]
    return found if len(found) == 2 and len(ways) <= 0.4 * len(places) else []

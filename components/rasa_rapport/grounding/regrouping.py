"""Two moves that shifting one word's edges cannot make: merging words, and splitting one."""

from collections import Counter
from difflib import SequenceMatcher
from itertools import combinations

from rasa_rapport.grounding.alignment import Alignment, Link
from rasa_rapport.grounding.corpus import GAP

_LEAST_PLACES = 4  # for each part of a split word


def merge_framed(alignment: Alignment) -> None:
    """Make one word of "uncirculo" and "lecirculoes", as "un", "le" and "es" are said anyway."""
    for meaning in alignment.corpus.rows:
        learnt = [each for each in alignment.links_for(meaning) if not each.is_given]
        for one, other in combinations(learnt, 2):
            if one.places and other.places and (core := _shared_core(one, other, alignment)):
                alignment.lift(one)
                alignment.lift(other)
                alignment.place(Link(core, meaning))


def _shared_core(one: Link, other: Link, alignment: Alignment) -> str | None:
    start, _, size = SequenceMatcher(None, one.word, other.word).find_longest_match()
    core, corpus = one.word[start : start + size], alignment.corpus
    if size < 2 or size < 0.3 * min(len(one.word), len(other.word)):
        return None
    for link in (one, other):
        for frame in filter(None, link.word.split(core)):
            rows = alignment.rows_with(frame, free=False)
            elsewhere = sum(link.meaning not in corpus.situations[row] for row in rows)
            if len(frame) < 2 or elsewhere < len(link.places):
                return None
    # A syllable that two synonyms happen to share is found with other values too.
    rows = alignment.rows_with(core, free=False)
    return core if sum(one.meaning in corpus.situations[r] for r in rows) > len(rows) / 2 else None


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

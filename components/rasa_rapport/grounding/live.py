"""What live conversations suggest, and what the owner rules."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rasa_rapport.grounding.association import strength
from rasa_rapport.grounding.corpus import Meaning
from rasa_rapport.grounding.lexicon import Lexicon, Overlay
from rasa_rapport.grounding.words import Word, WordIndex, key_of

LEAST_SENDERS = 3

_LEAST_SHARE = 0.75  # of those who said the word
_CLEAR_LEAD = 4.0  # in strength, of one value over another
_CONTRAST = 8.0  # the strength that a dictionary word needs, against talk on other pages


@dataclass(frozen=True)
class Sighting:
    """Unknown words, and the values that were in view or were picked next."""

    sender: str  # a digest
    at: float
    words: tuple[str, ...]
    meanings: tuple[Meaning, ...]
    is_hindsight: bool = False


@dataclass(frozen=True)
class Ruling:
    word: str
    state: str  # "approved", "added", "blocked" or "removed"
    at: float
    meaning: Meaning | None = None
    senders: int = 0


@dataclass(frozen=True)
class Proposal:
    word: str
    meaning: Meaning
    senders: int  # who said it with this value
    of_senders: int  # who said it at all
    in_hindsight: int
    is_tied: bool  # another value fits as well


def word_id(word: str) -> str:
    """Equal for a word's spellings."""
    return key_of(word, runs_together=False)


def overlay_of(rulings: Iterable[Ruling], lexicon: Lexicon) -> Overlay:
    words, blocked = [], set()
    for ruling in rulings:
        if ruling.state == "blocked":
            blocked.add(key_of(ruling.word, lexicon.runs_together))
        elif ruling.meaning and (meaning := lexicon.known(*ruling.meaning)):
            words.append(Word(ruling.word, meaning, source="live"))
    return Overlay([WordIndex(words, lexicon.runs_together)], blocked)


def is_open(word: str, at: float, rulings: Mapping[str, Ruling]) -> bool:
    """Whether a sighting still counts. Removing a word discards what was seen until then."""
    ruling = rulings.get(word_id(word))
    return ruling is None or (ruling.state == "removed" and ruling.at < at)


def proposals(
    sightings: Iterable[Sighting], lexicon: Lexicon, rulings: Mapping[str, Ruling]
) -> list[Proposal]:
    """The words that enough different senders have used for one value, the best attested first."""
    everyone: set[str] = set()
    present: dict[Meaning, set[str]] = defaultdict(set)
    by_word: dict[str, list[Sighting]] = defaultdict(list)
    for sighting in sightings:
        everyone.add(sighting.sender)
        for meaning in sighting.meanings:
            present[meaning].add(sighting.sender)
        for word in sighting.words:
            by_word[word].append(sighting)
    found = []
    for word, all_seen in by_word.items():
        if len(all_seen) >= LEAST_SENDERS and lexicon.is_new(word):
            # A ruling on a phrase settles its parts too, where they were said within it.
            seen = [
                each
                for each in all_seen
                if all(is_open(phrase, each.at, rulings) for phrase in each.words if word in phrase)
            ]
            found += _proposed(word, seen, present, len(everyone), lexicon)
    kept = [each for each in found if not any(_outdoes(other, each, lexicon) for other in found)]
    return sorted(kept, key=lambda each: (-each.senders, each.word))


def _proposed(
    word: str,
    seen: list[Sighting],
    present: Mapping[Meaning, set[str]],
    total: int,
    lexicon: Lexicon,
) -> list[Proposal]:
    """Values compete for the word: by their senders, and then by how rare they are elsewhere."""
    speakers = len({each.sender for each in seen})
    ranked = []
    for meaning in sorted({meaning for each in seen for meaning in each.meanings}):
        senders = len({each.sender for each in seen if meaning in each.meanings})
        picked = len({e.sender for e in seen if meaning in e.meanings and e.is_hindsight})
        contrast = float(strength(senders, speakers, len(present[meaning]), total))
        stands_out = picked >= LEAST_SENDERS or contrast >= _CONTRAST
        is_attested = senders >= max(LEAST_SENDERS, _LEAST_SHARE * speakers)
        if (
            is_attested
            and lexicon.known(*meaning)
            and (stands_out or not lexicon.needs_contrast(word))
        ):
            ranked.append((senders, contrast, meaning, picked))
    most, clearest, *_ = max(ranked, default=(0, 0.0))
    best = [each for each in ranked if each[0] == most and each[1] > clearest - _CLEAR_LEAD]
    return [Proposal(word, m, most, speakers, picked, len(best) > 1) for *_, m, picked in best]


def _outdoes(one: Proposal, other: Proposal, lexicon: Lexicon) -> bool:
    """Of "kicks" and "fresh kicks", the one that more people said, or else the pure slang."""

    def rank(each: Proposal) -> tuple[int, bool, int]:
        is_slang = not any(map(lexicon.is_ordinary, each.word.split()))
        return each.senders, is_slang, len(each.word)

    overlaps = one.word in other.word or other.word in one.word
    return one.meaning == other.meaning and overlaps and rank(one) > rank(other)

"""How well a lexicon and its findings match the gold."""

from collections.abc import Hashable, Iterable, Set

from rasa_rapport.grounding.corpus import Meaning
from rasa_rapport.grounding.words import Word


def f1(found: Set[Hashable], gold: Set[Hashable]) -> float:
    return 2 * len(found & gold) / max(len(found) + len(gold), 1)


def lexicon_scores(words: Iterable[Word], gold: Set[tuple[Meaning, str]]) -> dict[str, float]:
    ranked = sorted(words, key=lambda each: each.confidence)
    best = {each.meaning: each.text for each in ranked}
    return {
        "exact_words": len(best.items() & gold) / max(len({meaning for meaning, _ in gold}), 1),
        "lexicon_f1": f1({(each.meaning, each.text) for each in ranked}, gold),
    }

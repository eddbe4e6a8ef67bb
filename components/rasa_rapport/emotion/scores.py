"""Scores of detection and of generated replies."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from rasa_rapport.text.words import words


def macro_f1(labels: Sequence[tuple[str, str]]) -> float:
    """From pairs of the gold and the detected emotion, over the emotions that are gold."""
    gold, found = map(Counter, zip(*labels, strict=True))
    right = Counter(emotion for emotion, detected in labels if emotion == detected)
    return sum(2 * right[each] / (gold[each] + found[each]) for each in gold) / len(gold)


def reply_scores(replies: Sequence[str | None]) -> dict[str, float]:
    given = list(filter(None, replies))
    pairs = [pair for reply in given for pair in pairwise(words(reply))]
    return {
        "replied": len(given) / len(replies),
        "distinct_2": len(set(pairs)) / max(len(pairs), 1),
    }

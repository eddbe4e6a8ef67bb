"""Scores for a run of recall over test rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

_WANTED_PRECISION = 0.9


@dataclass(frozen=True)
class Prediction:
    answer: str | None
    confidence: float
    declined: bool


def recall_scores(
    predictions: Sequence[Prediction], gold: Sequence[str | None]
) -> dict[str, float]:
    """A gold answer of None was never taught, so any answer to it is wrong."""
    rows = [
        (prediction, answer is not None and prediction.answer == answer)
        for prediction, answer in zip(predictions, gold, strict=True)
    ]
    taught = max(sum(answer is not None for answer in gold), 1)
    rows.sort(key=lambda row: -row[0].confidence)
    right_so_far = enumerate(accumulate(is_right for _, is_right in rows), start=1)
    precise = [right for given, right in right_so_far if right >= _WANTED_PRECISION * given]
    answered = [is_right for prediction, is_right in rows if not prediction.declined]
    return {
        "accuracy": sum(is_right for _, is_right in rows) / taught,
        "coverage_at_90_precision": max(precise, default=0) / taught,
        "default_precision": sum(answered) / max(len(answered), 1),
        "default_coverage": sum(answered) / taught,
    }

"""Weights for named features, fitted by maximum likelihood near a starting point."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from threadpoolctl import threadpool_limits

Features = dict[str, float]

_HOLDING_PENALTY = 1000.0


class Weights(dict[str, float]):
    def score(self, features: Features) -> float:
        weight = self.get
        return sum(weight(name, 0.0) * value for name, value in features.items())


@dataclass(frozen=True)
class Question:
    """Rows of features, of which the right ones should take the probability."""

    rows: list[Features]
    right: list[bool]
    importance: float = 1.0


def yes_or_no(features: Features, is_yes: bool) -> Question:
    return Question([{}, features], [not is_yes, is_yes])


def fit(
    asked: Sequence[Question], start: Weights, penalty: float, held: Collection[str] = ()
) -> Weights:
    """The weights of the features in `held` hardly move."""
    if not asked:
        return start
    rows = [row for question in asked for row in question.rows]
    columns: dict[str, int] = {}
    indices = [columns.setdefault(name, len(columns)) for row in rows for name in row]
    values = [value for row in rows for value in row.values()]
    matrix = csr_matrix((values, indices, np.cumsum([0, *map(len, rows)])))
    sizes = [len(question.rows) for question in asked]
    firsts = np.cumsum([0, *sizes[:-1]])
    right = np.concatenate([question.right for question in asked])
    importance = np.array([question.importance for question in asked])
    centre = np.array([start.get(name, 0.0) for name in columns])
    penalties = np.array([_HOLDING_PENALTY if name in held else penalty for name in columns])

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = matrix @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, firsts).repeat(sizes)) + 1e-30
        total, of_right = (np.add.reduceat(each, firsts) for each in (odds, odds * right))
        to_all, to_right = ((importance / each).repeat(sizes) for each in (total, of_right))
        offset = weights - centre
        value = importance @ np.log(total / of_right) + penalties / 2 * offset @ offset
        return value, (odds * (to_all - right * to_right)) @ matrix + penalties * offset

    with threadpool_limits(1):
        found = minimize(loss, centre, jac=True, method="L-BFGS-B", options={"maxiter": 200}).x
    return Weights({**start, **dict(zip(columns, found.tolist(), strict=True))})

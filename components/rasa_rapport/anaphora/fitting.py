"""Fit weights to annotated anaphors, by maximum likelihood near a starting point."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from threadpoolctl import threadpool_limits

from rasa_rapport.anaphora.dialogue import Dialogue, Span
from rasa_rapport.anaphora.network import Floats
from rasa_rapport.anaphora.referents import Referent, Sighting
from rasa_rapport.anaphora.replay import replay
from rasa_rapport.anaphora.resolver import Resolver
from rasa_rapport.anaphora.weights import Features, Weights

# Annotated anaphors nearly always have their referent in the dialogue, and real ones may not. So
# each is also shown, with this weight, as if its referent had never been named.
_UNNAMED_SHARE = 0.04

# A few dialogues chosen for being hard would turn these against the paper's own findings.
_HELD = (
    "same verb",
    "same intent",
    "expected",
    "under subject",
    "counter-offer",
    "just named",
    "replaced",
)
_HOLDING_PENALTY = 1000.0


@dataclass(frozen=True)
class Question:
    """Rows of features, of which the right ones should take the probability."""

    rows: list[Features]
    right: list[bool]


def questions(dialogues: Iterable[Dialogue], resolver: Resolver) -> Iterator[Question]:
    """One for each annotated anaphor whose referent is a candidate. Row 0 is "something else"."""
    for dialogue in dialogues:
        for link, turns, anaphor in replay(dialogue, resolver):
            if anaphor.choice or link.antecedents is None:
                continue
            candidates = [option.candidate for option in resolver.options(turns, anaphor)]
            gold = _gold([each.referent for each in candidates], link.antecedents, len(turns) - 1)
            rows, right = [], []
            for candidate in candidates:
                for _, pull in candidate.pulls:
                    factors = {**pull, **candidate.evidence}
                    kept = (factors[name] for name in factors if name not in resolver.without)
                    rows.append({name: value for each in kept for name, value in each.items()})
                    right.append(candidate.referent in gold)
            if any(right):
                yield Question(rows, right)


def _gold(
    referents: list[Referent | None], antecedents: Sequence[Span], turn: int
) -> list[Referent | None]:
    if not antecedents:
        return [None]
    marked = [
        each
        for each in referents
        if each and any(_overlaps(seen, antecedents, turn) for seen in each.namings)
    ]
    singles = [each for each in marked if not each.members]
    lists = [each for each in referents if each and each.members and {*each.members} <= {*singles}]
    if not lists and all(each.antecedent.mention.number == "singular" for each in singles):
        lists = [each for each in marked if each.members]  # one name of "Ann and Bob" marks both
    return [*(lists or singles)]


def _overlaps(seen: Sighting, antecedents: Sequence[Span], turn: int) -> bool:
    return any(
        map(Span(turn - seen.age, seen.mention.start, seen.mention.end).overlaps, antecedents)
    )


def fit_salience(asked: Sequence[Question], start: Weights, penalty: float) -> Weights:
    unnamed = [
        Question([each.rows[0], *wrong], [True] + [False] * len(wrong))
        for each in asked
        if not each.right[0]
        for wrong in [
            [row for row, right in zip(each.rows, each.right, strict=True) if not right][1:]
        ]
    ]
    importance = np.repeat([1.0, _UNNAMED_SHARE], [len(asked), len(unnamed)])
    return fit([*asked, *unnamed], start, penalty, importance)


def fit(
    asked: Sequence[Question], start: Weights, penalty: float, importance: Floats | float = 1.0
) -> Weights:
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
    importance = np.broadcast_to(importance, len(asked))
    centre = np.array([start.get(name, 0.0) for name in columns])
    penalties = np.array([_HOLDING_PENALTY if name in _HELD else penalty for name in columns])

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = matrix @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, firsts).repeat(sizes)) + 1e-30
        total, of_right = (np.add.reduceat(each, firsts) for each in (odds, odds * right))
        slope = odds * (
            (importance / total).repeat(sizes) - right * (importance / of_right).repeat(sizes)
        )
        offset = weights - centre
        value = importance @ np.log(total / of_right) + penalties / 2 * offset @ offset
        return value, slope @ matrix + penalties * offset

    with threadpool_limits(1):
        found = minimize(loss, centre, jac=True, method="L-BFGS-B", options={"maxiter": 200}).x
    return Weights({**start, **dict(zip(columns, found.tolist(), strict=True))})

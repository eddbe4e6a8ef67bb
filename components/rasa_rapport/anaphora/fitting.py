"""Annotated anaphors as questions to fit the factors on."""

from collections.abc import Iterable, Iterator, Sequence

from rasa_rapport.anaphora.dialogue import Dialogue, Span
from rasa_rapport.anaphora.referents import Referent, Sighting
from rasa_rapport.anaphora.replay import replay
from rasa_rapport.anaphora.resolver import Resolver
from rasa_rapport.loglinear import Question, Weights, fit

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
                    factors = (*pull.values(), *candidate.evidence.values())
                    rows.append({name: value for each in factors for name, value in each.items()})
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
    unnamed = [_without_referent(each) for each in asked if not each.right[0]]
    return fit([*asked, *unnamed], start, penalty, _HELD)


def _without_referent(question: Question) -> Question:
    rows = [row for row, right in zip(question.rows, question.right, strict=True) if not right]
    return Question(rows, [row is question.rows[0] for row in rows], _UNNAMED_SHARE)

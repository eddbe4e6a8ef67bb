"""The paper's two memories: sentence structures, and the relations between them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from rasa_rapport.memory.case import Case


@dataclass(frozen=True)
class Relation:
    """One answer structure that has followed a prompt structure."""

    answer_ep: str
    weight: int
    cases: tuple[Case, ...]  # none, if the relation was learnt from use alone


class ERMemory:
    """A weight is the number of taught cases plus the number of uses in conversations."""

    def __init__(self) -> None:
        self._taught_structures: Counter[str] = Counter()
        # By a prompt's EP and an answer's, in order of time.
        self._cases: dict[tuple[str, ...], list[Case]] = {}
        self._uses: dict[tuple[str, ...], int] = {}

    def learn(self, case: Case, prompt_ep: str, answer_ep: str) -> None:
        self._taught_structures[prompt_ep] += 1
        self._taught_structures[answer_ep] += 1
        if (cases := self._cases.get(relation := (prompt_ep, answer_ep))) is None:
            self._cases[relation] = [case]
        else:
            cases.append(case)

    def forget(self, case: Case, prompt_ep: str, answer_ep: str) -> None:
        self._taught_structures.subtract((prompt_ep, answer_ep))
        self._cases[prompt_ep, answer_ep].remove(case)

    def set_uses(self, uses: Mapping[tuple[str, ...], int], *, are_all: bool) -> None:
        """By one structure, or by the relation between a prompt's and an answer's."""
        if are_all:
            self._uses = dict(uses)
        else:
            self._uses.update(uses)

    def structure_weight(self, ep: str) -> int:
        return self._taught_structures[ep] + self._uses.get((ep,), 0)

    def relation_weight(self, prompt_ep: str, answer_ep: str) -> int:
        relation = (prompt_ep, answer_ep)
        return len(self._cases.get(relation, ())) + self._uses.get(relation, 0)

    def relations(self, prompt_ep: str) -> list[Relation]:
        """What has followed the structure, oldest first."""
        pairs = (each for each in (*self._cases, *self._uses) if each[0] == prompt_ep and each[1:])
        return [
            Relation(pair[1], weight, tuple(self._cases.get(pair, ())))
            for pair in dict.fromkeys(pairs)
            if (weight := self.relation_weight(*pair))
        ]

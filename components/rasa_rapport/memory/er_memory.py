"""The paper's two memories: sentence structures, and the relations between them."""

from collections import Counter, defaultdict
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
        # Prompt EP -> answer EP -> cases, each level in order of time.
        self._cases: dict[str, dict[str, list[Case]]] = defaultdict(dict)
        self._uses: dict[tuple[str, ...], int] = {}

    def learn(self, case: Case, prompt_ep: str, answer_ep: str) -> None:
        self._taught_structures.update((prompt_ep, answer_ep))
        self._cases[prompt_ep].setdefault(answer_ep, []).append(case)

    def forget(self, case: Case, prompt_ep: str, answer_ep: str) -> None:
        self._taught_structures.subtract((prompt_ep, answer_ep))
        self._cases[prompt_ep][answer_ep].remove(case)

    def set_uses(self, structures: tuple[str, ...], uses: int) -> None:
        """Of one structure, or of the relation between a prompt's and an answer's."""
        self._uses[structures] = uses
        if len(structures) == 2:
            self._cases[structures[0]].setdefault(structures[1], [])

    def forget_uses(self) -> None:
        self._uses = {}

    def structure_weight(self, ep: str) -> int:
        return self._taught_structures[ep] + self._uses.get((ep,), 0)

    def relation_weight(self, prompt_ep: str, answer_ep: str) -> int:
        taught = self._cases.get(prompt_ep, {}).get(answer_ep, ())
        return len(taught) + self._uses.get((prompt_ep, answer_ep), 0)

    def relations(self, prompt_ep: str) -> list[Relation]:
        """What has followed the structure, oldest first."""
        return [
            Relation(answer_ep, weight, tuple(cases))
            for answer_ep, cases in list(self._cases.get(prompt_ep, {}).items())
            if (weight := self.relation_weight(prompt_ep, answer_ep))
        ]

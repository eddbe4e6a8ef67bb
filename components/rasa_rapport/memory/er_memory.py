"""The paper's two memories: sentence structures, and the relations between them."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from rasa_rapport.memory.case import Case


@dataclass(frozen=True)
class Relation:
    """One answer structure that has followed a prompt structure."""

    answer_ep: str
    weight: int
    cases: tuple[Case, ...]


class ERMemory:
    """A weight is the number of taught cases plus the number of uses in conversations."""

    def __init__(self) -> None:
        self._taught_structures: Counter[str] = Counter()
        self._used_structures: Counter[str] = Counter()
        # Prompt EP -> answer EP -> cases, each level in order of time.
        self._cases: dict[str, dict[str, list[Case]]] = defaultdict(dict)
        self._used_relations: Counter[tuple[str, str]] = Counter()

    def learn(self, case: Case, prompt_ep: str, answer_ep: str) -> None:
        self._taught_structures.update((prompt_ep, answer_ep))
        self._cases[prompt_ep].setdefault(answer_ep, []).append(case)

    def forget(self, case: Case, prompt_ep: str, answer_ep: str) -> None:
        self._taught_structures.subtract((prompt_ep, answer_ep))
        self._cases[prompt_ep][answer_ep].remove(case)

    def set_structure_uses(self, ep: str, uses: int) -> None:
        self._used_structures[ep] = uses

    def set_relation_uses(self, prompt_ep: str, answer_ep: str, uses: int) -> None:
        self._used_relations[prompt_ep, answer_ep] = uses
        self._cases[prompt_ep].setdefault(answer_ep, [])

    def structure_weight(self, ep: str) -> int:
        return self._taught_structures[ep] + self._used_structures[ep]

    def relation_weight(self, prompt_ep: str, answer_ep: str) -> int:
        taught = self._cases.get(prompt_ep, {}).get(answer_ep, ())
        return len(taught) + self._used_relations[prompt_ep, answer_ep]

    def relations(self, prompt_ep: str) -> list[Relation]:
        """What has followed the structure, oldest first."""
        return [
            Relation(answer_ep, weight, tuple(cases))
            for answer_ep, cases in self._cases.get(prompt_ep, {}).items()
            if (weight := self.relation_weight(prompt_ep, answer_ep))
        ]

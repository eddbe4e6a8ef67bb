"""A lesson: an answer that the owner taught while the bot was running."""

from collections.abc import Collection
from dataclasses import dataclass

from rasa_rapport.memory.case import Case

TAUGHT_SOURCE = "taught"


@dataclass(frozen=True)
class Lesson:
    prompt: str
    answer: str
    taught_at: float
    replaces: list[str]  # the prompt's trained answers at that time
    after: str = ""  # as in a case

    def as_case(self) -> Case:
        return Case(self.prompt, self.answer, TAUGHT_SOURCE, self.after)

    def is_overruled(self, trained_answers: Collection[str], trained_at: float) -> bool:
        """Whether a file has changed or dropped the prompt's answers since. The later word wins."""
        if self.answer in trained_answers and len(trained_answers) == 1:
            return False
        return set(trained_answers) != set(self.replaces) and trained_at > self.taught_at

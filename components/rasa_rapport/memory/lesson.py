"""A lesson: the answers that the owner gave a prompt while the bot was running."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rasa_rapport.digests import digest
from rasa_rapport.memory.case import Case
from rasa_rapport.text.words import text_key

TAUGHT_SOURCE = "taught"


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    source: str = TAUGHT_SOURCE
    after_prompt: str = ""  # as in a case
    senders: Sequence[str] = ()  # digests of the users whose words these are


@dataclass(frozen=True, slots=True)
class Lesson:
    """It stands in for the prompt's trained answers. With no answers, it hides them."""

    prompt: str
    answers: list[Answer]
    taught_at: float
    replaces: list[str]  # the prompt's trained answers at that time
    after: str = ""  # as in a case
    senders: Sequence[str] = ()  # digests of the users whose wording the prompt is

    @property
    def id(self) -> str:
        return lesson_id(self.prompt, self.after)

    def or_nothing(self) -> "Lesson | None":
        """Without answers, it is worth keeping only to hide trained ones."""
        return self if self.answers or self.replaces else None

    def as_cases(self) -> list[Case]:
        return [
            Case(self.prompt, each.text, each.source, self.after, each.after_prompt)
            for each in self.answers
        ]

    def to_json(self) -> str:
        answers = [[a.text, a.source, a.after_prompt, a.senders] for a in self.answers]
        rest = {name: getattr(self, name) for name in self.__slots__}
        return json.dumps({**rest, "answers": answers})

    @classmethod
    def from_json(cls, stored: str) -> "Lesson":
        fields = json.loads(stored)
        # Format 1 has one answer, which is a text.
        listed = fields.pop("answers") if "answers" in fields else [[fields.pop("answer")]]
        return cls(answers=[Answer(*each) for each in listed], **fields)

    def is_overruled(
        self, own_answers: Collection[str], all_answers: Collection[str], trained_at: float
    ) -> bool:
        """Whether a file has changed or dropped the prompt's answers since. The later word wins.

        `own_answers` are the prompt's trained ones. Without any, it may only have been reworded.
        """
        trained = set(own_answers) or {each for each in self.replaces if each in all_answers}
        is_as_it_was = trained in ({each.text for each in self.answers}, set(self.replaces))
        return not is_as_it_was and trained_at > self.taught_at


def lesson_id(prompt: str, after: str) -> str:
    return digest(f"{text_key(prompt)}\n{text_key(after)}")


def case_id(case: Case) -> str:
    return digest(f"{text_key(case.prompt)}\n{text_key(case.after)}\n{case.answer}", 12)

"""A case: one answer to one prompt."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from rasa_rapport.errors import DataError, did_you_mean
from rasa_rapport.text.words import MAX_MESSAGE_LENGTH, encodable

MAX_ANSWER_LENGTH = 20_000

_RESPONSE_NAME = re.compile(r"utter_[\w./-]+")


@dataclass(frozen=True, slots=True)
class Case:
    """What to answer to `prompt`, and where that was taught."""

    prompt: str
    answer: str
    source: str = ""
    after: str = ""  # what the bot must have just said; empty if the case always holds
    after_prompt: str = ""  # in a dialogue, what the bot was answering when it said that
    from_dialogue: bool = False  # if so, `after` is dropped where the prompt stands alone

    def __post_init__(self) -> None:
        check_text("prompt", self.prompt, MAX_MESSAGE_LENGTH)
        check_text("answer", self.answer, MAX_ANSWER_LENGTH)
        if self.prompt.startswith("/"):
            raise DataError("The prompt starts with '/', which Rasa takes for a button's payload.")


def check_text(role: str, text: str, limit: int) -> None:
    if not text.strip():
        raise DataError(f"The {role} is empty.")
    if len(text) > limit:
        raise DataError(f"The {role} has {len(text):,} characters, and the limit is {limit:,}.")
    if not text.isascii() and encodable(text) != text:
        raise DataError(f"The {role} is not valid Unicode: {text[:60]!a}")


def names_response(answer: str) -> bool:
    """Whether the answer is the name of a response in the bot's domain."""
    return _RESPONSE_NAME.fullmatch(answer) is not None


def check_response(answer: str, responses: Collection[str] | None) -> None:
    """Refuse the name of a response that the domain lacks. None stands for an unknown domain."""
    if responses is not None and names_response(answer) and answer not in responses:
        raise DataError(f"The domain has no response '{answer}'. {did_you_mean(answer, responses)}")

"""What the console shows of a turn beyond its parse result, which every tracker would store."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from rasa_rapport.emotion.reading import Reading
from rasa_rapport.emotion.responder import Response
from rasa_rapport.emotion.vocabulary import tokens
from rasa_rapport.memory.context import PreviousTurn
from rasa_rapport.memory.lesson import case_id
from rasa_rapport.memory.memory import Memory
from rasa_rapport.memory.search import Candidate
from rasa_rapport.plugin.names import RECALL_KEY
from rasa_rapport.structure.ep import tag_words
from rasa_rapport.text.language import Language


@dataclass
class Explanation:
    """The router leaves its workings here, and they are read once the turn has been timed."""

    text: str = ""
    previous: PreviousTurn = field(default_factory=PreviousTurn)
    parts: tuple[Memory, Language] | None = None
    reading: Reading | None = None
    response: Response | None = None

    def of(self, parsed: dict[str, Any]) -> dict[str, Any]:
        if self.parts is None:  # a button's payload, or a bot without the router
            return {}
        memory, language = self.parts
        said = parsed.get(RECALL_KEY, {}).get("said", {})
        replies = self.response.replies if self.response else []
        decay = next((each.memory for each in replies if each.text == said.get("text")), ())
        return {
            "words": tag_words(language.parse(self.text), language.lexicon),
            "nearest": [
                _near(*each, said.get("case_id"))
                for each in memory.nearest(self.text, self.previous)
            ],
            "emotions": self.reading and self.reading.emotions,
            "decay": list(zip([*tokens(said.get("text", "")), ""], decay, strict=False)),
        }


_wanted: ContextVar[Explanation | None] = ContextVar("explanation", default=None)


@contextmanager
def explaining() -> Iterator[Explanation]:
    """For the turn that this task handles. No client of another channel can ask for one."""
    before = _wanted.set(explanation := Explanation())
    try:
        yield explanation
    finally:
        _wanted.reset(before)


def current_explanation() -> Explanation:
    return _wanted.get() or Explanation()


def _near(candidate: Candidate, chance: float, said: str | None) -> dict[str, Any]:
    entry, cases = candidate.entries[0], candidate.cases
    case = next((each for each in cases if case_id(each) == said), cases[0] if cases else None)
    return {
        "prompt": entry.prompt.text,
        "case": case,
        "is_said": bool(case and case_id(case) == said),
        "intent": None if case else entry.intent,
        "chance": chance,
        "similarity": candidate.similarity,
        "difference": candidate.difference,
    }

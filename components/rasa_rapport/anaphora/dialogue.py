"""A conversation as the resolver sees it."""

from dataclasses import dataclass, field
from typing import Any

from rasa_rapport.text.words import fold

USER, BOT = "user", "bot"

# Turns before these are forgotten, so that a message costs the same in any conversation.
MAX_TURNS = 24


@dataclass(frozen=True)
class Entity:
    """A value that the bot tracks. It has a span only if the turn's text names it."""

    type: str
    value: Any = field(hash=False)
    role: str | None = None
    start: int = 0
    end: int = 0
    attributes: tuple[str, ...] = ()
    is_guess: bool = (
        False  # an unknown name that seems of the type. It competes, and is never added.
    )

    @property
    def key(self) -> tuple[str, str]:
        return self.type, fold(str(self.value))


@dataclass(frozen=True)
class Offer:
    """Things that a turn put forward beside its text, in order."""

    source: str  # "shown", "button", "slot", "knowledge_base", "payload" or "situation"
    things: tuple[Entity | str, ...]  # a text for one that the bot does not track


@dataclass(frozen=True)
class Reference:
    """An anaphor of an earlier turn, with what it was taken to mean."""

    start: int
    end: int
    text: str
    entity: Entity | None


@dataclass(frozen=True)
class Turn:
    speaker: str
    text: str
    intent: str | None = None
    entities: tuple[Entity, ...] = ()
    offers: tuple[Offer, ...] = ()
    references: tuple[Reference, ...] = ()
    situation: tuple[Entity | str, ...] = ()


@dataclass(frozen=True)
class Span:
    turn: int
    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.turn == other.turn and self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class Link:
    """An annotated anaphor. It has no antecedents if it refers to nothing, None if not told."""

    anaphor: Span
    antecedents: tuple[Span, ...] | None


@dataclass(frozen=True)
class Dialogue:
    turns: tuple[Turn, ...]
    links: tuple[Link, ...]

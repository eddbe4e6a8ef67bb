"""One naming of a thing."""

from dataclasses import dataclass

from rasa_rapport.anaphora.dialogue import Entity
from rasa_rapport.anaphora.kinds import Shares, share_of
from rasa_rapport.anaphora.syntax import Place


@dataclass(eq=False, slots=True)
class Mention:
    text: str
    entity: Entity | None  # None for a thing that the bot does not track
    source: str  # "text", "reference", or an offer's source
    name: frozenset[str]  # the stems of its words
    head: str
    place: Place
    number: str
    gender: str
    kinds: Shares  # by its words
    label_kinds: Shares | None  # by the names of its type and role
    start: int = 0
    end: int = 0
    first: int = 0  # the word that its phrase starts with
    determiner: str = ""  # for a reference, the anaphor itself
    is_name: bool = False
    is_listed: bool = False
    is_under_subject: bool = False  # its clause has another tracked thing for a subject

    @property
    def identity(self) -> object:
        """Equal for mentions of one tracked value."""
        return self.entity.key if self.entity else self

    @property
    def is_quality(self) -> bool:
        """Whether it is a colour, a size, a price or the like."""
        return share_of(self.kinds, "quality") > 0.5

"""What a lookup returns, and the choice among the replies that fit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Reply:
    text: str  # or the name of a domain response
    ep: str
    weight: int  # of the relation between the prompt's structure and this one
    source: str
    case_id: str = ""  # empty for a reply that is not from the memory
    rating: int = 0  # thumbs up less thumbs down


@dataclass(frozen=True)
class Recall:
    """The best match for a message. Its replies may be said only if it is not declined."""

    ep: str
    declined_because: str | None
    prompt: str | None = None
    replies: tuple[Reply, ...] = ()
    confidence: float = 0.0
    similarity: float = 0.0  # in meaning, to `prompt`
    # The bot's own intents that the message may belong to, with its similarity to their examples.
    intents: Mapping[str, float] = field(default_factory=dict)


def by_preference(replies: Sequence[Reply], recently_said: Sequence[str]) -> list[Reply]:
    """Longest unsaid first, then by thumbs and ER weight. `recently_said` is newest first."""

    def freshness(reply: Reply) -> int:
        said = reply.text in recently_said
        return recently_said.index(reply.text) if said else len(recently_said)

    return sorted(replies, key=lambda reply: (-freshness(reply), -reply.rating, -reply.weight))

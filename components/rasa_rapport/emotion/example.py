"""A row of an emotion corpus."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Example:
    """A message, with or without a reply. The detector fills in the labels that are empty."""

    prompt: str
    prompt_emotion: str = ""
    answer: str = ""
    emotion: str = ""  # of the answer
    occasion: str = ""
    source: str = ""
    other_occasions: tuple[str, ...] = ()  # that the detector finds likely too

    @classmethod
    def from_row(cls, row: Mapping[str, str], source: str = "") -> "Example":
        """From an exchange, or from a lone `text`, whose `emotion` is its own."""
        emotion, occasion = row.get("emotion", "").lower(), row.get("occasion", "")
        if "prompt" not in row:
            return cls(row["text"], emotion, occasion=occasion, source=source)
        prompt_emotion = row.get("prompt_emotion", "").lower()
        return cls(row["prompt"], prompt_emotion, row.get("answer", ""), emotion, occasion, source)


# Groups of examples, each with its share of what a network is trained on.
Shares = Sequence[tuple[Sequence[Example], float]]

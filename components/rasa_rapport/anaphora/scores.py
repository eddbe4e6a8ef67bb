"""Predictions for annotated dialogues, and their scores."""

from collections.abc import Sequence
from dataclasses import dataclass

from rasa_rapport.anaphora.dialogue import Dialogue, Link, Span
from rasa_rapport.anaphora.replay import replay
from rasa_rapport.anaphora.resolver import Resolver

_LONGEST_ANTECEDENT = 60  # characters. A longer span would overlap the right one by its size.


@dataclass(frozen=True)
class Prediction:
    span: Span
    confidence: float
    is_resolved: bool

    def is_right(self, link: Link) -> bool:
        is_short = self.span.end - self.span.start <= _LONGEST_ANTECEDENT
        return is_short and any(map(self.span.overlaps, link.antecedents or ()))


def predict(dialogue: Dialogue, resolver: Resolver) -> list[Prediction | None]:
    """For each link, the best candidate whatever its confidence."""
    found = {}
    for link, turns, anaphor in replay(dialogue, resolver):
        resolution = resolver.infer(turns, anaphor)
        for best, confidence in resolution.ranking[:1]:
            age, _, mention = best.antecedent
            span = Span(link.anaphor.turn - age, mention.start, mention.end)
            found[link] = Prediction(
                span, confidence, resolution.winner(resolver.threshold) is best
            )
    return [found.get(link) for link in dialogue.links]


def anaphora_scores(
    links: Sequence[Link], predictions: Sequence[Prediction | None]
) -> dict[str, float]:
    made = [
        (each, each.is_right(link)) for link, each in zip(links, predictions, strict=True) if each
    ]
    resolved = [is_right for each, is_right in made if each.is_resolved]
    return {
        "accuracy": sum(is_right for _, is_right in made)
        / max(sum(bool(each.antecedents) for each in links), 1),
        "default_precision": sum(resolved) / max(len(resolved), 1),
        "default_resolved": len(resolved) / len(links),
    }

"""What a message gains from its resolutions: entities where it is safe, and an account of each."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rasa_rapport.anaphora.anaphors import Anaphor
from rasa_rapport.anaphora.detours import is_detour
from rasa_rapport.anaphora.dialogue import Entity, Reference, Turn
from rasa_rapport.anaphora.habits import frames_of
from rasa_rapport.anaphora.referents import Referent
from rasa_rapport.anaphora.resolution import Resolution
from rasa_rapport.anaphora.resolver import Resolver

Json = dict[str, Any]

# Other extractors give these types to the anaphor itself, and say nothing of what it means.
_ANAPHOR_TYPES = ("mention", "number", "ordinal")
_SHOWN_CANDIDATES = 4  # the tracker stores them with the message


@dataclass(frozen=True)
class Request:
    """What a form is asking for."""

    type: str | None = None
    role: str | None = None


@dataclass
class Findings:
    resolver: Resolver
    message: Turn
    stated: Sequence[Entity]  # all that other extractors found
    request: Request
    entities: list[Json] = field(default_factory=list)
    accounts: list[Json] = field(default_factory=list)

    def add(self, resolution: Resolution) -> None:
        anaphor, threshold = resolution.anaphor, self.resolver.threshold
        span = self._free_span(anaphor)
        if span is None or self._is_complete(anaphor):
            return
        if winner := resolution.winner(threshold):
            status, referents = "resolved", winner.members or [winner]
            reader = self.resolver.reader
            syntax = reader.syntax(self.message.text)
            if is_detour(anaphor, syntax, reader, is_of_several=len(referents) > 1):
                status, referents = "unresolved", []
            if all(each.known for each in referents):
                for referent in referents:
                    if entity := self._new_entity(anaphor, referent):
                        placed = replace(entity, start=span[0], end=span[1])
                        self.entities.append(_entity(placed, referent, resolution.ranking[0][1]))
        else:
            referents = [e for e in resolution.tie(threshold) if self._new_entity(anaphor, e)]
            status, referents = ("tie", referents) if len(referents) > 1 else ("unresolved", [])
        self.accounts.append(
            {
                "text": self.message.text[anaphor.start : anaphor.end],
                "start": anaphor.start,
                "end": anaphor.end,
                "status": status,
                "referents": [_thing(each) for each in referents],
                "candidates": _candidates(resolution),
            }
        )

    def _is_complete(self, anaphor: Anaphor) -> bool:
        """Whether the message needs no referent, as a knowledge-base search does not.

        Asked for a colour, "the green one" names it, and does not pick another product.
        """
        is_answer = any(each.type == self.request.type for each in self.stated)
        is_search = anaphor.form == "omitted" and any(e.type == "object_type" for e in self.stated)
        return is_search or (is_answer and anaphor.form in ("description", "omitted", "dropped"))

    def _free_span(self, anaphor: Anaphor) -> tuple[int, int] | None:
        """The anaphor, or its longest part outside stated entities, as Rasa allows no overlap."""
        parts = [(anaphor.start, anaphor.end)]
        covering = [e for e in self.stated if e.start < anaphor.end and anaphor.start < e.end]
        for each in covering:
            parts = [
                part
                for start, end in parts
                for part in ((start, min(end, each.start)), (max(start, each.end), end))
            ]
        text = self.message.text
        spans = [
            (start + text[start:end].index(words), len(words))
            for start, end in parts
            if (words := text[start:end].strip())
        ]
        if spans:
            start, length = max(reversed(spans), key=lambda span: span[1])
            return start, start + length
        is_named = any(each.type not in _ANAPHOR_TYPES for each in covering)
        return None if is_named else (max([anaphor.end, *(e.end for e in covering)]),) * 2

    def _new_entity(self, anaphor: Anaphor, referent: Referent) -> Entity | None:
        """The referent with its role here, unless the message has no use for it, or has its own."""
        if (known := referent.known) is None:
            return None
        habits, intent, of_type = self.resolver.habits, self.message.intent, known.type
        # With a verb of its own, as in "is it warm there?", it is an aside and not the answer.
        is_own = habits.of(intent).takes(of_type) and anaphor.place.position != "alone"
        is_asked_for = of_type == self.request.type and not is_own
        if not is_asked_for and not habits.admits(intent, anaphor, of_type):
            return None
        stated = [each for each in self.stated if each.type == of_type]
        added = [each for each in self.entities if each["entity"] == of_type]
        taken = {each.role for each in stated} | {each.get("role") for each in added}
        verb = self.resolver.reader.grammar.stem(anaphor.place.verb)
        role = habits.role(intent, of_type, frames_of(anaphor, self.resolver.reader), verb, taken)
        if is_asked_for and not (anaphor.place.cue or stated):
            role = self.request.role
        entity = Entity(of_type, known.value, role)
        takes_several = of_type in habits.of(intent).several
        overrides = any(each.role == role for each in stated) and not takes_several
        repeats = any(e.key == entity.key and role in (None, e.role) for e in stated) or any(
            each["value"] == entity.value and each.get("role") == role for each in added
        )
        return None if overrides or repeats else entity


def references(accounts: Sequence[Json]) -> tuple[Reference, ...]:
    """What an earlier message's anaphors meant, from the accounts that it was given."""
    return tuple(
        Reference(
            account["start"],
            account["end"],
            each["text"],
            Entity(each["entity"], each["value"]) if each["entity"] else None,
        )
        for account in accounts
        if account["status"] == "resolved"
        for each in account["referents"]
    )


def _entity(entity: Entity, referent: Referent, confidence: float) -> Json:
    age, turn, mention = referent.antecedent
    is_in_text = mention.source in ("text", "reference")
    return {
        "entity": entity.type,
        "value": entity.value,
        **({"role": entity.role} if entity.role else {}),
        "start": entity.start,
        "end": entity.end,
        "confidence": confidence,
        "antecedent": {
            "text": mention.text,
            "source": mention.source,
            "speaker": turn.speaker,
            "turns_back": age,
            **({"start": mention.start, "end": mention.end} if is_in_text else {}),
        },
    }


def _thing(referent: Referent) -> Json:
    if members := [_thing(each) for each in referent.members]:
        text, values = ", ".join(each["text"] for each in members), [e["value"] for e in members]
        return {"text": text, "entity": referent.type, "value": values}
    value = referent.known and referent.known.value
    return {
        "text": referent.antecedent.mention.text,
        "entity": referent.known and referent.type,
        "value": value,
    }


def _candidates(resolution: Resolution) -> list[Json]:
    ranking = [each for each in resolution.ranking[:_SHOWN_CANDIDATES] if each[1] >= 0.005]
    shares = resolution.shares([referent for referent, _ in ranking])
    return [
        {
            **_thing(referent),
            "probability": round(probability, 3),
            "factors": {name: round(each[rank], 2) for name, each in shares.items()},
        }
        for rank, (referent, probability) in enumerate(ranking)
    ]

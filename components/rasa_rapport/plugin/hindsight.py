"""Notice when a user supplies, by button or form, the value that their last message lacked."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from rasa.shared.constants import INTENT_MESSAGE_PREFIX
from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_rapport.plugin.client_data import buttons_of, payload_entities
from rasa_rapport.plugin.conversation import mappings_asked_for, standing_events
from rasa_rapport.plugin.names import INTENT


class Completion(NamedTuple):
    text: str
    taken: list[tuple[int, int]]  # by its entities
    entity: str
    value: Any


def completed_message(message: Message, tracker: DialogueStateTracker) -> Completion | None:
    """The previous message, and the one (entity, value) that this one picks for it."""
    buttons = []
    for earlier in standing_events(tracker):
        if isinstance(earlier, UserUttered):
            break
        if isinstance(earlier, BotUttered):
            buttons += buttons_of(earlier.data)
    else:
        return None
    if (
        not earlier.text
        or earlier.text.startswith(INTENT_MESSAGE_PREFIX)
        or earlier.intent_name == INTENT
    ):
        return None
    picks = _picks(message, buttons, tracker)
    # A sender corrects a word of their own by picking another value of its type.
    settled = [
        each
        for each in earlier.entities
        if each.get("source") != "personal" or each["entity"] not in dict(picks)
    ]
    picks = [pick for pick in picks if all(pick[0] != each["entity"] for each in settled)]
    return Completion(earlier.text, spans_of(settled), *picks[0]) if len(picks) == 1 else None


def spans_of(entities: Iterable[Mapping[str, Any]]) -> list[tuple[int, int]]:
    return [(each.get("start") or 0, each.get("end") or 0) for each in entities]


def _picks(
    message: Message, buttons: list[dict[str, Any]], tracker: DialogueStateTracker
) -> list[tuple[str, Any]]:
    text = message.get(TEXT) or ""
    asked = {each.get("entity") for each in mappings_asked_for(tracker)}
    if text.startswith(INTENT_MESSAGE_PREFIX):
        return payload_entities(text) if buttons or asked else []
    # Some channels send a button's title, or its payload is plain words.
    is_button = any(text in (each.get("payload"), each.get("title")) for each in buttons)
    found = ((each["entity"], each["value"]) for each in message.get(ENTITIES, []))
    return [each for each in found if is_button or each[0] in asked]

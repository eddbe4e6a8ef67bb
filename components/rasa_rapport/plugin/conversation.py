"""What the components need to know of a conversation, read from its tracker."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from rasa.shared.core.constants import REQUESTED_SLOT
from rasa.shared.core.events import (
    ActionExecuted,
    ActionReverted,
    BotUttered,
    Event,
    Restarted,
    SessionStarted,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_rapport.memory.context import PreviousTurn
from rasa_rapport.plugin.names import RECALL_KEY, RESPONSE

_RECENT_EVENTS = 200  # so that a turn costs the same however long the conversation is


def previous_turn(tracker: DialogueStateTracker) -> PreviousTurn:
    replies: list[str] = []
    for event in _recent_events(tracker):
        if isinstance(event, UserUttered):
            matched = event.parse_data.get(RECALL_KEY, {}).get("prompt")
            return PreviousTurn(matched or event.text or "", tuple(replies))
        if isinstance(event, BotUttered):
            replies += filter(None, (event.text, event.metadata.get("utter_action")))
    return PreviousTurn("", tuple(replies))


def remembered_answer(tracker: DialogueStateTracker) -> str | None:
    """What the memory answered to the last message, if it did."""
    message = next((e for e in _recent_events(tracker) if isinstance(e, UserUttered)), None)
    said = message.parse_data.get(RECALL_KEY, {}).get("said", {}) if message else {}
    return said["text"] if said.get("case_id") else None


def recently_said(tracker: DialogueStateTracker) -> list[str]:
    """The bot's replies as a memory would hold them, newest first: response names, or texts."""
    said = (event for event in _recent_events(tracker) if isinstance(event, BotUttered))
    return [
        event.text if (name := event.metadata.get("utter_action")) in (None, RESPONSE) else name
        for event in said
    ]


def mappings_asked_for(tracker: DialogueStateTracker) -> list[dict[str, Any]]:
    """The mappings of the slot that a form is asking for."""
    slot = tracker.slots.get(tracker.get_slot(REQUESTED_SLOT)) if tracker.active_loop_name else None
    return slot.mappings if slot else []


def standing_events(tracker: DialogueStateTracker) -> Iterator[Event]:
    """The session's recent events that no rewind has undone, newest first."""
    undoing: list[type[Event]] = []  # all is undone back to the next of each of these
    for event in _recent_events(tracker):
        if isinstance(event, UserUtteranceReverted):
            undoing += [ActionExecuted, UserUttered]
        elif isinstance(event, ActionReverted):
            undoing.append(ActionExecuted)
        elif not undoing:
            yield event
        elif isinstance(event, undoing[-1]):
            undoing.pop()


def _recent_events(tracker: DialogueStateTracker) -> Iterator[Event]:
    for event in islice(reversed(tracker.events), _RECENT_EVENTS):
        if isinstance(event, Restarted | SessionStarted):
            return
        yield event

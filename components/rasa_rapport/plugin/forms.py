"""Tell an aside from the answer to a form's question."""

from itertools import takewhile
from typing import Any

from rasa.shared.core.events import Event, SlotSet, UserUttered
from rasa.shared.core.slot_mappings import SlotMapping
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, INTENT, TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_rapport.memory.reply import Recall
from rasa_rapport.plugin.conversation import mappings_asked_for
from rasa_rapport.structure.questions import is_question
from rasa_rapport.text.language import Language
from rasa_rapport.text.words import words

_NEAR_EXACT = 0.85  # similarity in meaning to the taught prompt


def belongs_to_form(
    message: Message, recall: Recall, tracker: DialogueStateTracker, language: Language
) -> bool:
    """Whether the message fills the slot that a form asks for, and is not clearly an aside."""
    if not fills_asked_slot(message, tracker):
        return False
    text = message.get(TEXT)
    if words(text) and words(text)[0] in language.lexicon.yes_no and "?" not in text:
        return True
    return recall.similarity < _NEAR_EXACT and not is_question(language.parse(text))


def fills_asked_slot(message: Message, tracker: DialogueStateTracker) -> bool:
    return any(_fills(mapping, message) for mapping in mappings_asked_for(tracker))


def takes_as_free_text(message: Message, tracker: DialogueStateTracker) -> bool:
    mappings = mappings_asked_for(tracker)
    return any(each["type"] == "from_text" and _fills(each, message) for each in mappings)


def free_text_restored(tracker: DialogueStateTracker) -> list[Event]:
    """Undo what an aside put in `from_text` slots that another importer brought to the domain."""
    since = takewhile(lambda event: not isinstance(event, UserUttered), reversed(tracker.events))
    filled = [
        slot
        for event in since
        if isinstance(event, SlotSet) and (slot := tracker.slots.get(event.key))
        if any(each["type"] == "from_text" for each in slot.mappings)
        and event.value == tracker.latest_message.text
    ]
    before = (
        [event for event in tracker.applied_events() if isinstance(event, SlotSet)]
        if filled
        else []
    )
    return [
        SlotSet(
            slot.name, [slot.initial_value, *(e.value for e in before if e.key == slot.name)][-2]
        )
        for slot in filled
    ]


def _fills(mapping: dict[str, Any], message: Message) -> bool:
    intent = (message.get(INTENT) or {}).get("name")
    wanted, excluded = (SlotMapping.to_list(mapping.get(key)) for key in ("intent", "not_intent"))
    if (wanted and intent not in wanted) or intent in excluded:
        return False
    if mapping["type"] == "from_entity":
        return any(each["entity"] == mapping["entity"] for each in message.get(ENTITIES, []))
    return bool(mapping["type"] != "from_trigger_intent")

"""A tracker's recent events as the resolver's turns."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from rasa.shared.constants import INTENT_MESSAGE_PREFIX
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_rapport.anaphora.dialogue import BOT, MAX_TURNS, USER, Entity, Offer, Turn
from rasa_rapport.anaphora.findings import references
from rasa_rapport.anaphora.values import KnownValues
from rasa_rapport.plugin.conversation import standing_events
from rasa_rapport.plugin.names import ANAPHORA_KEY, EMOTION_ENTITY, RESOLVER
from rasa_rapport.plugin.nlu_values import KNOWLEDGE_BASE_TYPES
from rasa_rapport.plugin.offers import bot_offers, things_in_view
from rasa_rapport.text.words import MAX_MESSAGE_LENGTH


def stated_entities(found: Iterable[Mapping[str, Any]]) -> list[Entity]:
    return [
        Entity(e["entity"], e.get("value"), e.get("role"), e.get("start") or 0, e.get("end") or 0)
        for e in found
        if e.get("extractor") != RESOLVER and e["entity"] != EMOTION_ENTITY
    ]


def user_turn(data: Mapping[str, Any], metadata: Any, values: KnownValues) -> Turn:
    """From a message's data, an NLU example's, or the parse data that a tracker has kept."""
    text = str(data.get("text") or "")[:MAX_MESSAGE_LENGTH]
    intent = data.get("intent")
    intent = intent.get("name") if isinstance(intent, dict) else intent
    stated = stated_entities(data.get("entities") or ())
    entities = tuple(each for each in stated if each.type not in KNOWLEDGE_BASE_TYPES)
    in_view = things_in_view(metadata, values)
    if text.startswith(INTENT_MESSAGE_PREFIX):
        return Turn(USER, "", intent, offers=(Offer("payload", entities),), situation=in_view)
    return Turn(USER, text, intent, entities, (), references(data.get(ANAPHORA_KEY, ())), in_view)


def earlier_turns(tracker: DialogueStateTracker, values: KnownValues) -> list[Turn]:
    return list(islice(_turns_backwards(tracker, values), MAX_TURNS))[::-1]


def _turns_backwards(tracker: DialogueStateTracker, values: KnownValues) -> Iterator[Turn]:
    # An action's events follow it. Slots that no action set repeat a message or an old session.
    of_actions: list[Event] = []
    unclaimed: list[Event] = []
    for event in standing_events(tracker):
        if isinstance(event, BotUttered | SlotSet):
            unclaimed.append(event)
        elif isinstance(event, ActionExecuted):
            of_actions, unclaimed = of_actions + unclaimed, []
        elif isinstance(event, UserUttered):
            of_actions += [each for each in unclaimed if isinstance(each, BotUttered)]
            yield _bot_turn(of_actions[::-1], tracker, values)
            yield user_turn({**event.parse_data, "text": event.text}, event.metadata, values)
            of_actions, unclaimed = [], []
    of_actions += [each for each in unclaimed if isinstance(each, BotUttered)]
    yield _bot_turn(of_actions[::-1], tracker, values)


def _bot_turn(events: list[Event], tracker: DialogueStateTracker, values: KnownValues) -> Turn:
    said = [event for event in events if isinstance(event, BotUttered)]
    slots = {event.key: event.value for event in events if isinstance(event, SlotSet)}
    text = "\n".join(str(event.text) for event in said if event.text)
    offers = bot_offers(said, slots, tracker, values)
    return Turn(BOT, text[:MAX_MESSAGE_LENGTH], offers=offers)

"""The things put before a user beside any text: by actions, buttons, slots and the situation."""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rasa.shared.core.events import BotUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa_sdk.knowledge_base.utils import SLOT_LAST_OBJECT_TYPE, SLOT_LISTED_OBJECTS

from rasa_rapport.anaphora.dialogue import Entity, Offer
from rasa_rapport.anaphora.values import KnownValues
from rasa_rapport.plugin.client_data import (
    MAX_THINGS,
    as_list,
    buttons_of,
    is_scalar,
    objects,
    payload_entities,
    situation,
)
from rasa_rapport.plugin.names import SHOWN_KEY

logger = logging.getLogger(__name__)

_NUMBERED_LINE = re.compile(r"\d+: (.+)")


def bot_offers(
    said: list[BotUttered],
    slots: Mapping[str, Any],
    tracker: DialogueStateTracker,
    values: KnownValues,
) -> tuple[Offer, ...]:
    """The most deliberate first, since that one's order is the list's."""
    found: list[tuple[str, Sequence[Entity | str]]] = [
        ("shown", [thing for event in said for thing in _shown(event)]),
        ("knowledge_base", _knowledge_base_list(said, slots)),
        ("button", _button_things(said, values)),
    ]
    for name, value in slots.items():
        if name in tracker.slots and not name.startswith("knowledge_base_"):
            found.append(("slot", _slot_things(name, value, tracker.slots[name].mappings, values)))
    # Cut short, a list would have the wrong "last one".
    return tuple(Offer(name, tuple(each)) for name, each in found if 0 < len(each) <= MAX_THINGS)


def things_in_view(metadata: Any, values: KnownValues) -> tuple[Entity | str, ...]:
    """A value that the bot does not know leaves only its place, for "the second one"."""
    named = [(of_type, values.get(value, of_type)) for of_type, value in situation(metadata)]
    known_types = {of_type for of_type, entity in named if entity}
    return tuple(entity or "" for of_type, entity in named if of_type in known_types)


def _shown(event: BotUttered) -> Iterator[Entity]:
    for thing in as_list((event.metadata or {}).get(SHOWN_KEY) or []):
        if not (isinstance(thing, dict) and "entity" in thing and "value" in thing):
            logger.warning('Each of `%s` needs an "entity" and a "value": %r', SHOWN_KEY, thing)
            continue
        attributes = (
            name if each is True else str(each)
            for name, attribute in thing.items()
            if name not in ("entity", "value")
            for each in as_list(attribute)
            if each
        )
        yield Entity(str(thing["entity"]), thing["value"], attributes=tuple(attributes))


def _knowledge_base_list(said: list[BotUttered], slots: Mapping[str, Any]) -> list[Entity | str]:
    """The slot holds the objects' keys. Their names are in the lines that the action said."""
    keys, of_type = slots.get(SLOT_LISTED_OBJECTS), slots.get(SLOT_LAST_OBJECT_TYPE)
    if not (isinstance(keys, list) and of_type):
        return []
    names = [match[1] for event in said if (match := _NUMBERED_LINE.fullmatch(event.text or ""))]
    return [Entity(of_type, value) for value in (names if len(names) == len(keys) else keys)]


def _button_things(said: list[BotUttered], values: KnownValues) -> list[Entity | str]:
    things: list[Entity | str] = []
    for data in (event.data or {} for event in said):
        for holder in (data, *objects(data.get("elements"))):
            for button in buttons_of(holder):
                title, payload = str(button.get("title")), str(button.get("payload"))
                known = values.get(payload) or values.get(title)
                named = [Entity(*each) for each in payload_entities(payload)] or (
                    [known] if known else []
                )
                things += [replace(each, attributes=(title,)) for each in named]
                things += [title] if holder is data and not named else []
    while things and isinstance(things[-1], str):  # "None of these" is not the last one
        things.pop()
    return things


def _slot_things(
    name: str, value: Any, mappings: list[dict[str, Any]], values: KnownValues
) -> list[Entity | str]:
    """A slot's type is the entity that fills it, its own name, or that of the values in it."""
    items = list(filter(is_scalar, as_list(value)))
    mapping = next((each for each in mappings if each.get("entity")), {})
    if of_type := mapping.get("entity") or (name in values.types and name):
        return [Entity(of_type, each, mapping.get("role")) for each in items]
    known = [values.get(each) for each in items if isinstance(each, str)]
    return [e or str(item) for e, item in zip(known, items, strict=False)] if any(known) else []

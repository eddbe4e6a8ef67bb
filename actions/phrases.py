"""Wording and buttons that the actions share."""

import json
from collections.abc import Iterable, Sequence

from rasa_sdk import Tracker


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def buttons(intent: str, entity: str, values: Iterable[str]) -> list[dict[str, str]]:
    return [
        {"title": value.capitalize(), "payload": f"/{intent}{json.dumps({entity: value})}"}
        for value in values
    ]


def mentioned(tracker: Tracker, entity: str) -> str | None:
    """The entity's value in the latest message."""
    return next((str(value).lower() for value in tracker.get_latest_entity_values(entity)), None)

"""What clients and actions write as they please: situations and button payloads."""

import json
from contextlib import suppress
from typing import Any

MAX_THINGS = 100  # in one situation or offer


def situation(metadata: Any) -> list[tuple[str, Any]]:
    """The well-formed (entity, value) pairs of a message's `metadata.situation`, each once."""
    listed = metadata.get("situation") if isinstance(metadata, dict) else None
    if len(as_list(listed)) > MAX_THINGS:  # cut short, it would have the wrong "last one"
        return []
    pairs = ((each.get("entity"), each.get("value")) for each in objects(listed))
    sound = ((name, value) for name, value in pairs if isinstance(name, str) and is_scalar(value))
    return list(dict.fromkeys(sound))


def buttons_of(holder: dict[str, Any] | None) -> list[dict[str, Any]]:
    """Those of a bot's message, or of one of its cards."""
    return [
        each for key in ("buttons", "quick_replies") for each in objects((holder or {}).get(key))
    ]


def payload_entities(payload: str) -> list[tuple[str, Any]]:
    with suppress(ValueError):
        content = json.loads(payload[payload.index("{") :])
        return [(name, value) for name, value in content.items() if is_scalar(value)]
    return []


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def objects(value: Any) -> list[dict[str, Any]]:
    return [each for each in as_list(value) if isinstance(each, dict)] if value else []


def is_scalar(value: Any) -> bool:
    return isinstance(value, str | int | float) and not isinstance(value, bool) and value != ""

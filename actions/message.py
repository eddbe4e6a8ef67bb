"""What the latest message names, in its own words or by pointing back."""

from collections.abc import Iterable
from typing import Any

from rasa_sdk import Tracker

from actions.catalogue import Product, find_product


def mentioned(tracker: Tracker, entity: str) -> str | None:
    return next(iter(mentioned_values(tracker, entity)), None)


def mentioned_values(tracker: Tracker, entity: str) -> list[str]:
    values = tracker.get_latest_entity_values(entity)
    return list(dict.fromkeys(str(value).lower() for value in values))


def mentioned_products(tracker: Tracker) -> list[Product]:
    return _products(tracker.get_latest_entity_values("product"))


def tied_products(tracker: Tracker) -> list[Product]:
    """Those among which the resolver could not decide."""
    ties = (each["referents"] for each in _anaphors(tracker) if each["status"] == "tie")
    products = _products(each["value"] for each in next(ties, []))
    return products if len(products) > 1 else []


def is_unresolved(tracker: Tracker) -> bool:
    """Whether the message points at something, and no product came of it."""
    return bool(_anaphors(tracker)) and not mentioned_products(tracker)


def _anaphors(tracker: Tracker) -> list[dict[str, Any]]:
    return list(tracker.latest_message.get("anaphora", []))


def _products(names: Iterable[Any]) -> list[Product]:
    return list(dict.fromkeys(filter(None, (find_product(str(name)) for name in names))))

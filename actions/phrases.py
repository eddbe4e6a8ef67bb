"""Wording and buttons that the actions share."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from actions.catalogue import Product


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def buttons(intent: str, entity: str, values: Iterable[str]) -> list[dict[str, str]]:
    return [
        {"title": value.capitalize(), "payload": f"/{intent}{json.dumps({entity: value})}"}
        for value in values
    ]


def shown(products: Iterable[Product]) -> list[dict[str, Any]]:
    """For the resolver, which then knows "the green one" and "that jacket"."""
    return [
        {"entity": "product", "value": each.name, "kind": each.category, "colours": each.colours}
        for each in products
    ]

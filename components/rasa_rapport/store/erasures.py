"""Keeps a forgotten person's words out of Redis, if a worker was still waiting to write them."""

import time
from collections.abc import Sequence
from typing import Protocol, TypeVar

from rasa_rapport.digests import digest
from rasa_rapport.store.connection import Connection

_KEPT_SECONDS = 24 * 3600


class Said(Protocol):
    @property
    def sender(self) -> str: ...

    @property
    def at(self) -> float: ...


Item = TypeVar("Item", bound=Said)


def note_erasure(connection: Connection, sender: str) -> None:
    with connection.transaction() as transaction:
        transaction.set(_key(connection, sender), time.time(), ex=_KEPT_SECONDS)


def unerased(connection: Connection, items: Sequence[Item]) -> list[Item]:
    with connection.client() as client:
        times = client.mget([_key(connection, each.sender) for each in items]) if items else []
    return [each for each, at in zip(items, times, strict=True) if each.at > float(at or 0)]


def _key(connection: Connection, sender: str) -> str:
    return connection.key(f"erased:{digest(sender)}")

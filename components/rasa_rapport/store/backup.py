"""All live state but the lessons, as rows that can be written back into any Redis."""

import re
import time
from collections.abc import Iterator, Sequence
from typing import Any

from redis.client import Pipeline

from rasa_rapport.errors import DataError, located
from rasa_rapport.formats.jsonl import STATE_FIELD
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.store import RATINGS
from rasa_rapport.store.tallies import VOTES

# Each kind of key with its Redis type.
_KINDS = {
    "counts": r"uses|ratings|case_uses|turns|votes:\w+",
    "hash": r"words:rulings",
    "zset": r"inbox:index|inbox:from:\w+",
    "string": r"inbox:(entry|dismissed):[\w:]+",
    "stream": r"words:(situations|hindsights)",
}

StateRow = tuple[str, dict[str, Any]]  # its place, and its fields


def dump_state(connection: Connection) -> Iterator[dict[str, Any]]:
    with connection.client() as client:
        for key in sorted(client.scan_iter(connection.key("*"), count=1000)):
            name = key.removeprefix(connection.key(""))
            value: Any = None
            match _kind(name):
                case "counts" | "hash":
                    value = client.hgetall(key)
                case "zset":
                    value = dict(client.zrange(key, 0, -1, withscores=True))
                case "string":
                    value = client.get(key)
                case "stream":
                    value = dict(client.xrange(key))
            if value:
                lifetime = client.ttl(key)
                ending = {"expires": round(time.time() + lifetime)} if lifetime > 0 else {}
                yield {STATE_FIELD: name, "value": value, **ending}


def restore_state(
    connection: Connection, transaction: "Pipeline[str]", rows: Sequence[StateRow]
) -> None:
    """Queue the writes. Whatever the store already has stays as it is."""
    for place, row in rows:
        with located(place):
            try:
                _restore(connection, transaction, row)
            except (AttributeError, KeyError, TypeError, ValueError) as error:
                raise DataError("The row is not as `rapport export` wrote it.") from error


def _restore(connection: Connection, transaction: "Pipeline[str]", row: dict[str, Any]) -> None:
    key, value = connection.key(row[STATE_FIELD]), row["value"]
    match kind := _kind(row[STATE_FIELD]):
        case "counts" | "hash":
            for field, each in value.items():
                transaction.hsetnx(key, field, int(each) if kind == "counts" else each)
            if row[STATE_FIELD].startswith(f"{VOTES}:"):
                _add_to_sums(connection, transaction, key, value)
        case "zset":
            transaction.zadd(key, {member: float(at) for member, at in value.items()}, nx=True)
        case "string":
            transaction.set(key, value, nx=True)
        case "stream":
            with connection.client() as client:
                is_taken = client.exists(key)  # a stream takes no entries older than its last
            # Redis does not undo a transaction in which one command fails.
            entries = {tuple(map(_whole, id.split("-"))): fields for id, fields in value.items()}
            for (at, number), fields in () if is_taken else sorted(entries.items()):
                transaction.xadd(key, fields, id=f"{max(at, 1)}-{number}")
        case _:
            raise KeyError(key)
    if "expires" in row:
        transaction.expireat(key, _whole(row["expires"]))


def _add_to_sums(
    connection: Connection, transaction: "Pipeline[str]", key: str, votes: dict[str, str]
) -> None:
    """A sum that the store already has is kept, and so lacks the votes that are new to it."""
    sums = connection.key(RATINGS)
    with connection.client() as client:
        for answer, thumb in votes.items():
            if client.hexists(sums, answer) and not client.hexists(key, answer):
                transaction.hincrby(sums, answer, int(thumb))


def _whole(text: str) -> int:
    if not 0 <= (number := int(text)) < 10**15:
        raise ValueError(text)
    return number


def _kind(name: str) -> str | None:
    return next((kind for kind, pattern in _KINDS.items() if re.fullmatch(pattern, name)), None)

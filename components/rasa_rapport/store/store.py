"""Lessons and counts of use in Redis, and the stream that tells workers what changed."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from redis.client import Pipeline

from rasa_rapport.memory.lesson import Lesson
from rasa_rapport.store.connection import FORMAT_VERSION, Connection
from rasa_rapport.text.words import text_key

_LESSONS, _USES = "lessons", "uses"
_STREAM_LENGTH = 10_000
_MESSAGE_ID_SECONDS = 600
_RELATION_SIGN = ":-"  # the paper's notation


@dataclass(frozen=True)
class Use:
    """A structure that a user wrote, and the one that answered it. It holds none of their words."""

    message_id: str
    prompt_ep: str
    answer_ep: str | None = None


@dataclass(frozen=True)
class Position:
    revision: int
    stream_id: str


@dataclass(frozen=True)
class Changes:
    position: Position
    is_everything: bool  # if so, a lesson that is not listed no longer exists
    lessons: dict[str, Lesson]  # by id
    uses: dict[tuple[str, ...], int]  # by a structure, or by a prompt's and an answer's


def lesson_id(prompt: str, after: str) -> str:
    return _digest(f"{text_key(prompt)}\n{text_key(after)}")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


class Store:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._key = connection.key

    def close(self) -> None:
        self._connection.close()

    def teach(self, lessons: Sequence[Lesson]) -> None:
        """Store all of the lessons or none, each in place of its prompt's last one."""
        with self._connection.client() as client, client.pipeline() as transaction:
            for lesson in lessons:
                field = lesson_id(lesson.prompt, lesson.after)
                transaction.hset(self._key(_LESSONS), field, json.dumps(asdict(lesson)))
                self._announce(transaction, _LESSONS, field)
            transaction.execute()

    def count(self, uses: Sequence[Use]) -> None:
        """Add the uses to the weights, once for each message."""
        with self._connection.client() as client, client.pipeline() as transaction:
            for use in uses:
                marker = self._key(f"counted:{_digest(use.message_id)}")
                transaction.set(marker, 1, nx=True, ex=_MESSAGE_ID_SECONDS)
            for use, is_new in zip(uses, transaction.execute(), strict=True):
                for field in _fields(use) if is_new else ():
                    transaction.hincrby(self._key(_USES), field)
                    self._announce(transaction, _USES, field)
            transaction.execute()

    def everything(self) -> Changes:
        with self._connection.client() as client, client.pipeline() as transaction:
            transaction.get(self._key("revision"))
            transaction.xrevrange(self._key("changes"), count=1)
            transaction.hgetall(self._key(_LESSONS))
            transaction.hgetall(self._key(_USES))
            revision, newest, lessons, uses = transaction.execute()
        position = Position(int(revision or 0), newest[0][0] if newest else "0-0")
        return _changes(position, True, lessons, uses)

    def changes_since(self, position: Position, wait_seconds: float) -> Changes:
        """Wait for the next changes. Where the stream cannot tell them, return everything."""
        stream = self._key("changes")
        with self._connection.client() as client, client.pipeline() as transaction:
            client.xread({stream: position.stream_id}, count=1, block=int(wait_seconds * 1000))
            transaction.get(self._key("revision"))
            transaction.xrange(stream, f"({position.stream_id}")
            revision, entries = transaction.execute()
            # The count is off if the stream was trimmed past us, or Redis was restored.
            if int(revision or 0) != position.revision + len(entries):
                return self.everything()
            values: dict[str, dict[str, str]] = {_LESSONS: {}, _USES: {}}
            for table, changed in values.items():
                if fields := list({entry[table] for _, entry in entries if table in entry}):
                    stored = zip(fields, client.hmget(self._key(table), fields), strict=True)
                    changed.update((field, value) for field, value in stored if value)
        newest = entries[-1][0] if entries else position.stream_id
        return _changes(Position(int(revision or 0), newest), False, *values.values())

    def _announce(self, transaction: "Pipeline[str]", table: str, field: str) -> None:
        transaction.setnx(self._key("format"), FORMAT_VERSION)
        transaction.incr(self._key("revision"))
        transaction.xadd(self._key("changes"), {table: field}, maxlen=_STREAM_LENGTH)


def _fields(use: Use) -> list[str]:
    if use.answer_ep is None:
        return [use.prompt_ep]
    return [use.prompt_ep, use.answer_ep, f"{use.prompt_ep}{_RELATION_SIGN}{use.answer_ep}"]


def _changes(
    position: Position, is_everything: bool, lessons: dict[str, str], uses: dict[str, str]
) -> Changes:
    return Changes(
        position,
        is_everything,
        {field: Lesson(**json.loads(value)) for field, value in lessons.items()},
        {tuple(field.split(_RELATION_SIGN)): int(value) for field, value in uses.items()},
    )

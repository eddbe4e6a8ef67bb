"""Lessons and the memory's weights in Redis, and the stream that tells workers what changed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from redis.client import Pipeline

from rasa_rapport.memory.lesson import Lesson
from rasa_rapport.store.connection import Connection

LESSONS, USES, RATINGS = "lessons", "uses", "ratings"
RELATION_SIGN = ":-"  # the paper's notation

_TABLES = (LESSONS, USES, RATINGS)
_STREAM_LENGTH = 10_000
_CHUNK = 1000

Revisions = Mapping[str, Lesson | None]  # by id; None removes


@dataclass(frozen=True)
class Position:
    revision: int
    stream_id: str


@dataclass(frozen=True)
class Changes:
    position: Position
    is_everything: bool  # if so, a lesson that is not listed no longer exists
    lessons: Revisions
    uses: dict[tuple[str, ...], int]  # by a structure, or by a prompt's and an answer's
    ratings: dict[str, int]  # by the digest of an answer


class Store:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._key = connection.key

    def close(self) -> None:
        self.connection.close()

    def lessons(self) -> dict[str, Lesson]:
        with self.connection.client() as client:
            stored = client.hgetall(self._key(LESSONS))
        return {field: Lesson.from_json(each) for field, each in stored.items()}

    def teach(self, lessons: Iterable[Lesson]) -> None:
        """Store all of the lessons or none, each in place of its prompt's last one."""
        with self.connection.transaction() as transaction:
            self.write(transaction, {lesson.id: lesson for lesson in lessons})

    def revise(self, ids: Sequence[str], change: Callable[[dict[str, Lesson]], Revisions]) -> None:
        """Write what `change` makes of those lessons, again if another writer came first."""

        def attempt(transaction: "Pipeline[str]") -> None:
            stored: list[str | None] = transaction.hmget(self._key(LESSONS), ids)  # type: ignore[assignment]
            found = {
                id: Lesson.from_json(each) for id, each in zip(ids, stored, strict=True) if each
            }
            revisions = change(found)
            transaction.multi()
            self.connection.stamp(transaction)
            self.write(transaction, revisions)

        if ids:
            with self.connection.client() as client:
                client.transaction(attempt, self._key(LESSONS))

    def write(self, transaction: "Pipeline[str]", revisions: Revisions) -> None:
        kept = [(field, lesson.to_json()) for field, lesson in revisions.items() if lesson]
        for start in range(0, len(kept), _CHUNK):
            transaction.hset(self._key(LESSONS), mapping=dict(kept[start : start + _CHUNK]))
        if removed := [field for field, lesson in revisions.items() if lesson is None]:
            transaction.hdel(self._key(LESSONS), *removed)
        if len(revisions) > _CHUNK:
            self.announce_everything(transaction)
        else:
            for field in revisions:
                self.announce(transaction, LESSONS, field)

    def announce(self, transaction: "Pipeline[str]", table: str, field: str) -> None:
        transaction.incr(self._key("revision"))
        transaction.xadd(self._key("changes"), {table: field}, maxlen=_STREAM_LENGTH)

    def announce_everything(self, transaction: "Pipeline[str]") -> None:
        """A revision that the stream does not account for makes workers read all again."""
        transaction.incr(self._key("revision"))

    def everything(self) -> Changes:
        with self.connection.client() as client, client.pipeline() as transaction:
            transaction.get(self._key("revision"))
            transaction.xrevrange(self._key("changes"), count=1)
            for table in _TABLES:
                transaction.hgetall(self._key(table))
            revision, newest, *tables = transaction.execute()
        position = Position(int(revision or 0), newest[0][0] if newest else "0-0")
        return _changes(position, True, *tables)

    def changes_since(self, position: Position, wait_seconds: float) -> Changes:
        """Wait for the next changes. Where the stream cannot tell them, return everything."""
        stream = self._key("changes")
        with self.connection.client() as client, client.pipeline() as transaction:
            client.xread({stream: position.stream_id}, count=1, block=int(wait_seconds * 1000))
            transaction.get(self._key("revision"))
            transaction.xrange(stream, f"({position.stream_id}")
            revision, entries = transaction.execute()
            # The count is off if the stream was trimmed past us, or Redis was restored.
            if int(revision or 0) != position.revision + len(entries):
                return self.everything()
            tables = []
            for table in _TABLES:
                fields = list({entry[table] for _, entry in entries if table in entry})
                values = client.hmget(self._key(table), fields) if fields else []
                tables.append(dict(zip(fields, values, strict=True)))
        newest = entries[-1][0] if entries else position.stream_id
        return _changes(Position(int(revision or 0), newest), False, *tables)


def _changes(position: Position, is_everything: bool, *tables: Mapping[str, str | None]) -> Changes:
    lessons, uses, ratings = tables
    return Changes(
        position,
        is_everything,
        {field: Lesson.from_json(value) if value else None for field, value in lessons.items()},
        {tuple(field.split(RELATION_SIGN)): int(value or 0) for field, value in uses.items()},
        {field: int(value or 0) for field, value in ratings.items()},
    )

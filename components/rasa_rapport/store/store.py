"""Lessons and the memory's weights in Redis, and the stream that tells workers what changed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from redis.client import Pipeline

from rasa_rapport.batches import batches
from rasa_rapport.memory.lesson import Lesson
from rasa_rapport.store.connection import Connection

LESSONS, STUDIES, USES, RATINGS = "lessons", "studies", "uses", "ratings"
RELATION_SIGN = ":-"  # the paper's notation
STREAM_LENGTH = 10_000

_CHUNK = 1000
_NO_ENTRY = "0-0"

Revisions = Mapping[str, Lesson | None]  # by id; None removes


@dataclass(frozen=True)
class Position:
    revision: int
    stream_id: str


@dataclass(frozen=True)
class Changes:
    position: Position
    is_everything: bool  # if so, a lesson that is not listed no longer exists
    lessons: Iterable[tuple[str, str | None]]  # ids with their JSON, to be read once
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

    def revise(self, ids: Sequence[str], change: Callable[[dict[str, Lesson]], Revisions]) -> None:
        """Write what `change` makes of those lessons, again if another writer came first."""

        def attempt(transaction: "Pipeline[str]") -> None:
            stored: list[str | None] = transaction.hmget(self._key(LESSONS), ids)  # type: ignore[assignment]
            found = {
                id: Lesson.from_json(each) for id, each in zip(ids, stored, strict=True) if each
            }
            revisions = change(found)
            self.connection.begin(transaction)
            self.write(transaction, revisions)
            transaction.hdel(self._key(STUDIES), *ids)  # they may derive from erased words

        if ids:
            self.connection.watching(attempt, self._key(LESSONS))
            self.connection.await_replicas()

    def write(self, transaction: "Pipeline[str]", revisions: Revisions) -> None:
        kept = ((field, lesson.to_json()) for field, lesson in revisions.items() if lesson)
        for some in batches(kept, _CHUNK):
            transaction.hset(self._key(LESSONS), mapping=dict(some))
        if removed := [field for field, lesson in revisions.items() if lesson is None]:
            transaction.hdel(self._key(LESSONS), *removed)
        if len(revisions) > _CHUNK:
            self.announce_everything(transaction)
        else:
            for field in revisions:
                self.announce(transaction, LESSONS, field)

    def announce(self, transaction: "Pipeline[str]", table: str, field: str) -> None:
        transaction.incr(self._key("revision"))
        transaction.xadd(self._key("changes"), {table: field}, maxlen=STREAM_LENGTH)

    def announce_everything(self, transaction: "Pipeline[str]") -> None:
        """A revision that the stream does not account for makes workers read all again."""
        self.announce(transaction, "everything", "")
        transaction.incr(self._key("revision"))

    def changes_since(self, position: Position | None, wait_seconds: float = 0) -> Changes:
        """What is new, waiting so long for it. Where the stream cannot tell, everything."""
        if position is None:
            return self._everything()
        stream = self._key("changes")
        with self.connection.client() as client, client.pipeline() as transaction:
            if wait_seconds:
                client.xread({stream: position.stream_id}, count=1, block=int(wait_seconds * 1000))
            transaction.get(self._key("revision"))
            transaction.xrange(stream, position.stream_id)
            revision, found = transaction.execute()
            entries = dict(found)
            newest = Position(int(revision or 0), found[-1][0] if found else _NO_ENTRY)
            # Our place is gone, or the count is off, if the stream was trimmed or Redis restored.
            is_placed = entries.pop(position.stream_id, None) or position.stream_id == _NO_ENTRY
            if not is_placed or newest.revision != position.revision + len(entries):
                return self._everything()
            tables = []
            for table in (LESSONS, USES, RATINGS):
                fields = list({entry[table] for entry in entries.values() if table in entry})
                values = client.hmget(self._key(table), fields) if fields else []
                tables.append(zip(fields, values, strict=True))
        return _changes(newest, False, *tables)

    def _everything(self) -> Changes:
        """What changes while it is read comes again after its position."""
        with self.connection.client() as client, client.pipeline() as transaction:
            transaction.get(self._key("revision"))
            transaction.xrevrange(self._key("changes"), count=1)
            revision, newest = transaction.execute()
        position = Position(int(revision or 0), newest[0][0] if newest else _NO_ENTRY)
        return _changes(position, True, *map(self._scan, (LESSONS, USES, RATINGS)))

    def _scan(self, table: str) -> Iterator[tuple[str, str]]:
        with self.connection.client() as client:
            yield from client.hscan_iter(self._key(table), count=_CHUNK)


def _changes(
    position: Position, is_everything: bool, *tables: Iterable[tuple[str, str | None]]
) -> Changes:
    lessons, uses, ratings = tables
    return Changes(
        position,
        is_everything,
        lessons,
        {tuple(field.split(RELATION_SIGN)): int(value or 0) for field, value in uses},
        {field: int(value or 0) for field, value in ratings},
    )

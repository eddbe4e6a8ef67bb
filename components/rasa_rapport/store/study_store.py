"""Lessons' studies in Redis. They are a cache: one that is lost is made again from the text."""

from collections.abc import Callable, Mapping, Sequence

from redis.client import NEVER_DECODE

from rasa_rapport.batches import batches
from rasa_rapport.memory.lesson import Lesson
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.store import LESSONS, STUDIES

_CHUNK = 1000


class StudyStore:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._key = connection, connection.key(STUDIES)

    def current(
        self, lessons: Mapping[str, Lesson], is_current: Callable[[Lesson, bytes], bool]
    ) -> dict[str, bytes]:
        if not lessons:
            return {}
        with self._connection.client() as client:
            found = client.execute_command("HMGET", self._key, *lessons, **{NEVER_DECODE: True})
        pairs = zip(lessons, found, strict=True)
        return {id: stored for id, stored in pairs if stored and is_current(lessons[id], stored)}

    def write(self, studies: Mapping[str, bytes]) -> None:
        for some in batches(studies.items(), _CHUNK):
            with self._connection.transaction() as transaction:
                transaction.hset(self._key, mapping=dict(some))

    def drop_unused(self, ids: Sequence[str] | None = None) -> None:
        """Those that have no lesson, among these or all."""
        lessons = self._connection.key(LESSONS)
        with self._connection.client() as client:
            for some in batches(client.hkeys(self._key) if ids is None else ids, _CHUNK):
                found = client.hmget(lessons, some)
                if unused := [id for id, lesson in zip(some, found, strict=True) if not lesson]:
                    client.hdel(self._key, *unused)

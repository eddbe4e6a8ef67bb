"""The inbox's entries in Redis. Each is a key of its own, so that it expires by itself."""

import json
import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict

from rasa_rapport.inbox.entry import Entry
from rasa_rapport.memory.lesson import Lesson, lesson_id
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.erasures import unerased
from rasa_rapport.store.store import LESSONS

MAX_ENTRIES, MAX_FROM_ONE_SENDER = 5000, 30
ENTRY_SECONDS = 30 * 24 * 3600


class InboxStore:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._key = connection, connection.key
        self._index = self._key("inbox:index")

    def add(self, entries: Sequence[Entry]) -> None:
        """All but dismissed wordings. Past a cap, the oldest entries go."""
        with self._connection.client() as client:
            dismissed = client.mget([self._dismissal_key(each) for each in entries])
        entries = [each for each, found in zip(entries, dismissed, strict=True) if not found]
        entries = unerased(self._connection, entries)
        caps = {self._sender_key(each.sender): MAX_FROM_ONE_SENDER for each in entries}
        with self._connection.transaction() as transaction:
            for each in entries:
                stored = json.dumps(asdict(each))
                transaction.set(self._entry_key(each.id), stored, ex=ENTRY_SECONDS, nx=True)
                for index in (self._index, self._sender_key(each.sender)):
                    transaction.zremrangebyscore(index, 0, time.time() - ENTRY_SECONDS)
                    transaction.zadd(index, {each.id: each.at}, nx=True)
                    transaction.expire(index, ENTRY_SECONDS)
        for index, cap in {**caps, self._index: MAX_ENTRIES}.items():
            with self._connection.client() as client:
                self.remove(client.zrange(index, 0, -cap - 1))

    def entries(self) -> list[Entry]:
        """Oldest first, without the questions that have been taught since."""
        with self._connection.client() as client:
            keys = list(map(self._entry_key, client.zrange(self._index, 0, -1)))
            found = [Entry(**json.loads(e)) for e in (client.mget(keys) if keys else ()) if e]
            ids = [lesson_id(each.text, "") for each in found]
            lessons = client.hmget(self._key(LESSONS), ids) if ids else []
        return [
            each
            for each, stored in zip(found, lessons, strict=True)
            if each.remark or not (stored and Lesson.from_json(stored).answers)
        ]

    def remove(self, ids: Iterable[str]) -> None:
        if ids := list(ids):
            with self._connection.transaction() as transaction:
                for each in ids:
                    transaction.delete(self._entry_key(each))
                    transaction.zrem(self._index, each)
                    transaction.zrem(self._sender_key(each.partition(":")[0]), each)

    def dismiss(self, entries: Sequence[Entry]) -> None:
        """Remove them, and for a while keep the same wordings out."""
        with self._connection.transaction() as transaction:
            for each in entries:
                transaction.set(self._dismissal_key(each), 1, ex=ENTRY_SECONDS)
        self.remove(each.id for each in entries)

    def forget(self, sender: str) -> int:
        with self._connection.client() as client:
            self.remove(ids := client.zrange(self._sender_key(sender), 0, -1))
        return len(ids)

    def _entry_key(self, entry_id: str) -> str:
        return self._key(f"inbox:entry:{entry_id}")

    def _sender_key(self, sender: str) -> str:
        return self._key(f"inbox:from:{sender}")

    def _dismissal_key(self, entry: Entry) -> str:
        return self._key(f"inbox:dismissed:{entry.wording}")

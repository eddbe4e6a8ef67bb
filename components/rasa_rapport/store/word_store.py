"""The owner's rulings on words, and the evidence for new ones, in Redis."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict
from uuid import uuid4

from redis.client import Pipeline

from rasa_rapport.grounding.corpus import Meaning
from rasa_rapport.grounding.live import Ruling, Sighting, word_id
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.erasures import unerased

MAX_SIGHTINGS = 5000  # of each kind
EVIDENCE_SECONDS = 30 * 24 * 3600

# Apart, so that a busy page cannot push out the words that senders have taught for themselves.
SITUATIONS, HINDSIGHTS = "words:situations", "words:hindsights"
_RULINGS, _REVISION = "words:rulings", "words:revision"


class WordStore:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._key = connection.key

    def close(self) -> None:
        self._connection.close()

    def rule(self, *rulings: Ruling) -> None:
        with self._connection.transaction() as transaction:
            self._write(transaction, *rulings)
        self._connection.await_replicas()

    def rule_unless_revised(self, ruling: Ruling, revision: str | None) -> None:
        """For a worker's own approval, which must not undo what the owner has ruled meanwhile."""

        def attempt(transaction: "Pipeline[str]") -> None:
            is_current = str(transaction.get(self._key(_REVISION))) == str(revision)
            self._connection.begin(transaction)
            if is_current:
                self._write(transaction, ruling)

        self._connection.watching(attempt, self._key(_REVISION))

    def _write(self, transaction: "Pipeline[str]", *rulings: Ruling) -> None:
        for each in rulings:
            transaction.hset(self._key(_RULINGS), word_id(each.word), json.dumps(asdict(each)))
        self.announce(transaction)

    def announce(self, transaction: "Pipeline[str]") -> None:
        # Not a count, which could come round to the same number after a restore.
        transaction.set(self._key(_REVISION), uuid4().hex)

    def forget(self, sender: str) -> int:
        found = [
            (self._key(stream), place)
            for stream in (SITUATIONS, HINDSIGHTS)
            for place, sighting in self.sightings(stream, after="0").items()
            if sighting.sender == sender
        ]
        with self._connection.transaction() as transaction:
            for stream, place in found:
                transaction.xdel(stream, place)
            self.announce(transaction)
        return len(found)

    def revision(self) -> str | None:
        with self._connection.client() as client:
            return client.get(self._key(_REVISION))

    def rulings(self) -> dict[str, Ruling]:
        """By `word_id`."""
        with self._connection.client() as client:
            stored = {key: json.loads(e) for key, e in client.hgetall(self._key(_RULINGS)).items()}
        return {
            key: Ruling(**{**each, "meaning": each["meaning"] and Meaning(*each["meaning"])})
            for key, each in stored.items()
        }

    def record(self, sightings: Sequence[Sighting]) -> None:
        with self._connection.transaction() as transaction:
            for sighting in unerased(self._connection, sightings):
                stream = self._key(HINDSIGHTS if sighting.is_hindsight else SITUATIONS)
                entry = {"sighting": json.dumps(asdict(sighting))}
                transaction.xadd(stream, entry, maxlen=MAX_SIGHTINGS, approximate=False)
                transaction.xtrim(stream, minid=_oldest_id(), approximate=False)
                transaction.expire(stream, EVIDENCE_SECONDS)

    def sightings(self, stream: str, after: str | None = None) -> dict[str, Sighting]:
        """Those that have not expired, oldest first, by their place in the stream."""
        with self._connection.client() as client:
            entries = client.xrange(self._key(stream), f"({after}" if after else _oldest_id())
        return {place: _sighting(entry["sighting"]) for place, entry in entries}


def _oldest_id() -> str:
    return str(int(1000 * (time.time() - EVIDENCE_SECONDS)))


def _sighting(stored: str) -> Sighting:
    fields = json.loads(stored)
    meanings = tuple(Meaning(*each) for each in fields["meanings"])
    return Sighting(**{**fields, "words": tuple(fields["words"]), "meanings": meanings})

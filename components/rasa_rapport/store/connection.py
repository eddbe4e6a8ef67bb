"""One bot's way to Redis: `RAPPORT_REDIS_URL`, or else its private server."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

import redis
from redis.client import Pipeline
from redis.sentinel import SentinelConnectionPool

from rasa_rapport.errors import ConfigError, StoreError
from rasa_rapport.store.address import URL_VARIABLE, client_for
from rasa_rapport.store.private_server import PrivateServer, disk_fault

FORMAT_VERSION = 2

Result = TypeVar("Result")

_RASA_PLACEHOLDER_ID = "placeholder_default"
_REPLICA_MILLISECONDS = 1000


def needs_assistant_id() -> bool:
    """Only bots that may share a Redis do."""
    return bool(_url())


def _url() -> str:
    return os.environ.get(URL_VARIABLE, "").strip()


def _await_rewrite(client: "redis.Redis[str]") -> None:
    busy = ("aof_rewrite_in_progress", "aof_rewrite_scheduled")
    while any(map(client.info("persistence").get, busy)):
        time.sleep(0.02)


class Connection:
    """Connects on first use, and again after a fault."""

    def __init__(self, project: Path, assistant_id: str | None) -> None:
        self._project = project
        self._assistant_id = assistant_id
        self._url = _url()
        self._private: PrivateServer | None = None
        self._client: redis.Redis[str] | None = None
        self._format = 0

    def key(self, name: str) -> str:
        # A private server holds one bot, whose data must outlive a change of its id.
        namespace = quote(self._assistant_id or "", safe="") if self._url else "private"
        return f"rapport:{{{namespace}}}:{name}"

    @contextmanager
    def client(self) -> Iterator["redis.Redis[str]"]:
        try:
            yield self._checked_client()
        except (redis.RedisError, OSError) as error:
            self._client = None
            where = f"The Redis at {URL_VARIABLE}" if self._url else "The private Redis"
            raise StoreError(f"{where} failed: {self._cause(error)}") from None

    @contextmanager
    def transaction(self) -> Iterator["Pipeline[str]"]:
        """Writes that take effect together at the end, or not at all."""
        with self.client() as client, client.pipeline() as transaction:
            self.begin(transaction)
            yield transaction
            transaction.execute()

    def watching(self, attempt: Callable[["Pipeline[str]"], Result], *keys: str) -> Result:
        """Run `attempt`, which reads, calls `begin` and writes, until no one else comes between."""
        with self.client() as client:
            result: Result = client.transaction(attempt, *keys, value_from_callable=True)
        return result

    def begin(self, transaction: "Pipeline[str]") -> None:
        transaction.multi()
        if self._format < FORMAT_VERSION:
            transaction.set(self.key("format"), FORMAT_VERSION)

    def await_replicas(self) -> None:
        """Give the last write time to reach the servers that a Sentinel may fail over to."""
        client = self._client
        if client and isinstance(client.connection_pool, SentinelConnectionPool):
            with self.client():
                client.wait(client.info("replication")["connected_slaves"], _REPLICA_MILLISECONDS)

    def scrub(self) -> None:
        """Have the private server rewrite its file, which still holds what has been deleted."""
        with self.client() as client:
            if self._private:
                _await_rewrite(client)
                client.bgrewriteaof()
                _await_rewrite(client)

    def close(self) -> None:
        if self._client:
            self._client.connection_pool.disconnect()
        if self._private:
            self._private.close()
        self._client = self._private = None

    def _checked_client(self) -> "redis.Redis[str]":
        """The format is read each time, as a newer release may have written since."""
        if client := self._client:
            with suppress(redis.ConnectionError):  # it may have restarted
                return self._check_format(client)
        self._client = client = self._connect()
        return self._check_format(client)

    def _check_format(self, client: "redis.Redis[str]") -> "redis.Redis[str]":
        self._format = int(client.get(self.key("format")) or 0)
        if self._format > FORMAT_VERSION:
            raise StoreError(
                f"The bot's data in Redis has format {self._format}, and this Rapport reads up to "
                f"{FORMAT_VERSION}. Upgrade rasa-rapport."
            )
        return client

    def _connect(self) -> "redis.Redis[str]":
        if not self._url:
            self._private = self._private or PrivateServer(self._project)
            return client_for(self._private.url())
        if self._assistant_id in (None, _RASA_PLACEHOLDER_ID):
            raise ConfigError(
                "Bots that share a Redis are told apart by `assistant_id`. Set it in config.yml."
            )
        return client_for(self._url)

    def _cause(self, error: Exception) -> str:
        if isinstance(error, redis.OutOfMemoryError):  # type: ignore[attr-defined]
            return "It is at its memory limit, and stored nothing. Raise its `maxmemory`."
        # redis-py quotes a transaction's command, which may hold a user's words.
        cause = str(error).rpartition("of pipeline caused error: ")[2]
        return cause if self._url else disk_fault(self._project) or cause

"""One bot's way to Redis: `RAPPORT_REDIS_URL`, or else its private server."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import redis

from rasa_rapport.errors import ConfigError, StoreError
from rasa_rapport.store.private_server import PrivateServer

URL_VARIABLE = "RAPPORT_REDIS_URL"
FORMAT_VERSION = 2

_TIMEOUT_SECONDS = 3
_RASA_PLACEHOLDER_ID = "placeholder_default"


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

    def key(self, name: str) -> str:
        # A private server holds one bot, whose data must outlive a change of its id.
        namespace = quote(self._assistant_id or "", safe="") if self._url else "private"
        return f"rapport:{{{namespace}}}:{name}"

    @contextmanager
    def client(self) -> Iterator["redis.Redis[str]"]:
        try:
            self._client = self._client or self._connect()
            yield self._client
        except (redis.RedisError, OSError) as error:
            self._client = None
            where = f"The Redis at {URL_VARIABLE}" if self._url else "The private Redis"
            raise StoreError(f"{where} failed: {error}") from error

    @contextmanager
    def transaction(self) -> Iterator["redis.client.Pipeline[str]"]:
        """Writes that take effect together at the end, or not at all."""
        with self.client() as client, client.pipeline() as transaction:
            self.stamp(transaction)
            yield transaction
            transaction.execute()

    def stamp(self, transaction: "redis.client.Pipeline[str]") -> None:
        transaction.set(self.key("format"), FORMAT_VERSION)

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

    def _connect(self) -> "redis.Redis[str]":
        if not self._url:
            self._private = self._private or PrivateServer(self._project)
        elif self._assistant_id in (None, _RASA_PLACEHOLDER_ID):
            raise ConfigError(
                "Bots that share a Redis are told apart by `assistant_id`. Set it in config.yml."
            )
        try:
            client = redis.Redis.from_url(
                self._private.url() if self._private else self._url,
                decode_responses=True,
                socket_timeout=_TIMEOUT_SECONDS,
                socket_connect_timeout=_TIMEOUT_SECONDS,
            )
        except ValueError:  # its message may quote the password
            raise ConfigError(
                f"{URL_VARIABLE} must look like redis://[:password@]host:port/0, rediss://... or "
                "unix://..."
            ) from None
        if (version := int(client.get(self.key("format")) or 0)) > FORMAT_VERSION:
            raise StoreError(
                f"The bot's data in Redis has format {version}, and this Rapport reads up to "
                f"{FORMAT_VERSION}. Upgrade rasa-rapport."
            )
        return client

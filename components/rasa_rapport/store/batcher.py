"""Writes to Redis from a thread, so that no turn waits for it."""

import logging
from collections import deque
from collections.abc import Callable
from threading import Event, Lock, Thread
from typing import Generic, TypeVar

from rasa_rapport.errors import RapportError

logger = logging.getLogger(__name__)

Item = TypeVar("Item")

_FLUSH_SECONDS = 0.2
_MAX_WAITING = 10_000


class Batcher(Generic[Item]):
    def __init__(self, write: Callable[[list[Item]], None], close: Callable[[], None]) -> None:
        self._write, self._close = write, close
        self._waiting: deque[Item] = deque(maxlen=_MAX_WAITING)
        self._flushing = Lock()
        self._stopped = Event()
        Thread(target=self._run, name="rapport-writer", daemon=True).start()

    def add(self, item: Item) -> None:
        self._waiting.append(item)

    def stop(self) -> None:
        self._stopped.set()
        self._flush()
        self._close()

    def _run(self) -> None:
        while not self._stopped.wait(_FLUSH_SECONDS):
            self._flush()

    def _flush(self) -> None:
        with self._flushing:
            items = [self._waiting.popleft() for _ in range(len(self._waiting))]
            try:
                if items:
                    self._write(items)
            except RapportError as error:  # the follower reports it, once
                logger.debug("%d records were not written: %s", len(items), error)
            except Exception:  # the thread must go on
                logger.exception("Rapport failed to write %d records.", len(items))

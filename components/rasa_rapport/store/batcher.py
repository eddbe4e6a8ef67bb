"""Writes to Redis from a thread, so that no turn waits for it."""

import logging
from collections import deque
from collections.abc import Callable
from threading import Event, Lock, Thread
from typing import Generic, TypeVar

from rasa_rapport.errors import RapportError

logger = logging.getLogger(__name__)

Item = TypeVar("Item")

_FLUSH_SECONDS, _RETRY_SECONDS = 0.2, 1
_MAX_WAITING = 10_000


class Batcher(Generic[Item]):
    """What Redis did not acknowledge is written again, so a write must be safe to repeat."""

    def __init__(
        self, write: Callable[[list[Item]], None], close: Callable[[], None], at_once: int
    ) -> None:
        self._write, self._close, self._at_once = write, close, at_once
        self._waiting: deque[Item] = deque()
        self._flushing, self._is_failing = Lock(), False
        self._stopped = Event()
        Thread(target=self._run, name="rapport-writer", daemon=True).start()

    def add(self, item: Item) -> None:
        if len(self._waiting) < _MAX_WAITING:
            self._waiting.append(item)

    def stop(self) -> None:
        self._stopped.set()
        self._flush()
        self._close()

    def _run(self) -> None:
        while not self._stopped.wait(_RETRY_SECONDS if self._is_failing else _FLUSH_SECONDS):
            self._flush()

    def _flush(self) -> None:
        with self._flushing:
            while count := min(len(self._waiting), self._at_once):
                items = [self._waiting.popleft() for _ in range(count)]
                try:
                    self._write(items)
                except RapportError as error:
                    self._waiting.extendleft(reversed(items))
                    self._warn(error)
                    return
                except Exception:  # the thread must go on
                    logger.exception("Rapport failed to write %d records.", count)
                self._is_failing = False

    def _warn(self, error: RapportError) -> None:
        if not self._is_failing:
            logger.warning("Rapport will write what it has gathered when it can. %s", error)
        self._is_failing = True

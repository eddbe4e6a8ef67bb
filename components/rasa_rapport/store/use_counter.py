"""Counts uses in Redis from a thread, so that no turn waits for it."""

import logging
from collections import deque
from threading import Event, Lock, Thread

from rasa_rapport.errors import RapportError
from rasa_rapport.store.store import Store, Use

logger = logging.getLogger(__name__)

_FLUSH_SECONDS = 0.2
_MAX_WAITING = 10_000
_MAX_CATEGORIES = 16  # longer structures hardly recur, and would only fill Redis


class UseCounter:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: deque[Use] = deque(maxlen=_MAX_WAITING)
        self._flushing = Lock()
        self._stopped = Event()
        Thread(target=self._run, name="rapport-uses", daemon=True).start()

    def add(self, use: Use) -> None:
        if 0 < len(use.prompt_ep.split()) <= _MAX_CATEGORIES:
            self._waiting.append(use)

    def stop(self) -> None:
        self._stopped.set()
        self._flush()
        self._store.close()

    def _run(self) -> None:
        while not self._stopped.wait(_FLUSH_SECONDS):
            self._flush()

    def _flush(self) -> None:
        with self._flushing:
            uses = [self._waiting.popleft() for _ in range(len(self._waiting))]
            try:
                if uses:
                    self._store.count(uses)
            except RapportError as error:  # the follower reports it, once
                logger.debug("%d uses were not counted: %s", len(uses), error)

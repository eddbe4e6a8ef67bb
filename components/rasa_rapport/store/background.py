"""A step that a thread repeats for as long as a model is loaded, whatever goes wrong."""

import logging
from abc import ABC, abstractmethod
from threading import Event, Thread

from rasa_rapport.errors import RapportError

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5


class Background(ABC):
    pause_seconds = 0.0

    def __init__(self) -> None:
        self._is_failing = False
        self._stopped, self._has_tried = Event(), Event()
        self.is_behind_turns = False

    @property
    def is_stopped(self) -> bool:
        return self._stopped.is_set()

    @abstractmethod
    def catch_up(self) -> None: ...

    @abstractmethod
    def _close(self) -> None: ...

    @abstractmethod
    def _start_over(self) -> None:
        """Forget what a fault may have made untrue."""

    def start(self, patience_seconds: float) -> None:
        """Catch up in a thread from now on, and wait so long at most for the first time."""
        Thread(target=self._run, name=f"rapport-{type(self).__name__}", daemon=True).start()
        self._has_tried.wait(patience_seconds)
        self.is_behind_turns = True

    def stop(self) -> None:
        self._stopped.set()

    def _run(self) -> None:
        while not self.is_stopped:
            self._try_to_catch_up()
            self._has_tried.set()
            self._stopped.wait(_RETRY_SECONDS if self._is_failing else self.pause_seconds)
        self._close()

    def _try_to_catch_up(self) -> None:
        try:
            self.catch_up()
        except Exception as error:  # whatever it is, the bot talks on, and we try again
            if not self._is_failing:
                logger.warning(
                    "Rapport cannot learn live, and answers from what it holds. %s",
                    error,
                    exc_info=not isinstance(error, RapportError),
                )
            self._is_failing = True
            self._start_over()
        else:
            if self._is_failing:
                logger.info("Rapport is learning live again.")
            self._is_failing = False

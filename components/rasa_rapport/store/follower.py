"""Keeps a process's memory current with what Redis holds."""

import json
import logging
import time
from collections import OrderedDict
from contextlib import suppress
from itertools import islice
from operator import itemgetter

from rasa_rapport.batches import batches
from rasa_rapport.collector import release_freed_memory
from rasa_rapport.errors import StoreError
from rasa_rapport.memory.lesson import Lesson, lesson_id
from rasa_rapport.memory.memory import Memory
from rasa_rapport.store.background import Background
from rasa_rapport.store.store import Changes, Position, Store
from rasa_rapport.store.study_store import StudyStore

logger = logging.getLogger(__name__)

_WAIT_SECONDS = 0.5
# Lessons at a time. Once the bot is serving, a pause after each few lets turns have the GIL.
_AT_START, _BETWEEN_TURNS, _PAUSE_SECONDS = 1000, 40, 0.003


class Follower(Background):
    def __init__(self, memory: Memory, store: Store, trained_at: float) -> None:
        super().__init__()
        self._memory, self._trained_at = memory, trained_at
        self._store, self._studies = store, StudyStore(store.connection)
        self._position: Position | None = None
        # By id. A lesson is not kept whole, as the memory has all that is in it.
        self._known: dict[str, tuple[int, str, str]] = {}  # its JSON's hash, prompt and `after`
        self._waiting: OrderedDict[str, str] = OrderedDict()  # its JSON
        self._overruled: dict[str, Lesson] = {}

    def catch_up(self) -> None:
        """Take in everything, or else what is new, waiting a moment for it."""
        self._note(self._store.changes_since(self._position, 0 if self._waiting else _WAIT_SECONDS))
        is_bulk = len(self._waiting) > _AT_START
        while self._waiting and not self.is_stopped:
            self._learn_some()
            self._give_way()
            # A new lesson does not wait for the rest of a large import.
            self._note(self._store.changes_since(self._position))
        if is_bulk:
            release_freed_memory()

    def overruled_lesson(self, prompt: str, after: str = "") -> Lesson | None:
        """The prompt's correction, if a changed file has won over it."""
        return self._overruled.get(lesson_id(prompt, after))

    def _start_over(self) -> None:
        self._position = None

    def _close(self) -> None:
        self._store.close()

    def _note(self, changes: Changes) -> None:
        gone = {*self._known, *self._waiting} if changes.is_everything else set()
        new = []
        for some in batches(changes.lessons, 5 * _BETWEEN_TURNS):
            for key, stored in some:
                (gone.discard if stored else gone.add)(key)
                is_known = key in self._known and self._known[key][0] == hash(stored)
                if stored and (key in self._waiting or not is_known):
                    new.append((_urgency(stored), key, stored))
            self._give_way()
        for key in gone:
            self._waiting.pop(key, None)
            self._unlearn(key)
        for _, key, stored in sorted(new, key=itemgetter(0)):
            self._waiting[key] = stored
            self._waiting.move_to_end(key, last=False)
        self._memory.structures.set_uses(changes.uses, are_all=changes.is_everything)
        ratings = {} if changes.is_everything else self._memory.ratings
        ratings.update(changes.ratings)
        self._memory.ratings, self._position = ratings, changes.position

    def _learn_some(self) -> None:
        count = _BETWEEN_TURNS if self.is_behind_turns else _AT_START
        some = islice(self._waiting.items(), count)
        lessons = {key: Lesson.from_json(stored) for key, stored in some}
        holding = {key: each for key, each in lessons.items() if not self._is_overruled(each)}
        self._memory.teach([*holding.values()], self._studies_of(holding))
        for key, lesson in lessons.items():
            self._overruled.pop(key, None)
            if key not in holding:
                self._unlearn(key)
                self._overruled[key] = lesson
            self._known[key] = (hash(self._waiting.pop(key)), lesson.prompt, lesson.after)
        if not self._waiting:
            self._waiting.clear()  # which frees its table

    def _unlearn(self, key: str) -> None:
        self._overruled.pop(key, None)
        if known := self._known.pop(key, None):
            self._memory.unteach(*known[1:])

    def _is_overruled(self, lesson: Lesson) -> bool:
        if is_overruled := self._memory.overrules(lesson, self._trained_at):
            logger.info(
                "The file's answer to %r changed after it was corrected, so the file wins. "
                "`rapport ask` shows the correction.",
                lesson.prompt,
            )
        return is_overruled

    def _studies_of(self, lessons: dict[str, Lesson]) -> list[bytes]:
        """From Redis. Those that it lacks are made, and left there for other workers."""
        student = self._memory.student
        studies = self._studies.current(lessons, student.is_current)
        if lacking := {key: each for key, each in lessons.items() if key not in studies}:
            made = dict(zip(lacking, student.study([*lacking.values()], threads=1), strict=True))
            studies |= made
            with suppress(StoreError):  # a full Redis can still be followed
                self._studies.write(made)
                self._studies.drop_unused(list(made))  # a lesson may have been erased meanwhile
        return [studies[key] for key in lessons]

    def _give_way(self) -> None:
        if self.is_behind_turns:
            time.sleep(_PAUSE_SECONDS)


def _urgency(stored: str) -> tuple[bool, float]:
    """Corrections come first, as the bot gives the old answer until then; and then the oldest."""
    fields = json.loads(stored)
    return bool(fields["replaces"]), -fields["taught_at"]

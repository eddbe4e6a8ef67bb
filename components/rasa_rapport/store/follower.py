"""Keeps a process's memory current with what Redis holds."""

import logging
import time
from collections import OrderedDict
from contextlib import suppress
from itertools import islice

from rasa_rapport.batches import batches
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
        # By id. Lessons are not kept, as the memory has all that is in them.
        self._seen: dict[str, tuple[int, str, str]] = {}  # a hash of the JSON, prompt and `after`
        self._waiting: OrderedDict[str, Lesson] = OrderedDict()
        self._overruled: dict[str, Lesson] = {}

    def catch_up(self) -> None:
        """Take in everything, or else what is new, waiting a moment for it."""
        self._note(self._store.changes_since(self._position, 0 if self._waiting else _WAIT_SECONDS))
        while self._waiting and not self.is_stopped:
            self._learn_some()
            self._give_way()
            # A new lesson does not wait for the rest of a large import.
            self._note(self._store.changes_since(self._position))

    def overruled_lesson(self, prompt: str, after: str = "") -> Lesson | None:
        """The prompt's correction, if a changed file has won over it."""
        return self._overruled.get(lesson_id(prompt, after))

    def _start_over(self) -> None:
        self._position = None

    def _close(self) -> None:
        self._store.close()

    def _note(self, changes: Changes) -> None:
        gone = set(self._seen) if changes.is_everything else set()
        new = []
        for some in batches(changes.lessons, 5 * _BETWEEN_TURNS):
            for key, stored in some:
                (gone.discard if stored else gone.add)(key)
                if stored and hash(stored) != self._seen.get(key, [None])[0]:
                    new.append((key, hash(stored), Lesson.from_json(stored)))
            self._give_way()
        for key in gone:
            self._drop(key)
        # Corrections come first, as the bot gives the old answer until then.
        new.sort(key=lambda each: (bool(each[2].replaces), -each[2].taught_at))
        for some_new in batches(new, 10 * _BETWEEN_TURNS):
            for key, version, lesson in some_new:
                self._queue(key, version, lesson)
            self._give_way()
        self._memory.structures.set_uses(changes.uses, are_all=changes.is_everything)
        ratings = {} if changes.is_everything else self._memory.ratings
        ratings.update(changes.ratings)
        self._memory.ratings, self._position = ratings, changes.position

    def _queue(self, key: str, version: int, lesson: Lesson) -> None:
        """Ahead of those that are waiting."""
        if self._memory.overrules(lesson, self._trained_at):
            logger.info(
                "The file's answer to %r changed after it was corrected, so the file wins. "
                "`rapport ask` shows the correction.",
                lesson.prompt,
            )
            self._drop(key)
            self._overruled[key] = lesson
        else:
            self._overruled.pop(key, None)
            self._waiting[key] = lesson
            self._waiting.move_to_end(key, last=False)
        self._seen[key] = (version, lesson.prompt, lesson.after)

    def _drop(self, key: str) -> None:
        self._waiting.pop(key, None)
        self._overruled.pop(key, None)
        if seen := self._seen.pop(key, None):
            self._memory.unteach(*seen[1:])

    def _learn_some(self) -> None:
        count, student = _BETWEEN_TURNS if self.is_behind_turns else _AT_START, self._memory.student
        lessons = dict(islice(self._waiting.items(), count))
        studies = {
            key: stored
            for key, stored in zip(lessons, self._studies.read(list(lessons)), strict=True)
            if stored and student.is_current(lessons[key], stored)
        }
        made = {}
        if unstudied := {key: each for key, each in lessons.items() if key not in studies}:
            made = dict(zip(unstudied, student.study([*unstudied.values()], 1), strict=True))
        self._memory.teach([*lessons.values()], [studies.get(key) or made[key] for key in lessons])
        for key in lessons:
            del self._waiting[key]
        if not self._waiting:
            self._waiting.clear()  # which frees its table
        if made:
            with suppress(StoreError):  # a full Redis can still be followed
                self._studies.write(made)
                self._studies.drop_unused(list(made))  # a lesson may have been erased meanwhile

    def _give_way(self) -> None:
        if self.is_behind_turns:
            time.sleep(_PAUSE_SECONDS)

"""Keeps a process's memory current with what Redis holds."""

import logging

from rasa_rapport.memory.lesson import Lesson, lesson_id
from rasa_rapport.memory.memory import Memory
from rasa_rapport.store.background import Background
from rasa_rapport.store.store import Changes, Position, Store

logger = logging.getLogger(__name__)

_WAIT_SECONDS = 0.5


class Follower(Background):
    def __init__(self, memory: Memory, store: Store, trained_at: float) -> None:
        super().__init__()
        self._memory = memory
        self._store = store
        self._trained_at = trained_at
        self._position: Position | None = None
        self._lessons: dict[str, Lesson] = {}

    def catch_up(self) -> None:
        """Take in everything, or else wait a moment for what is new."""
        if self._position is None:
            self._apply(self._store.everything())
        else:
            self._apply(self._store.changes_since(self._position, _WAIT_SECONDS))

    def overruled_lesson(self, prompt: str, after: str = "") -> Lesson | None:
        """The prompt's correction, if a changed file has won over it."""
        lesson = self._lessons.get(lesson_id(prompt, after))
        return lesson if lesson and self._is_overruled(lesson) else None

    def _start_over(self) -> None:
        self._position = None

    def _close(self) -> None:
        self._store.close()

    def _apply(self, changes: Changes) -> None:
        lessons = changes.lessons
        if changes.is_everything:
            lessons = {**dict.fromkeys(self._lessons), **lessons}
            self._memory.structures.forget_uses()
        new = []
        for key, lesson in lessons.items():
            if lesson == (known := self._lessons.get(key)):
                continue
            if lesson and not self._is_overruled(lesson):
                new.append(lesson)
            elif known:
                self._memory.unteach(known.prompt, known.after)
        self._memory.teach(sorted(new, key=lambda each: each.taught_at))
        for key, lesson in lessons.items():
            if lesson:
                self._lessons[key] = lesson
            else:
                self._lessons.pop(key, None)
        for structures, uses in changes.uses.items():
            self._memory.structures.set_uses(structures, uses)
        ratings = {} if changes.is_everything else self._memory.ratings
        ratings.update(changes.ratings)
        self._memory.ratings, self._position = ratings, changes.position

    def _is_overruled(self, lesson: Lesson) -> bool:
        if is_overruled := self._memory.overrules(lesson, self._trained_at):
            logger.info(
                "The file's answer to %r changed after it was corrected, so the file wins. "
                "`rapport ask` shows the correction.",
                lesson.prompt,
            )
        return is_overruled

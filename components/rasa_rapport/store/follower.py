"""Keeps a process's memory current with what Redis holds."""

import logging

from rasa_rapport.memory.lesson import Lesson
from rasa_rapport.memory.memory import Memory
from rasa_rapport.store.background import Background
from rasa_rapport.store.store import Changes, Position, Store, lesson_id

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
        if changes.is_everything:
            for gone in self._lessons.keys() - changes.lessons.keys():
                lesson = self._lessons.pop(gone)
                self._memory.unteach(lesson.prompt, lesson.after)
            self._memory.structures.forget_uses()
        new = [each for key, each in changes.lessons.items() if each != self._lessons.get(key)]
        cases = []
        for lesson in sorted(new, key=lambda each: each.taught_at):
            if self._is_overruled(lesson):
                logger.info(
                    "The file's answer to %r changed after it was corrected, so the file wins. "
                    "`rapport ask` shows the correction.",
                    lesson.prompt,
                )
            else:
                cases.append(lesson.as_case())
        if cases:
            self._memory.teach(cases)
        self._lessons.update(changes.lessons)
        for structures, uses in changes.uses.items():
            self._memory.structures.set_uses(structures, uses)
        self._position = changes.position

    def _is_overruled(self, lesson: Lesson) -> bool:
        return lesson.is_overruled(self._memory.trained_answers(lesson), self._trained_at)

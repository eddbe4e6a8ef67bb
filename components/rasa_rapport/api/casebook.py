"""The memory as its owner sees it: the trained cases, with the lessons laid over them."""

import shlex
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from rasa_rapport.errors import DataError
from rasa_rapport.memory.case import Case, check_response
from rasa_rapport.memory.lesson import Answer, Lesson, lesson_id
from rasa_rapport.memory.trained import About
from rasa_rapport.store.store import Revisions, Store
from rasa_rapport.text.words import text_key

# From a prompt's lesson, or the one that would say what its files do, to what it should be.
Change = Callable[[Lesson], Lesson]


class Casebook:
    def __init__(self, trained: Iterable[Case], about: About, store: Store) -> None:
        self.about, self.store = about, store
        self.trained: dict[str, list[Case]] = defaultdict(list)  # by the id of a lesson
        for case in trained:
            self.trained[lesson_id(case.prompt, case.after)].append(case)
        self._answers = {case.answer for cases in self.trained.values() for case in cases}

    def holds(self, lesson: Lesson, id: str) -> bool:
        own = [case.answer for case in self.trained.get(id, ())]
        return not lesson.is_overruled(own, self._answers, self.about.trained_at)

    def standing(self, prompt: str, after: str, lessons: Mapping[str, Lesson]) -> Lesson:
        """What the prompt is answered with now, as a lesson that is taught now."""
        key = lesson_id(prompt, after)
        trained = self.trained.get(key, [])
        replaces = [case.answer for case in trained]
        if key in lessons and self.holds(lessons[key], key):
            return replace(lessons[key], taught_at=time.time(), replaces=replaces)
        answers = [Answer(case.answer, case.source, case.after_prompt) for case in trained]
        return Lesson(
            trained[0].prompt if trained else prompt, answers, time.time(), replaces, after
        )

    def revise(self, changes: Sequence[tuple[str, str, Change]]) -> None:
        """Apply each change to its prompt in its context: all of them, or none."""

        def revisions(stored: dict[str, Lesson]) -> Revisions:
            lessons, touched = dict(stored), []
            for prompt, after, change in changes:
                lesson = change(self.standing(prompt, after, lessons))
                self.check(lesson.as_cases())
                lessons[lesson.id] = lesson
                touched.append(lesson.id)
            return {key: lessons[key].or_nothing() for key in touched}

        self.store.revise([lesson_id(prompt, after) for prompt, after, _ in changes], revisions)

    def check(self, cases: Iterable[Case]) -> None:
        for case in cases:
            check_response(case.answer, self.about.responses)

    def trained_alike(self, prompt: str, after: str) -> list[str]:
        """The other prompts that are trained with this one's answers."""
        own = self.trained.get(lesson_id(prompt, after), [])
        answers = [case.answer for case in own]
        return [
            cases[0].prompt
            for cases in self.trained.values()
            if cases is not own and [case.answer for case in cases] == answers
            if text_key(cases[0].after) == text_key(after)
        ]

    def refuse_follow_up(self, prompt: str) -> None:
        """A general answer to "Why?" would correct nothing, and be said after any turn."""
        key = text_key(prompt)
        same = [c for c, *_ in self.trained.values() if c.after and text_key(c.prompt) == key]
        if same and lesson_id(prompt, "") not in self.trained:
            raise DataError(
                f"{same[0].prompt!r} is trained as a follow-up ({same[0].source}). To correct "
                f"that, add --after {shlex.quote(same[0].after)}; to answer it anywhere else, "
                "--after ''."
            )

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
        self._trained: dict[str, list[Case]] = defaultdict(list)
        for case in trained:
            self._trained[lesson_id(case.prompt, case.after)].append(case)
        self._answers = {case.answer for cases in self._trained.values() for case in cases}

    def cases(self) -> list[tuple[Case, Lesson | None]]:
        """All that the bot can say, each with the lesson that it comes from, if any."""
        lessons = {key: each for key, each in self.store.lessons().items() if self.holds(each)}
        trained = (cases for key, cases in self._trained.items() if key not in lessons)
        in_order = sorted(lessons.values(), key=lambda each: each.taught_at)
        return [
            *((case, None) for cases in trained for case in cases),
            *((case, lesson) for lesson in in_order for case in lesson.as_cases()),
        ]

    def holds(self, lesson: Lesson) -> bool:
        own = [case.answer for case in self._trained.get(lesson.id, ())]
        return not lesson.is_overruled(own, self._answers, self.about.trained_at)

    def standing(self, prompt: str, after: str, lessons: Mapping[str, Lesson]) -> Lesson:
        """What the prompt is answered with now, as a lesson that is taught now."""
        key = lesson_id(prompt, after)
        trained = self._trained.get(key, [])
        replaces = [case.answer for case in trained]
        if key in lessons and self.holds(lessons[key]):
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
        own = self._trained.get(lesson_id(prompt, after), [])
        answers = [case.answer for case in own]
        return [
            cases[0].prompt
            for cases in self._trained.values()
            if cases is not own and [case.answer for case in cases] == answers
            if text_key(cases[0].after) == text_key(after)
        ]

    def refuse_follow_up(self, prompt: str) -> None:
        """A general answer to "Why?" would correct nothing, and be said after any turn."""
        key = text_key(prompt)
        same = [cases[0] for cases in self._trained.values() if text_key(cases[0].prompt) == key]
        if same and all(case.after for case in same):
            raise DataError(
                f"{same[0].prompt!r} is trained as a follow-up ({same[0].source}). To correct "
                f"that, add --after {shlex.quote(same[0].after)}; to answer it anywhere else, "
                "--after ''."
            )

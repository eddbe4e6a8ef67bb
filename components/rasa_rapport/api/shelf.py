"""Every case that the bot can say, kept current from the stream, so that a listing is quick."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from rasa_rapport.api.casebook import Casebook
from rasa_rapport.memory.case import Case
from rasa_rapport.memory.lesson import Lesson, case_id
from rasa_rapport.store.store import Changes, Position
from rasa_rapport.text.words import fold


@dataclass(frozen=True, slots=True)
class Shelved:
    case: Case
    lesson: Lesson | None  # that it comes from
    searched: str


class Shelf:
    def __init__(self, book: Casebook) -> None:
        self.book = book
        self._position: Position | None = None
        # All by the id of a lesson.
        self._trained = {key: _shelved(cases, None) for key, cases in book.trained.items()}
        self._live: dict[str, list[Shelved]] = {}  # oldest first
        self._versions: dict[str, int] = {}

    def refresh(self) -> "Shelf":
        """Reading everything takes a while, so what changed meanwhile is read too."""
        while True:
            self._apply(changes := self.book.store.changes_since(self._position))
            if not changes.is_everything:
                return self

    def search(self, text: str = "", *, newest_first: bool = False) -> list[Shelved]:
        """Those whose prompt, answer or source hold each of the text's words."""
        trained = (each for key, each in self._trained.items() if key not in self._live)
        live = self._live.values()
        groups = chain(reversed(live), trained) if newest_first else chain(trained, live)
        found = list(chain.from_iterable(groups))
        for term in fold(text).split():
            found = [each for each in found if term in each.searched]
        return found

    def find(self, id: str) -> Shelved | None:
        key = self._keys.get(id, "")
        standing = self._live.get(key, self._trained.get(key, []))
        return next((each for each in standing if case_id(each.case) == id), None)

    @cached_property
    def _keys(self) -> dict[str, str]:
        """By the id of a case."""
        return dict(_ids(chain(self._trained.items(), self._live.items())))

    def _apply(self, changes: Changes) -> None:
        stored = dict(changes.lessons)
        if changes.is_everything:
            stored = dict.fromkeys(self._versions) | stored
        new = {}
        for key, each in stored.items():
            if self._versions.pop(key, None) != hash(each):
                self._live.pop(key, None)
                if each and self.book.holds(lesson := Lesson.from_json(each), key):
                    new[key] = lesson
            if each:
                self._versions[key] = hash(each)
        for key, lesson in sorted(new.items(), key=lambda item: item[1].taught_at):
            self._live[key] = _shelved(lesson.as_cases(), lesson)
        if "_keys" in vars(self):
            self._keys.update(_ids((key, self._live[key]) for key in new))
        self._position = changes.position


def _shelved(cases: Iterable[Case], lesson: Lesson | None) -> list[Shelved]:
    return [Shelved(c, lesson, fold(f"{c.prompt} {c.answer} {c.source}")) for c in cases]


def _ids(groups: Iterable[tuple[str, list[Shelved]]]) -> Iterator[tuple[str, str]]:
    return ((case_id(each.case), key) for key, group in groups for each in group)

"""`Rapport`: what the command line does, for programs and custom actions."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rasa_rapport.api import review, transfer
from rasa_rapport.api.casebook import Casebook, Change
from rasa_rapport.api.export import export_rows
from rasa_rapport.api.project import Project
from rasa_rapport.api.shelf import Shelf, Shelved
from rasa_rapport.digests import digest, sender_digest
from rasa_rapport.errors import DataError
from rasa_rapport.inbox.grouping import Group, group_entries
from rasa_rapport.memory.case import Case
from rasa_rapport.memory.lesson import Answer, Lesson, case_id
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.inbox_store import InboxStore
from rasa_rapport.store.store import RATINGS, Store
from rasa_rapport.store.tallies import CASE_USES, OUTCOMES, Tallies

if TYPE_CHECKING:
    from rasa_rapport.api.word_book import WordBook

Place = str | PathLike[str]


@dataclass(frozen=True)
class Remembered:
    """A case: one answer to one prompt."""

    id: str
    prompt: str
    answer: str
    after: str  # what the bot must have just said, or nothing
    source: str
    is_live: bool  # in Redis, and not from a file in data/memory/
    time: float | None  # when it was taught or trained, in seconds since 1970
    uses: int
    rating: int  # the answer's thumbs up, less its thumbs down


@dataclass(frozen=True)
class Page:
    total: int
    cases: list[Remembered]


@dataclass(frozen=True)
class Taught:
    prompts: list[str]
    is_correction: bool
    left_as_trained: list[str]  # other prompts that still have the old answer


@dataclass(frozen=True)
class Stats:
    turns: int
    counts: dict[str, int]  # by outcome
    shares: dict[str, float]
    days: dict[str, dict[str, int]]  # by date, in UTC


class Rapport:
    """A bot's memory, inbox and counts. Keep one for a program's life, or use it with `with`."""

    def __init__(self, project: Place = ".", model: Place | None = None) -> None:
        self._folder, self._model = Path(project), Path(model) if model else None
        self._project = Project(self._folder, self._model)
        self._connect()
        self._book: Casebook | None = None
        self._shelved: Shelf | None = None
        self._words: WordBook | None = None

    def __enter__(self) -> "Rapport":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._store.close()

    def teach(
        self, prompt: str, answer: str, *, after: str | None = None, alike: bool = False
    ) -> Taught:
        """Replace the prompt's answers; with `alike`, those of its trained rewordings too."""
        case, book = (
            Case(prompt.strip(), answer.strip(), after=(after or "").strip()),
            self._cases(),
        )
        if after is None:
            book.refuse_follow_up(case.prompt)
        trained = book.standing(case.prompt, case.after, {}).replaces
        others = book.trained_alike(case.prompt, case.after) if trained else []
        prompts = [case.prompt, *others] if alike else [case.prompt]
        taught = partial(replace, answers=[Answer(case.answer)])
        book.revise([(each, case.after, taught) for each in prompts])
        return Taught(prompts, bool(trained), [] if alike or trained == [case.answer] else others)

    def cases(self, search: str = "") -> list[Remembered]:
        """Those whose prompt, answer or source hold each of the search's words."""
        return self._described(self._shelf().search(search))

    def page(self, search: str = "", *, start: int = 0, count: int = 50) -> Page:
        """Some of `cases`: the live ones newest first, and then the trained."""
        found = self._shelf().search(search, newest_first=True)
        return Page(len(found), self._described(found[start : start + count]))

    def case(self, id: str) -> Remembered:
        return self._described([self._find(id)])[0]

    def edit(
        self, id: str, *, answer: str | None = None, prompt: str | None = None, alike: bool = False
    ) -> list[str]:
        """Change a case; with `alike`, its answer wherever that is given. Returns the new ids."""
        chosen = self._find(id)
        if answer is None and (prompt is None or alike):
            raise DataError("Give the new answer, or for one case, the new prompt.")
        text = chosen.case.answer if answer is None else answer.strip()
        changes: list[tuple[str, str, Change]] = []
        ids = []
        for each in self._alike(chosen) if alike else [chosen]:
            old = each.case
            wording = prompt.strip() if prompt is not None and old == chosen.case else old.prompt
            ids.append(case_id(Case(wording, text, after=old.after)))
            # Words that are kept stay those of whoever said them.
            had = (each.lesson or self._cases().standing(old.prompt, old.after, {})).answers
            new = next((one for one in had if one.text == text), Answer(text))
            changes.append((old.prompt, old.after, partial(_without, old.answer)))
            changes.append((wording, old.after, partial(_with, new, wording != old.prompt)))
        self._cases().revise(changes)
        return ids

    def remove(self, id: str, *, alike: bool = False) -> list[Remembered]:
        """Remove a case; with `alike`, all that have its answer. A trained one is hidden."""
        cases = self._described(self._alike(self._find(id)) if alike else [self._find(id)])
        self._cases().revise([(c.prompt, c.after, partial(_without, c.answer)) for c in cases])
        return cases

    def import_files(self, *places: Place, progress: bool = False) -> transfer.Imported:
        """All of the files, or none. Each prompt in them gets the answers that they give it."""
        book, paths = self._cases(), list(map(Path, places))
        return transfer.import_files(book, self._project, paths, progress=progress)

    def export(self, *, trained_too: bool = False) -> Iterator[dict[str, Any]]:
        """Rows that, saved as JSON Lines, `import_files` restores."""
        return export_rows(self._cases(), trained_too=trained_too)

    def inbox(self) -> list[Group]:
        return [group for group, _ in group_entries(self._inbox.entries())]

    def numbers_of(self, group_id: str, wordings: Collection[str]) -> list[int]:
        """For `only`: where the wordings now stand in their group."""
        present = review.find_group(self._inbox, group_id)[0].wordings
        if numbers := [n for n, each in enumerate(present, start=1) if each in wordings]:
            return numbers
        raise DataError("Choose at least one wording that is still in the group.")

    def answer(self, group_id: str, answer: str, *, only: Collection[int] = ()) -> list[str]:
        """Teach the answer to the group's wordings, or to its remark. Returns the prompts."""
        group, entries = review.find_group(self._inbox, group_id)
        entries = review.chosen(entries, only)
        if group.remark:
            review.add_reply(
                self._cases(), group.remark, Answer(answer.strip(), review.INBOX_SOURCE)
            )
        else:
            review.teach_wordings(self._cases(), entries, answer.strip())
        self._inbox.remove(each.id for each in entries)
        return [group.remark] if group.remark else list(dict.fromkeys(e.text for e in entries))

    def approve(self, group_id: str, *, wording: int = 1) -> tuple[str, str]:
        """Let the bot give a user's reply when it hears its own remark. Returns the two."""
        group, entries = review.find_group(self._inbox, group_id)
        if not group.remark:
            raise DataError(f"The group '{group_id}' is a question, and needs an answer.")
        answer = review.as_answer(review.chosen(entries, [wording]))
        review.add_reply(self._cases(), group.remark, answer)
        self._inbox.remove(each.id for each in entries)
        return group.remark, answer.text

    def dismiss(self, group_id: str, *, only: Collection[int] = ()) -> None:
        self._inbox.dismiss(review.chosen(review.find_group(self._inbox, group_id)[1], only))

    def rate(self, answer: str, *, up: bool, sender: str) -> None:
        """A sender's thumb on an answer, given as its text or as its response's name."""
        self._tallies.vote(sender_digest(sender), answer.strip(), 1 if up else -1)

    def forget(self, sender: str) -> review.Forgotten:
        return review.forget(self._store, sender_digest(sender))

    def stats(self) -> Stats:
        days = self._tallies.turns_by_day()
        total: Counter[str] = sum(days.values(), Counter())
        return Stats(
            turns=total.total(),
            counts={each: total[each] for each in OUTCOMES},
            shares={each: total[each] / max(total.total(), 1) for each in OUTCOMES},
            days={day: {each: counts[each] for each in OUTCOMES} for day, counts in days.items()},
        )

    def lexicon(self) -> "WordBook":
        """The grounder's words and proposals."""
        from rasa_rapport.api.word_book import WordBook, trained_lexicon  # slow to import
        from rasa_rapport.store.word_store import WordStore

        self._notice_new_model()
        if self._words is None:
            lexicon = trained_lexicon(self._folder, self._model)[0]
            self._words = WordBook(lexicon, WordStore(self._store.connection))
        return self._words

    def _find(self, id: str) -> Shelved:
        if found := self._shelf().find(id):
            return found
        raise DataError(f"The memory has no case '{id}'. It may have been changed: search again.")

    def _alike(self, like: Shelved) -> list[Shelved]:
        same = (each for each in self._shelf().search() if each.case.answer == like.case.answer)
        return [like, *(each for each in same if each.case != like.case)]

    def _described(self, found: Sequence[Shelved]) -> list[Remembered]:
        ids = [case_id(each.case) for each in found]
        uses = self._tallies.values(CASE_USES, ids)
        ratings = self._tallies.values(RATINGS, [digest(each.case.answer) for each in found])
        return [
            Remembered(
                id=id,
                prompt=each.case.prompt,
                answer=each.case.answer,
                after=each.case.after,
                source=each.case.source,
                is_live=each.lesson is not None,
                time=each.lesson.taught_at
                if each.lesson
                else self._project.about.trained_at or None,
                uses=its_uses,
                rating=rating,
            )
            for each, id, its_uses, rating in zip(found, ids, uses, ratings, strict=True)
        ]

    def _shelf(self) -> Shelf:
        book = self._cases()
        if self._shelved is None or self._shelved.book is not book:
            self._shelved = Shelf(book)
        return self._shelved.refresh()

    def _cases(self) -> Casebook:
        self._notice_new_model()
        if self._book is None or not self._project.is_trained:
            self._book = Casebook(self._project.cases(), self._project.about, self._store)
        return self._book

    def _notice_new_model(self) -> None:
        if self._project.is_outdated():
            before = self._project.about.assistant_id
            self._project, self._book, self._words = Project(self._folder, self._model), None, None
            if self._project.about.assistant_id != before:
                self.close()
                self._connect()

    def _connect(self) -> None:
        self._store = Store(Connection(self._folder, self._project.about.assistant_id))
        self._tallies, self._inbox = Tallies(self._store), InboxStore(self._store.connection)


def _without(answer: str, lesson: Lesson) -> Lesson:
    return replace(lesson, answers=[each for each in lesson.answers if each.text != answer])


def _with(answer: Answer, is_owners_prompt: bool, lesson: Lesson) -> Lesson:
    answers = [*_without(answer.text, lesson).answers, answer]
    return replace(lesson, answers=answers, senders=() if is_owners_prompt else lesson.senders)

"""Import files into the live memory."""

import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from rasa_rapport.api.casebook import Casebook
from rasa_rapport.api.export import HIDDEN, hiding, with_history
from rasa_rapport.api.project import Project
from rasa_rapport.batches import batches
from rasa_rapport.errors import DataError, RapportError, StoreError, located
from rasa_rapport.formats.folders import named_files
from rasa_rapport.formats.jsonl import STATE_FIELD, is_state, read_rows
from rasa_rapport.formats.memory_files import read_cases
from rasa_rapport.formats.retrieval import is_rasa_project, project_files
from rasa_rapport.memory.case import Case
from rasa_rapport.memory.lesson import Answer, Lesson, lesson_id
from rasa_rapport.store.backup import StateRow, restore_state
from rasa_rapport.store.store import Store
from rasa_rapport.store.study_store import StudyStore

_LEFT_TO_WORKERS = 500  # so many take them less time than it takes to load the models here
_STUDIED_AT_ONCE = 5000


@dataclass(frozen=True)
class Imported:
    """Counts of prompts."""

    new: int
    changed: int
    unchanged: int


def import_files(
    book: Casebook, project: Project, places: Sequence[Path], *, progress: bool
) -> Imported:
    paths = [path for place in places for path in _files(place)]
    shown = {"delay": 0.5, "disable": not progress, "unit": " cases", "leave": False}
    cases = _settled(read_cases(paths, watch=lambda each: tqdm(each, "Reading", **shown)), project)
    rows = {
        p: row
        for path in paths
        if path.suffix.lower() == ".jsonl"
        for p, row in read_rows(path)
        if is_state(row) or isinstance(row.get("live"), dict)
    }
    by_prompt = defaultdict(list)
    for case in cases:
        by_prompt[lesson_id(case.prompt, case.after)].append(case)

    stored, lessons, changed = book.store.lessons(), {}, 0
    for key, its in tqdm(by_prompt.items(), "Checking", **{**shown, "unit": " prompts"}):
        old = book.standing(its[0].prompt, its[0].after, stored)
        lesson = _lesson(book, old, its, rows)
        is_exported = its[0].source in rows and key not in stored
        if is_exported or {each.text for each in lesson.answers} != {e.text for e in old.answers}:
            lessons[key] = lesson
            changed += bool(old.answers)
    counts = Imported(len(lessons) - changed, changed, len(by_prompt) - len(lessons))

    state = [(place, row) for place, row in rows.items() if is_state(row)]
    hidden = (hiding(place, row) for place, row in state if row[STATE_FIELD] == HIDDEN)
    lessons |= {lesson.id: lesson for lesson in hidden}
    studies, is_large = StudyStore(book.store.connection), len(lessons) > _LEFT_TO_WORKERS
    try:
        if is_large:
            _study(lessons, project, studies, tqdm(desc="Encoding", total=len(lessons), **shown))
        _write(book.store, lessons, [each for each in state if each[1][STATE_FIELD] != HIDDEN])
    except RapportError:
        with suppress(StoreError):
            studies.drop_unused(list(lessons))  # or they would keep a full Redis full
        raise
    if is_large:
        with suppress(StoreError):
            studies.drop_unused()  # of an import that was killed
    return counts


def _study(
    lessons: dict[str, Lesson], project: Project, studies: StudyStore, progress: "tqdm[Any]"
) -> None:
    """Ahead of the lessons, so that no worker has to. A second try goes on where one ended."""
    from rasa_rapport.api.models import open_student  # loads spaCy

    student = open_student(project)
    with progress:
        for ids in batches(lessons, _STUDIED_AT_ONCE):
            done = studies.current({id: lessons[id] for id in ids}, student.is_current)
            new = {id: lessons[id] for id in ids if id not in done}
            studies.write(dict(zip(new, student.study([*new.values()]), strict=True)))
            progress.update(len(ids))


def _write(store: Store, lessons: dict[str, Lesson], state: Sequence[StateRow]) -> None:
    with store.connection.transaction() as transaction:
        store.write(transaction, lessons)
        if state:
            from rasa_rapport.store.word_store import WordStore  # slow to import

            restore_state(store.connection, transaction, state)
            store.announce_everything(transaction)
            WordStore(store.connection).announce(transaction)
    store.connection.await_replicas()


def _files(place: Path) -> list[Path]:
    if not place.exists():
        raise DataError(f"{place}: There is no such file.")
    files = (
        project_files(place) if place.is_dir() and is_rasa_project(place) else named_files(place)
    )
    if not files:
        raise DataError(f"{place}: The folder has nothing to import.")
    return files


def _settled(cases: list[Case], project: Project) -> list[Case]:
    """As in training, a dialogue's line that stands alone holds after any turn."""
    if not any(case.from_dialogue and case.after for case in cases):
        return cases
    from rasa_rapport.api.models import open_language  # loads spaCy
    from rasa_rapport.memory.context import with_contexts_settled

    return with_contexts_settled(cases, open_language(project.folder, project.about))


def _lesson(
    book: Casebook, old: Lesson, cases: Sequence[Case], rows: dict[str, dict[str, Any]]
) -> Lesson:
    """An exported row brings its history with it."""
    lesson = replace(old, prompt=cases[0].prompt, taught_at=time.time())
    answers: dict[tuple[str, str], Answer] = {}
    for case in cases:
        answer = Answer(case.answer, case.source, case.after_prompt)
        with located(case.source):
            book.check([case])
            if row := rows.get(case.source):
                lesson, answer = with_history(lesson, answer, row)
        answers.setdefault((case.answer, case.after_prompt), answer)
    return replace(lesson, answers=list(answers.values()))

"""The rows of an export: writing them, and reading back what a plain file cannot say."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rasa_rapport.api.casebook import Casebook
from rasa_rapport.errors import DataError
from rasa_rapport.formats.jsonl import STATE_FIELD
from rasa_rapport.memory.case import Case
from rasa_rapport.memory.lesson import Answer, Lesson
from rasa_rapport.store.backup import dump_state

HIDDEN = "hidden"  # the state of a trained prompt whose answers were all removed


def export_rows(book: Casebook, *, trained_too: bool) -> Iterator[dict[str, Any]]:
    lessons = book.store.lessons()
    if trained_too:
        for key, cases in book.trained.items():
            if not (key in lessons and book.holds(lessons[key], key)):
                yield from map(_case_row, cases)
    for key, lesson in sorted(lessons.items(), key=lambda item: item[1].taught_at):
        if not lesson.answers:
            yield {STATE_FIELD: HIDDEN, "value": lesson.to_json()}
        elif not trained_too or book.holds(lesson, key):
            for case, answer in zip(lesson.as_cases(), lesson.answers, strict=True):
                live = {"taught_at": lesson.taught_at, "replaces": lesson.replaces}
                live |= {"prompt_senders": lesson.senders, "answer_senders": answer.senders}
                yield {**_case_row(case), "live": live}
    yield from dump_state(book.store.connection)


def _case_row(case: Case) -> dict[str, Any]:
    names = ("prompt", "answer", "after", "after_prompt", "source")
    return {name: getattr(case, name) for name in names if getattr(case, name)}


def with_history(lesson: Lesson, answer: Answer, row: dict[str, Any]) -> tuple[Lesson, Answer]:
    try:
        live = row["live"]
        replaces, senders, answer_senders = (
            list(map(str, live[name])) for name in ("replaces", "prompt_senders", "answer_senders")
        )
        return (
            replace(lesson, taught_at=float(live["taught_at"]), replaces=replaces, senders=senders),
            replace(answer, source=str(row.get("source", answer.source)), senders=answer_senders),
        )
    except (KeyError, TypeError, ValueError) as error:
        raise DataError('"live" is not as `rapport export` wrote it.') from error


def hiding(place: str, row: dict[str, Any]) -> Lesson:
    try:
        hidden = Lesson.from_json(row["value"])
        replaces, senders = (list(map(str, each)) for each in (hidden.replaces, hidden.senders))
        return Lesson(
            hidden.prompt.strip(),
            [],
            float(hidden.taught_at),
            replaces,
            hidden.after.strip(),
            senders,
        )
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise DataError(f"{place}: The row is not as `rapport export` wrote it.") from error

"""`rapport teach`. It loads no model: each worker encodes the lesson for itself."""

import shlex
import time
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from rasa_rapport.cli.project import Project
from rasa_rapport.errors import DataError
from rasa_rapport.memory.case import Case, check_response
from rasa_rapport.memory.lesson import Lesson
from rasa_rapport.text.words import text_key


def run(options: Namespace) -> None:
    case = Case(options.prompt.strip(), options.answer.strip(), after=(options.after or "").strip())
    with TemporaryDirectory() as scratch:
        project = Project(options.project, options.model, Path(scratch), whole=False)
        cases = project.cases()
    check_response(case.answer, project.about.responses)
    key = text_key(case.prompt)
    if options.after is None:
        _refuse_follow_up([each for each in cases if text_key(each.prompt) == key])
    trained = _trained_answers(cases, case.after)
    replaced = trained.pop(key, (case.prompt, []))[1]
    siblings = [prompt for prompt, answers in trained.values() if answers == replaced]
    prompts = [case.prompt, *siblings] if options.all else [case.prompt]
    lessons = [Lesson(each, case.answer, time.time(), replaced, case.after) for each in prompts]
    with closing(project.store()) as store:
        store.teach(lessons)
    verb = "Corrected" if replaced else "Taught"
    print(f"{verb} {len(prompts)} prompts." if len(prompts) > 1 else f"{verb}.")
    if siblings and not options.all and replaced != [case.answer]:
        print(
            f"The old answer is also trained for {siblings[0]!r} ({len(siblings)} in all). "
            "Add --all to correct those too."
        )


def _refuse_follow_up(cases: list[Case]) -> None:
    """A general answer to "Why?" would correct nothing, and be said after any turn."""
    if cases and all(case.after for case in cases):
        raise DataError(
            f"{cases[0].prompt!r} is trained as a follow-up ({cases[0].source}). To correct that, "
            f"add --after {shlex.quote(cases[0].after)}; to answer it anywhere else, --after ''."
        )


def _trained_answers(cases: list[Case], after: str) -> dict[str, tuple[str, list[str]]]:
    """Each prompt that is trained with this context, and its answers, by the prompt's key."""
    trained: dict[str, tuple[str, list[str]]] = {}
    context = text_key(after)
    for case in cases:
        if (case.after and text_key(case.after)) == context:
            trained.setdefault(text_key(case.prompt), (case.prompt, []))[1].append(case.answer)
    return trained

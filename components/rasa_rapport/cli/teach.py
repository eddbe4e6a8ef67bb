"""`rapport teach`. It loads no model: each worker encodes the lesson for itself."""

import time
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from rasa_rapport.cli.project import Project
from rasa_rapport.memory.case import Case, check_response
from rasa_rapport.memory.lesson import Lesson
from rasa_rapport.text.words import text_key


def run(options: Namespace) -> None:
    case = Case(options.prompt.strip(), options.answer.strip())
    with TemporaryDirectory() as scratch:
        project = Project(options.project, options.model, Path(scratch), whole=False)
        trained = _trained_answers(project.cases())
    check_response(case.answer, project.about.responses)
    key = text_key(case.prompt)
    replaced = trained.pop(key, (case.prompt, []))[1]
    siblings = [prompt for prompt, answers in trained.values() if answers == replaced]
    prompts = [case.prompt, *siblings] if options.all else [case.prompt]
    with closing(project.store()) as store:
        store.teach([Lesson(prompt, case.answer, time.time(), replaced) for prompt in prompts])
    verb = "Corrected" if replaced else "Taught"
    print(f"{verb} {len(prompts)} prompts." if len(prompts) > 1 else f"{verb}.")
    if siblings and not options.all and replaced != [case.answer]:
        print(
            f"The old answer is also trained for {siblings[0]!r} ({len(siblings)} in all). "
            "Add --all to correct those too."
        )


def _trained_answers(cases: list[Case]) -> dict[str, tuple[str, list[str]]]:
    """Each prompt with its answers, by the prompt's key."""
    trained: dict[str, tuple[str, list[str]]] = {}
    for case in cases:
        if not case.after:
            trained.setdefault(text_key(case.prompt), (case.prompt, []))[1].append(case.answer)
    return trained

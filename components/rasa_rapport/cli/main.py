"""The arguments of `rapport`. Each command's module is imported only when it runs."""

import logging
import sys
from argparse import ArgumentParser
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path

from rasa_rapport.errors import RapportError


def main() -> None:
    options = _parser().parse_args()
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("rasa_rapport.text").setLevel(logging.INFO)
    # spaCy imports torch if it can, which takes seconds, and no command needs it.
    sys.modules.setdefault("torch", None)  # type: ignore[arg-type]
    try:
        import_module(f"rasa_rapport.cli.{options.command}").run(options)
    except (RapportError, OSError) as error:
        sys.exit(f"rapport: {error}")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="rapport", description="Teach and question a Rasa bot's memory.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, summary: str) -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    teach = command("teach", "Store an answer, which running bots use within a second.")
    teach.add_argument("prompt", metavar="PROMPT", help="what a user says")
    teach.add_argument("answer", metavar="ANSWER", help="text, or a response's name (utter_...)")
    teach.add_argument(
        "--all", action="store_true", help="also correct the prompts trained with the same answer"
    )

    ask = command("ask", "Show the memory's answer, with its confidence, EP and source.")
    ask.add_argument("text", metavar="TEXT")

    for each in (teach, ask):
        each.add_argument("--after", metavar="TEXT", help="for a follow-up: what the bot just said")
        each.add_argument(
            "--project", type=Path, default=Path(), metavar="DIR", help="the bot's folder (here)"
        )
        each.add_argument(
            "--model", type=Path, metavar="PATH", help="a model, or a folder of them (models/)"
        )

    tasks = command("evaluate", "Score a part of Rapport on test rows.").add_subparsers(
        dest="task", metavar="TASK", required=True
    )
    recall = tasks.add_parser("recall", help="answers from a scratch memory")
    recall.add_argument("--train", type=Path, required=True, metavar="FILE", help="cases to teach")
    recall.add_argument("--encoder", metavar="NAME", help="in place of the language's default")
    recall.add_argument("--structure-only", action="store_true", help="match by EP alone")

    anaphora = tasks.add_parser("anaphora", help="the antecedents of marked anaphors")
    anaphora.add_argument("--train", type=Path, metavar="FILE", help="dialogues to fit on")
    anaphora.add_argument(
        "--without", action="append", default=[], metavar="FACTOR", help="switch a factor off"
    )

    for each in (recall, anaphora):
        each.add_argument("--test", type=Path, required=True, metavar="FILE", help="rows to score")
        each.add_argument("--language", default="en", metavar="CODE", help="en by default")
        each.add_argument("--predictions", type=Path, metavar="OUT", help="write one for each row")

    for each in (ask, recall, anaphora):
        each.add_argument("--json", action="store_true", help="print one JSON object")
    return parser

"""The arguments of `rapport`. Each command's module is imported only when it runs."""

import logging
import sys
from argparse import SUPPRESS, ArgumentParser
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path

from rasa_rapport.emotion import MECHANISMS
from rasa_rapport.errors import RapportError


def main() -> None:
    options = _parser().parse_args()
    options.project = getattr(options, "project", None) or Path()
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("rasa_rapport.text").setLevel(logging.INFO)
    # spaCy imports torch if it can, which takes seconds, and only emotion needs it.
    if options.command != "generate" and getattr(options, "task", None) != "emotion":
        sys.modules.setdefault("torch", None)  # type: ignore[arg-type]
    try:
        import_module(f"rasa_rapport.cli.{options.command}").run(options)
    except (RapportError, OSError) as error:
        sys.exit(f"rapport: {error}")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="rapport", description="Teach and question a Rasa bot.")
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
    ask.add_argument("--json", action="store_true", help="print one JSON object")

    for each in (teach, ask):
        each.add_argument("--after", metavar="TEXT", help="for a follow-up: what the bot just said")
        _add_bot_options(each)

    generate = command("generate", "Show the reply to a feeling, for one or every emotion.")
    generate.add_argument("text", metavar="TEXT")
    generate.add_argument("--emotion", metavar="E", help="only the reply in this emotion")
    generate.add_argument("--language", metavar="CODE", help="use this language's shipped model")
    generate.add_argument("--json", action="store_true", help="print one JSON object")
    _add_bot_options(generate)

    _add_lexicon_actions(command("lexicon", "List the grounder's words, or rule on one."))

    _add_tasks(command("evaluate", "Score a part of Rapport on test rows."))
    return parser


def _add_bot_options(parser: ArgumentParser) -> None:
    parser.add_argument("--project", type=Path, metavar="DIR", help="the bot's folder (here)")
    parser.add_argument("--model", type=Path, metavar="PATH", help="a model, or a folder (models/)")


def _add_lexicon_actions(lexicon: ArgumentParser) -> None:
    actions = lexicon.add_subparsers(dest="action", metavar="ACTION")

    def action(name: str, summary: str, *arguments: str) -> ArgumentParser:
        # With no defaults of its own, it keeps the options that were given before it.
        parser = actions.add_parser(name, help=summary, argument_default=SUPPRESS)
        for argument in arguments:
            parser.add_argument(argument, metavar=argument.upper())
        _add_bot_options(parser)
        return parser

    listing = action("list", "proposals and words, with their evidence (the default)")
    approve = action("approve", "let a proposed word serve everyone", "word")
    approve.add_argument("value", metavar="VALUE", nargs="?", default=None, help="if it is tied")
    action("add", "give a value a word", "word", "entity", "value")
    action("block", "never extract or propose a word", "word")
    action("remove", "undo any of those, and discard the word's evidence", "word")
    _add_bot_options(lexicon)
    for each in (lexicon, listing):
        each.add_argument("--all", action="store_true", help="also list the NLU data's words")
        each.add_argument("--json", action="store_true", help="print one JSON list")


def _add_tasks(evaluate: ArgumentParser) -> None:
    tasks = evaluate.add_subparsers(dest="task", metavar="TASK", required=True)
    recall = tasks.add_parser("recall", help="answers from a scratch memory")
    recall.add_argument("--train", type=Path, required=True, metavar="FILE", help="cases to teach")
    recall.add_argument("--encoder", metavar="NAME", help="in place of the language's default")
    recall.add_argument("--structure-only", action="store_true", help="match by EP alone")

    anaphora = tasks.add_parser("anaphora", help="the antecedents of marked anaphors")
    anaphora.add_argument("--train", type=Path, metavar="FILE", help="dialogues to fit on")
    anaphora.add_argument(
        "--without", action="append", default=[], metavar="FACTOR", help="switch a factor off"
    )

    grounding = tasks.add_parser("grounding", help="words learnt from situations")
    grounding.add_argument("--train", type=Path, required=True, metavar="FILE", help="sentences")
    grounding.add_argument("--lexicon", type=Path, metavar="OUT", help="write the words learnt")
    grounding.add_argument("--gold-lexicon", type=Path, metavar="FILE", help="score the words")
    grounding.add_argument("--method", choices=["joint", "tfidf", "tfidf-length"], default="joint")

    emotion = tasks.add_parser("emotion", help="detected emotions and generated replies")
    emotion.add_argument("--train", type=Path, metavar="FILE", help="a corpus to tune on")
    emotion.add_argument("--from-scratch", action="store_true", help="learn only its replies")
    emotion.add_argument(
        "--without", action="append", default=[], choices=MECHANISMS, help="also from scratch"
    )
    emotion.add_argument("--minutes", type=float, default=8, help="for the ECM at most (8)")

    for each in (recall, anaphora, grounding, emotion):
        each.add_argument(
            "--test",
            type=Path,
            required=each is not grounding,
            metavar="FILE",
            help="rows to score",
        )
        each.add_argument("--language", default="en", metavar="CODE", help="en by default")
        each.add_argument("--predictions", type=Path, metavar="OUT", help="write one for each row")
        each.add_argument("--json", action="store_true", help="print one JSON object")

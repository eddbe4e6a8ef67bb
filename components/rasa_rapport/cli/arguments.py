"""The arguments of `rapport`."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from functools import partial
from pathlib import Path
from typing import Any

from rasa_rapport.emotion import MECHANISMS


def parser() -> ArgumentParser:
    parser = ArgumentParser(prog="rapport", description="Set up, teach and look after a Rasa bot.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, summary: str) -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    init = command("init", "Add Rapport to the Rasa project here, or make a small bot.")
    init.add_argument("--dry-run", action="store_true", help="show the changes, and make none")
    init.add_argument("--project", type=Path, metavar="DIR", help="the bot's folder (here)")
    doctor = command("doctor", "Check Python, the models, the config and Redis.")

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

    imports = command("import", "Teach the cases in files, or restore an export.")
    imports.add_argument("files", metavar="FILE", nargs="+", type=Path, help="or a folder")
    export = command("export", "Print the live state as JSON Lines, or its cases as CSV.")
    export.add_argument("--format", choices=["jsonl", "csv"], default="jsonl")
    export.add_argument("--csv", dest="format", action="store_const", const="csv", help="the same")
    export.add_argument("--all", action="store_true", help="also the cases from data/memory/")
    _add_bot_options(export)

    _add_inbox_actions(command("inbox", "List what the bot could not answer, and act on it."))
    _add_memory_actions(command("memory", "Search, show, edit and remove cases."))
    forget = command("forget", "Erase all that came from one person.")
    forget.add_argument("--sender", required=True, metavar="ID", help="Rasa's sender id")
    stats = command("stats", "Show how turns were answered.")
    for each in (doctor, imports, forget, stats):
        each.add_argument("--json", action="store_true", help="print JSON")
        _add_bot_options(each)

    _add_lexicon_actions(command("lexicon", "List the grounder's words, or rule on one."))

    _add_tasks(command("evaluate", "Score a part of Rapport on test rows."))
    return parser


def _add_bot_options(parser: ArgumentParser) -> None:
    parser.add_argument("--project", type=Path, metavar="DIR", help="the bot's folder (here)")
    parser.add_argument("--model", type=Path, metavar="PATH", help="a model, or a folder (models/)")


def _action(actions: Any, name: str, summary: str, *arguments: str) -> ArgumentParser:
    # With no defaults of its own, it keeps the options that were given before it.
    parser: ArgumentParser = actions.add_parser(name, help=summary, argument_default=SUPPRESS)
    for argument in arguments:
        parser.add_argument(argument, metavar=argument.upper())
    _add_bot_options(parser)
    return parser


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _add_listing_options(*parsers: ArgumentParser) -> None:
    for each in parsers:
        each.add_argument("--limit", type=_count, metavar="N", help="list at most so many")
        each.add_argument("--json", action="store_true", help="print one JSON list")


def _add_inbox_actions(inbox: ArgumentParser) -> None:
    action = partial(_action, inbox.add_subparsers(dest="action", metavar="ACTION"))
    _add_bot_options(inbox)
    _add_listing_options(inbox, action("list", "the groups, most asked first (the default)"))
    answer = action("answer", "teach an answer to a group's wordings", "id", "answer")
    approve = action("approve", "let the bot say a user's reply", "id")
    approve.add_argument("--wording", type=int, default=1, metavar="N", help="if not the first")
    for each in (answer, action("dismiss", "drop a group", "id")):
        each.add_argument("--only", type=int, nargs="+", default=(), metavar="N", help="wordings")


def _add_memory_actions(memory: ArgumentParser) -> None:
    action = partial(_action, memory.add_subparsers(dest="action", metavar="ACTION"))
    _add_bot_options(memory)
    search = action("search", "the cases that have these words")
    search.add_argument("text", metavar="TEXT", nargs="+")
    _add_listing_options(memory, action("list", "all cases (the default)"), search)
    show = action("show", "a case with its source, time and uses", "id")
    show.add_argument("--json", action="store_true", help="print one JSON object")
    edit = action("edit", "change a case", "id")
    edit.add_argument("--answer", metavar="TEXT", default=None)
    edit.add_argument("--prompt", metavar="TEXT", default=None)
    for each in (edit, action("remove", "remove a case", "id")):
        each.add_argument("--all", action="store_true", help="every case with the same answer")


def _add_lexicon_actions(lexicon: ArgumentParser) -> None:
    action = partial(_action, lexicon.add_subparsers(dest="action", metavar="ACTION"))
    listing = action("list", "proposals and words, with their evidence (the default)")
    approve = action("approve", "let a proposed word serve everyone", "word")
    approve.add_argument("value", metavar="VALUE", nargs="?", default=None, help="if it is tied")
    action("add", "give a value a word", "word", "entity", "value")
    action("block", "never extract or propose a word", "word")
    action("remove", "undo any of those, and discard the word's evidence", "word")
    imports = action("import", "add or block the words in CSV or JSON Lines files")
    imports.add_argument("files", metavar="FILE", nargs="+", type=Path)
    action("export", "print all the words as CSV")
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

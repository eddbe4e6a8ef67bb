"""`rapport lexicon`: see the grounder's words and proposals, and rule on them."""

import json
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from typing import Any

from rasa_rapport.api.archive import archived_files, find_archive
from rasa_rapport.cli.output import print_json, print_table
from rasa_rapport.errors import DataError
from rasa_rapport.grounding.lexicon import Lexicon
from rasa_rapport.grounding.training import LEXICON_FILE, load_lexicon
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.word_book import WordBook
from rasa_rapport.store.word_store import WordStore


def run(options: Namespace) -> None:
    lexicon, assistant_id = _trained(options.project, options.model)
    with closing(WordStore(Connection(options.project, assistant_id))) as store:
        book = WordBook(lexicon, store)
        if options.action in (None, "list"):
            entries = [each for each in book.entries() if options.all or each["state"] != "nlu"]
            (print_json if options.json else _list)(entries)
            return
        word = options.word.strip()
        if options.action == "approve":
            ruling = book.approve(word, options.value)
        elif options.action == "add":
            ruling = book.add(word, options.entity, options.value)
        else:
            ruling = book.block(word) if options.action == "block" else book.remove(word)
    meaning = " for {} = {}".format(*ruling.meaning) if ruling.meaning else ""
    is_unblocked = ruling.state == "removed" and lexicon.has(ruling.word)
    print(f"{'Unblocked' if is_unblocked else ruling.state.capitalize()} {ruling.word!r}{meaning}.")


def _trained(project: Path, model: Path | None) -> tuple[Lexicon, str | None]:
    lexicon = assistant_id = None
    if archive := find_archive(project, model):
        with archived_files(archive) as files:
            for path, content in files:
                if path.name == LEXICON_FILE and "LexicalGrounder" in path.parent.name:
                    lexicon = load_lexicon(content.read())
                elif path.name == "metadata.json" and len(path.parts) == 1:
                    assistant_id = json.load(content).get("assistant_id")
    if lexicon is None:
        raise DataError(
            f"{archive or project.resolve()} has no model with a lexicon. Add "
            "rasa_rapport.LexicalGrounder to config.yml and run `rasa train`."
        )
    return lexicon, assistant_id and str(assistant_id)


def _list(entries: list[dict[str, Any]]) -> None:
    if not entries:
        print("No words have been learnt or proposed yet.")
        return
    rows = [("STATE", "WORD", "MEANING", "EVIDENCE")] + [
        (
            e["state"],
            e["word"],
            f"{e['entity']} = {e['value']}" if e["entity"] else "",
            e["evidence"],
        )
        for e in entries
    ]
    print_table(*rows)

"""`rapport lexicon`: see the grounder's words and proposals, and rule on them."""

import sys
from argparse import Namespace
from contextlib import closing
from typing import Any

from rasa_rapport.api.word_book import WordBook, trained_lexicon
from rasa_rapport.cli.output import counted, print_json, print_table
from rasa_rapport.formats.tables import write_csv
from rasa_rapport.formats.word_lists import COLUMNS
from rasa_rapport.grounding.lexicon import Lexicon
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.word_store import WordStore


def run(options: Namespace) -> None:
    lexicon, assistant_id = trained_lexicon(options.project, options.model)
    with closing(WordStore(Connection(options.project, assistant_id))) as store:
        book = WordBook(lexicon, store)
        if options.action in (None, "list"):
            entries = [each for each in book.entries() if options.all or each["state"] != "nlu"]
            (print_json if options.json else _list)(entries)
        elif options.action == "export":
            entries = [each for each in book.entries() if not each["evidence"].startswith("unused")]
            write_csv([COLUMNS, *([e[n] or "" for n in COLUMNS] for e in entries)], sys.stdout)
        elif options.action == "import":
            print(f"Imported {counted(book.import_files(*options.files), 'new or changed word')}.")
        else:
            _rule(book, lexicon, options)


def _rule(book: WordBook, lexicon: Lexicon, options: Namespace) -> None:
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

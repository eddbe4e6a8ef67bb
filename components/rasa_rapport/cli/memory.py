"""`rapport memory`: search, show, edit and remove cases."""

import sys
from argparse import Namespace

from rasa_rapport.api.rapport import Page, Rapport, Remembered
from rasa_rapport.cli.output import counted, print_json, print_table, shortened, when


def run(options: Namespace) -> None:
    is_json, alike = getattr(options, "json", False), getattr(options, "all", False)
    with Rapport(options.project, options.model) as bot:
        if options.action == "show":
            (print_json if is_json else _show)(bot.case(options.id))
        elif options.action == "edit":
            ids = bot.edit(options.id, answer=options.answer, prompt=options.prompt, alike=alike)
            print(f"Changed {len(ids)} cases." if len(ids) > 1 else f"The case is now {ids[0]}.")
        elif options.action == "remove":
            cases = bot.remove(options.id, alike=alike)
            print(f"Removed {counted(len(cases), 'case')} with the answer {cases[0].answer!r}.")
        else:
            search = " ".join(getattr(options, "text", ()))
            page = bot.page(search, count=options.limit or (sys.maxsize if is_json else 50))
            print_json(page.cases) if is_json else _list(page)


def _list(page: Page) -> None:
    if not page.cases:
        print("No cases were found.")
        return
    rows = [(c.id, shortened(c.prompt), shortened(c.answer), c.uses, c.source) for c in page.cases]
    print_table(("ID", "PROMPT", "ANSWER", "USES", "SOURCE"), *rows)
    if page.total > len(rows):
        print(f"These are {len(rows)} of {page.total:,}. Search, or raise --limit.")


def _show(case: Remembered) -> None:
    print_table(
        ("prompt", case.prompt),
        *[("after", case.after)] * bool(case.after),
        ("answer", case.answer),
        ("source", case.source),
        ("taught" if case.is_live else "trained", when(case.time) if case.time else "not yet"),
        ("uses", case.uses),
        ("thumbs", f"{case.rating:+}"),
    )

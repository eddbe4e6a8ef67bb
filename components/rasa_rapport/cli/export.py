"""`rapport export`."""

import sys
from argparse import Namespace

from rasa_rapport.api.rapport import Rapport
from rasa_rapport.cli.output import print_json
from rasa_rapport.formats.tables import write_csv

_COLUMNS = ("prompt", "answer", "after", "source")


def run(options: Namespace) -> None:
    with Rapport(options.project, options.model) as bot:
        if options.format == "csv":
            cases = [each for each in bot.cases() if each.is_live or options.all]
            write_csv(
                [_COLUMNS, *([getattr(c, name) for name in _COLUMNS] for c in cases)], sys.stdout
            )
        else:
            for row in bot.export(trained_too=options.all):
                print_json(row)

"""`rapport import`."""

from argparse import Namespace

from rasa_rapport.api.rapport import Rapport
from rasa_rapport.cli.output import counted, print_json


def run(options: Namespace) -> None:
    with Rapport(options.project, options.model) as bot:
        counts = bot.import_files(*options.files, progress=True)
    if options.json:
        print_json(counts)
    else:
        print(
            f"Imported {counted(counts.new, 'new prompt')}.",
            *[f"{counts.changed:,} now have other answers."] * bool(counts.changed),
            *[f"{counts.unchanged:,} were already there."] * bool(counts.unchanged),
        )

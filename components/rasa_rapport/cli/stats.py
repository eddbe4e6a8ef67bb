"""`rapport stats`."""

from argparse import Namespace

from rasa_rapport.api.rapport import Rapport
from rasa_rapport.cli.output import print_json, print_table

_LABELS = {
    "memory": "answered from memory",
    "generated": "generated",
    "crisis": "crisis reply",
    "declined": "declined",
    "bot": "the bot's own intents",
}


def run(options: Namespace) -> None:
    with Rapport(options.project, options.model) as bot:
        stats = bot.stats()
    if options.json:
        print_json(stats)
    elif not stats.turns:
        print("No turns have been counted yet.")
    else:
        rows = [
            (_LABELS[key], f"{n:,}", f"{stats.shares[key]:.1%}") for key, n in stats.counts.items()
        ]
        print_table((f"turns since {min(stats.days)}", f"{stats.turns:,}", ""), *rows)

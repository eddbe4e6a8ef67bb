"""`rapport forget`."""

from argparse import Namespace

from rasa_rapport.api.rapport import Rapport
from rasa_rapport.cli.output import counted, print_json


def run(options: Namespace) -> None:
    with Rapport(options.project, options.model) as bot:
        erased = bot.forget(options.sender)
    if options.json:
        print_json(erased)
        return
    print(
        f"Erased {counted(erased.inbox_entries, 'inbox entry', 'inbox entries')}, "
        f"{counted(erased.votes, 'vote')}, {counted(erased.word_sightings, 'sighting')} of words "
        f"and {counted(len(erased.cases), 'case')}."
    )
    for prompt, answer in erased.cases:
        print(f"  {prompt!r}: {answer!r}")

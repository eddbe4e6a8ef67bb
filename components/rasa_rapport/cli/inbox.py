"""`rapport inbox`: list the groups, and answer, approve or dismiss one."""

from argparse import Namespace

from rasa_rapport.api.rapport import Rapport
from rasa_rapport.cli.output import counted, print_json, when
from rasa_rapport.inbox.grouping import Group


def run(options: Namespace) -> None:
    with Rapport(options.project, options.model) as bot:
        if options.action == "answer":
            prompts = bot.answer(options.id, options.answer, only=options.only)
            print(f"Taught {counted(len(prompts), 'prompt')}:", *prompts, sep="\n  ")
        elif options.action == "approve":
            remark, reply = bot.approve(options.id, wording=options.wording)
            print(f"The bot may now answer {remark!r} with {reply!r}.")
        elif options.action == "dismiss":
            bot.dismiss(options.id, only=options.only)
            print("Dismissed.")
        elif options.json:
            print_json(bot.inbox()[: options.limit])
        else:
            _list(bot.inbox(), options.limit or 20)


def _list(groups: list[Group], limit: int) -> None:
    for group in groups[:limit]:
        people = counted(group.people, "person", "people")
        did = f"replied to {group.remark!r}" if group.remark else "asked"
        print(f"{group.id}  {people} {did}, last on {when(group.last_seen)}")
        print(*(f"  {n:>2}. {text}" for n, text in enumerate(group.wordings, 1)), sep="\n")
    if len(groups) > limit:
        print(f"These are {limit} of {len(groups):,} groups. Raise --limit for more.")
    hint = "Use `rapport inbox answer ID TEXT`, `approve ID` for a reply, or `dismiss ID`."
    print(hint if groups else "The inbox is empty.")

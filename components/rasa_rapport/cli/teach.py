"""`rapport teach`. It loads no model: a worker encodes the lesson."""

from argparse import Namespace

from rasa_rapport.api.rapport import Rapport


def run(options: Namespace) -> None:
    with Rapport(options.project, options.model) as bot:
        taught = bot.teach(options.prompt, options.answer, after=options.after, alike=options.all)
    verb = "Corrected" if taught.is_correction else "Taught"
    print(f"{verb} {len(taught.prompts)} prompts." if len(taught.prompts) > 1 else f"{verb}.")
    if left := taught.left_as_trained:
        print(
            f"The old answer is also trained for {left[0]!r} ({len(left)} in all). "
            "Add --all to correct those too."
        )

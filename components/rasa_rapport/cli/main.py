"""`rapport`. Each command's module is imported only when it runs."""

import gc
import keyword
import logging
import os
import sys
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path

from rasa_rapport.cli.arguments import parser
from rasa_rapport.errors import RapportError


def main() -> None:
    options = parser().parse_args()
    options.project = getattr(options, "project", None) or Path()
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    gc.set_threshold(100_000)  # at its usual pace, it is a third of the time of a large memory
    logging.basicConfig(format="%(message)s")
    logging.getLogger("rasa_rapport.text").setLevel(logging.INFO)
    # spaCy imports torch if it can, which takes seconds, and only emotion needs it.
    if options.command != "generate" and getattr(options, "task", None) != "emotion":
        sys.modules.setdefault("torch", None)  # type: ignore[arg-type]
    module = options.command + "_" * keyword.iskeyword(options.command)
    try:
        import_module(f"rasa_rapport.cli.{module}").run(options)
        sys.stdout.flush()
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (RapportError, OSError) as error:
        sys.exit(f"rapport: {error}")

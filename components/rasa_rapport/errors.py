"""Errors whose message is written for the bot's owner, and is shown without a traceback."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import islice


class RapportError(Exception):
    """The base of every error that Rapport raises on purpose."""


class ConfigError(RapportError):
    """An option or a piece of `config.yml` is wrong or absent."""


class DataError(RapportError):
    """A file, a model archive or a taught text cannot be used."""


class MissingRequirementError(RapportError):
    """A spaCy model, an encoder or redis-server is not installed."""


class StoreError(RapportError):
    """Redis cannot be reached, or refused a command."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Begin a data error's message with the place, such as "faq.yml:12"."""
    try:
        yield
    except DataError as error:
        raise DataError(f"{place}: {error}") from error


def check_format(part: str, version: int, newest: int) -> None:
    if version > newest:
        raise DataError(
            f"The model's {part} has format {version}, and this Rapport reads up to {newest}. "
            "Upgrade rasa-rapport, or run `rasa train` again."
        )


def did_you_mean(name: str, choices: Collection[str]) -> str:
    if close := get_close_matches(name, choices, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Use one of: {', '.join(islice(choices, 10))}." if choices else "Remove it."

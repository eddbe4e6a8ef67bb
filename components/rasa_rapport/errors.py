"""Errors whose message is written for the bot's owner, and is shown without a traceback."""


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

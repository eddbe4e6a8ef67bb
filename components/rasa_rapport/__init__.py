"""Rapport: an add-on that gives a Rasa bot a memory, anaphora resolution and its users' words."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rasa_rapport.errors import RapportError as RapportError

if TYPE_CHECKING:
    from rasa_rapport.api.rapport import Rapport as Rapport

# Loaded on first use, so that the command line and custom actions do not import Rasa.
_MODULES = {
    "AnaphoraResolver": "plugin.anaphora_resolver",
    "ConsoleChannel": "plugin.console_channel",
    "EPTagger": "plugin.ep_tagger",
    "ERMemoryPolicy": "plugin.policy",
    "LexicalGrounder": "plugin.grounder",
    "Rapport": "api.rapport",
    "RapportImporter": "plugin.importer",
    "ReplyRouter": "plugin.router",
    "SentenceFeaturizer": "plugin.featurizer",
}

__all__ = [*_MODULES, "RapportError"]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

"""Rapport: an add-on that gives a Rasa bot a memory, anaphora resolution and its users' words."""

from importlib import import_module
from typing import Any

# Loaded on first use, so that the command line starts without importing Rasa.
_ADAPTER_MODULES = {
    "AnaphoraResolver": "anaphora_resolver",
    "EPTagger": "ep_tagger",
    "ERMemoryPolicy": "policy",
    "LexicalGrounder": "grounder",
    "RapportImporter": "importer",
    "ReplyRouter": "router",
    "SentenceFeaturizer": "featurizer",
}

__all__ = list(_ADAPTER_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _ADAPTER_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.plugin.{_ADAPTER_MODULES[name]}"), name)

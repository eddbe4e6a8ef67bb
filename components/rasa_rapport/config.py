"""Rapport's part of a bot's `config.yml`: its options, and the pieces that need each other."""

from collections.abc import Collection, Mapping
from dataclasses import asdict
from typing import Any

from rasa_rapport import anaphora, grounding
from rasa_rapport.emotion.settings import FeelingSettings
from rasa_rapport.errors import ConfigError, did_you_mean
from rasa_rapport.memory.settings import Settings
from rasa_rapport.memory.trained import About
from rasa_rapport.text.encoder_files import default_encoder

Config = Mapping[str, Any]

# Each piece's options with their defaults. Where the default is None, the option takes text.
OPTIONS: dict[str, dict[str, Any]] = {
    "RapportImporter": {},
    "EPTagger": {"spacy_model": None, "alias": None},
    "SentenceFeaturizer": {"encoder": None, "mend_typos": False, "alias": None},
    "LexicalGrounder": {
        "threshold": grounding.DEFAULT_THRESHOLD,
        "sentences": "data/grounding",
        "live": True,
        "auto_approve": False,
    },
    "AnaphoraResolver": {
        "threshold": anaphora.DEFAULT_THRESHOLD,
        "dialogues": "data/anaphora",
        "spacy_model": None,
    },
    "ReplyRouter": {
        **asdict(Settings()),
        "encoder": None,
        "open_intents": ["nlu_fallback", "out_of_scope"],
        "inbox": True,
        **asdict(FeelingSettings()),
    },
    "ERMemoryPolicy": {"priority": 0},
}

# What the memory needs: section, class, and how to add it.
_PIECES = [
    ("importers", "RapportImporter", "in place of RasaFileImporter"),
    ("pipeline", "EPTagger", "anywhere before ReplyRouter"),
    ("pipeline", "ReplyRouter", "as the last component"),
    ("policies", "ERMemoryPolicy", "beside RulePolicy"),
    ("policies", "RulePolicy", "as a rule says the memory's replies"),
]

# What the values of an option that is a table are like.
_TABLES: dict[str, Any] = {"reply_emotions": "", "emotion_words": []}

_KINDS = {str: "text", bool: "true or false", float: "a number from 0 to 1", int: "a whole number"}


def missing_piece(name: str) -> ConfigError:
    section, hint = next((section, hint) for section, piece, hint in _PIECES if piece == name)
    full_name = f"rasa_rapport.{name}" if name in OPTIONS else name
    return ConfigError(
        f"Rapport's memory needs {name}. In config.yml, write `- name: {full_name}` "
        f"under `{section}:`, {hint}."
    )


def find_piece(config: Config, section: str, name: str) -> dict[str, Any] | None:
    return next((entry for entry in config.get(section) or () if class_of(entry) == name), None)


def check_options(piece: str, options: Config) -> None:
    """Refuse unknown options and values of the wrong kind. Names that start with "_" are ours."""
    defaults = OPTIONS[piece]
    for name, value in options.items():
        if name == "name" or str(name).startswith("_"):
            continue
        if name not in defaults:
            owner = " or ".join(other for other in OPTIONS if name in OPTIONS[other])
            hint = f"Write it under {owner}." if owner else did_you_mean(str(name), defaults)
            raise ConfigError(f"{piece} has no option '{name}'. {hint}")
        if wanted := _wanted_instead(value, defaults[name], _TABLES.get(name)):
            raise ConfigError(f"{piece}'s option '{name}' must be {wanted}, not {value!r}.")


def check_config(config: Config) -> None:
    for section, name, _ in _PIECES:
        # A subclass of Rasa's policy will do, and its name is all that tells it.
        names = map(class_of, config.get(section) or ())
        if not any(each == name or each.endswith(name) and name not in OPTIONS for each in names):
            raise missing_piece(name)
    if find_piece(config, "importers", "RasaFileImporter"):
        raise ConfigError(
            "In config.yml, remove RasaFileImporter from `importers:`. RapportImporter replaces it."
        )
    pipeline = [class_of(entry) for entry in config["pipeline"]]
    for name in pipeline[pipeline.index("ReplyRouter") + 1 :]:
        if name.endswith(("Classifier", "Extractor")) or name in OPTIONS:
            raise ConfigError(f"In config.yml, move rasa_rapport.ReplyRouter below {name}.")
    for entry in (*config["importers"], *config["pipeline"], *config["policies"]):
        if class_of(entry) in OPTIONS:
            check_options(class_of(entry), entry)


def check_open_intents(config: Config, intents: Collection[str]) -> None:
    router = find_piece(config, "pipeline", "ReplyRouter") or {}
    for name in router.get("open_intents", ()):
        if name not in intents:
            raise ConfigError(
                f"ReplyRouter's open intent '{name}' is not in the domain. "
                + did_you_mean(name, intents)
            )


def describe_bot(config: Config) -> About:
    tagger, featurizer, router = (
        {**OPTIONS[name], **(find_piece(config, "pipeline", name) or {})}
        for name in ("EPTagger", "SentenceFeaturizer", "ReplyRouter")
    )
    language = config.get("language") or "en"
    encoder = router["encoder"] or featurizer["encoder"] or default_encoder(language)
    has_featurizer = find_piece(config, "pipeline", "SentenceFeaturizer") is not None
    if has_featurizer and encoder != (featurizer["encoder"] or default_encoder(language)):
        raise ConfigError(
            "SentenceFeaturizer and ReplyRouter share one encoder. In config.yml, write "
            f"`encoder: {encoder}` under SentenceFeaturizer alone."
        )
    assistant_id = config.get("assistant_id")
    return About(
        assistant_id=str(assistant_id) if assistant_id else None,
        language=language,
        spacy_model=tagger["spacy_model"],
        encoder=encoder,
        settings=Settings(router["threshold"], router["structure_only"]),
    )


def class_of(entry: Config) -> str:
    return str(entry.get("name")).rpartition(".")[2]


def _wanted_instead(value: Any, default: Any, entry: Any = None) -> str | None:
    if isinstance(default, dict):
        entries = value.values() if isinstance(value, dict) else [None]
        fault = next(filter(None, (_wanted_instead(each, entry) for each in entries)), None)
        return fault and f"a table with {fault} for each emotion"
    if default is None:
        return None if value is None or isinstance(value, str) else "text"
    if isinstance(default, list):
        is_names = isinstance(value, list) and all(isinstance(each, str) for each in value)
        return None if is_names else "a list of names"
    if isinstance(default, float):
        fits = isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= 1
    else:
        fits = isinstance(value, type(default))
    return None if fits else _KINDS[type(default)]

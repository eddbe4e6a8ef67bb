"""What the resolver learns from a bot, and how a model archive keeps it."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from rasa_rapport.anaphora.dialogue import Dialogue, Entity, Turn
from rasa_rapport.anaphora.fitting import fit_salience, questions
from rasa_rapport.anaphora.habits import Habits, learn_habits
from rasa_rapport.anaphora.parameters import Parameters, shipped_parameters
from rasa_rapport.anaphora.reader import Reader
from rasa_rapport.anaphora.resolver import Resolver
from rasa_rapport.anaphora.values import KnownValues
from rasa_rapport.errors import check_format
from rasa_rapport.loglinear import Weights
from rasa_rapport.text.language import Language, load_language

FORMAT_VERSION = 1

_FILE = "anaphora.json"
_PENALTY = 1.0  # how firmly a bot's own dialogues are held to the shipped weights


def train_resolver(
    language: Language,
    examples: Iterable[Turn] = (),
    values: KnownValues | None = None,
    dialogues: Sequence[Dialogue] = (),
) -> Resolver:
    reader = Reader(language, values or KnownValues())
    shipped = shipped_parameters(language.code)
    resolver = Resolver(reader, Habits(), shipped)
    resolver.habits = learn_habits(examples, reader, resolver.pointing)
    salience = fit_salience(list(questions(dialogues, resolver)), shipped.salience, _PENALTY)
    resolver.parameters = replace(shipped, salience=salience)
    return resolver


def save_resolver(resolver: Resolver, folder: Path) -> None:
    stored = {
        "format": FORMAT_VERSION,
        "language": resolver.reader.language.code,
        "values": [(name, each.type, each.value) for name, each in resolver.reader.values.names],
        "habits": resolver.habits.as_dict(),
        "salience": resolver.parameters.salience,
        "wording": resolver.parameters.wording,
    }
    (folder / _FILE).write_text(json.dumps(stored))


def load_resolver(folder: Path, spacy_model: str | None) -> Resolver:
    stored = json.loads((folder / _FILE).read_text())
    check_format("resolver", stored["format"], FORMAT_VERSION)
    values = KnownValues((name, Entity(*meaning)) for name, *meaning in stored["values"])
    return Resolver(
        Reader(load_language(stored["language"], spacy_model), values),
        Habits.from_dict(stored["habits"]),
        Parameters(Weights(stored["salience"]), Weights(stored["wording"])),
    )

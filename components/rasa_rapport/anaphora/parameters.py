"""The network's parameters, and those that are shipped."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from rasa_rapport.loglinear import Weights

SHIPPED_FILE = "weights.json"


@dataclass(frozen=True)
class Parameters:
    salience: Weights  # which thing an anaphor means
    wording: Weights  # whether it means any


@cache
def shipped_parameters(language: str) -> Parameters:
    stored = json.loads((files("rasa_rapport.anaphora") / SHIPPED_FILE).read_text("utf-8"))
    return Parameters(Weights(stored["salience"]), Weights(stored["wording"][language]))

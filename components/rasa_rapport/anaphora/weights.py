"""The network's parameters: a weight for each named feature."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

Features = dict[str, float]

SHIPPED_FILE = "weights.json"


class Weights(dict[str, float]):
    def score(self, features: Features) -> float:
        weight = self.get
        return sum(weight(name, 0.0) * value for name, value in features.items())


@dataclass(frozen=True)
class Parameters:
    salience: Weights  # which thing an anaphor means
    wording: Weights  # whether it means any


@cache
def shipped_parameters(language: str) -> Parameters:
    stored = json.loads((files("rasa_rapport.anaphora") / SHIPPED_FILE).read_text("utf-8"))
    return Parameters(Weights(stored["salience"]), Weights(stored["wording"][language]))

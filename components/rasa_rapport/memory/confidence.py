"""Turn evidence into probabilities, with a small network that `make confidence` fits."""

import json
from functools import cache
from importlib.resources import files

import numpy as np

from rasa_rapport.text.encoder import Floats

WEIGHTS_FILE = "confidence.json"


def support(evidence: Floats) -> Floats:
    """For each row of evidence, the log odds of its contender against declining."""
    weights = _weights()
    hidden = np.tanh(evidence @ weights["hidden"] + weights["hidden_bias"])
    odds: Floats = hidden @ weights["output"] + evidence @ weights["direct"] + weights["bias"]
    return odds


def probabilities(log_odds: Floats) -> Floats:
    """Each contender's chance of being right. The remainder is the chance that none is."""
    chances: Floats = np.exp(log_odds - np.logaddexp.reduce(log_odds, initial=0))
    return chances


@cache
def _weights() -> dict[str, Floats]:
    stored = json.loads((files("rasa_rapport.memory") / WEIGHTS_FILE).read_text())
    return {name: np.array(values, dtype=np.float32) for name, values in stored.items()}

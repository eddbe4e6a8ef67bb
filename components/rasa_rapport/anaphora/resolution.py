"""One anaphor's network, with tables generated from its options, and what the network says."""

from collections.abc import Collection, Sequence
from math import exp

import numpy as np

from rasa_rapport.anaphora.anaphors import Anaphor
from rasa_rapport.anaphora.choosing import Option
from rasa_rapport.anaphora.dialogue import MAX_TURNS
from rasa_rapport.anaphora.factors import EVIDENCE, FACTORS, ByFactor
from rasa_rapport.anaphora.network import Floats, Network
from rasa_rapport.anaphora.referents import Referent
from rasa_rapport.loglinear import Weights

_NEAR = 0.25  # of the best candidate's probability, to be tied with it


class Resolution:
    def __init__(
        self,
        anaphor: Anaphor,
        options: Sequence[Option],
        refers: float,
        weights: Weights,
        without: Collection[str] = (),
    ) -> None:
        def score(features: ByFactor, factor: str) -> float:
            return 0.0 if factor in without else weights.score(features.get(factor, {}))

        self.anaphor = anaphor
        # Outcome 0 is nothing.
        outcomes = list(dict.fromkeys(each for option in options for each in option.picks))
        self._columns = {each: column for column, each in enumerate(outcomes, start=1)}
        readings = np.zeros((len(options), len(outcomes) + 1))
        pulls = np.zeros((MAX_TURNS + 2, len(options)))
        by_recency = np.zeros(len(options))
        for state, option in enumerate(options):
            for column in [self._columns[each] for each in option.picks] or [0]:
                readings[state, column] = 1 / max(len(option.picks), 1)
            for age, features in option.candidate.pulls:
                recency = exp(score(features, "recency"))
                by_recency[state] += recency
                pulls[-1 - age, state] += recency * exp(score(features, "position"))
        scores = np.array([[score(o.candidate.evidence, f) for o in options] for f in EVIDENCE])
        likelihoods = np.exp(scores - scores.max(axis=1, keepdims=True))
        evidence = dict(zip(EVIDENCE, likelihoods, strict=True))
        self.network = Network(pulls[pulls.any(axis=1)], evidence, readings, refers)
        self._by_factor: Floats = np.vstack([by_recency, pulls.sum(0) / by_recency, likelihoods])
        posterior = zip(outcomes, self.network.posterior()[1:].tolist(), strict=True)
        self.ranking = sorted(posterior, key=lambda each: -each[1])

    def winner(self, threshold: float) -> Referent | None:
        # Half is never enough, as a tie of two gives that.
        is_clear = self.ranking and self.ranking[0][1] >= threshold and self.ranking[0][1] > 0.5
        return self.ranking[0][0] if is_clear else None

    def tie(self, threshold: float) -> list[Referent]:
        """The leading referents, if it is likely that the anaphor means one of them."""
        near = [each for each in self.ranking if each[1] >= _NEAR * self.ranking[0][1]]
        is_likely = sum(probability for _, probability in near) >= min(threshold, 0.5)
        return [each for each in self._columns if is_likely and each in dict(near)]

    def shares(self, referents: Sequence[Referent]) -> dict[str, list[float]]:
        """How each factor alone would divide its belief among the referents."""
        readings = self.network.readings[:, [self._columns[each] for each in referents]]
        beliefs = self._by_factor @ readings / readings.sum(axis=0)
        beliefs /= beliefs.sum(axis=1, keepdims=True)
        return dict(zip(FACTORS, beliefs.tolist(), strict=True))

"""The dynamic Bayesian network of Lemon, Parikh and Peters, with its tables for one anaphor.

    Focus 0 → Focus 1 → … → Focus T → Referent ← Refers
                               ↓
              activity, situation, number, gender, animacy, type (all observed)

Each turn either keeps the focus or moves it to something that the turn mentions. State 0 is
"something else", which the dialogue has not named.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rasa_rapport.errors import MissingRequirementError

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Network:
    pulls: Floats  # (turns + 1, states): how hard each turn draws the focus. Row 0 is the start.
    evidence: dict[str, Floats]  # by factor, (states,): the likelihood of what the message shows
    readings: Floats  # (states, outcomes): what the anaphor picks, given the focus
    refers: float  # the chance that it picks anything. Outcome 0 is nothing.

    def posterior(self) -> Floats:
        """Over the outcomes. The chain's products cancel, which leaves a sum over the turns."""
        focus = self.pulls.sum(axis=0) * np.prod(list(self.evidence.values()), axis=0)
        found: Floats = self.refers * (focus / focus.sum()) @ self.readings
        found[0] += 1 - self.refers
        return found

    def to_pgmpy(self) -> Any:
        """The same network, unrolled, as pgmpy's own dynamic class cannot vary its tables by turn.

        Query "Referent", with state 1 of each factor as the evidence.
        """
        try:
            from pgmpy.factors.discrete import TabularCPD
            from pgmpy.models import DiscreteBayesianNetwork
        except ImportError as error:
            raise MissingRequirementError(
                "pgmpy is not installed. Get it with: pip install 'pgmpy>=1.0,<1.1' 'pandas<2'"
            ) from error

        model = DiscreteBayesianNetwork()

        def add(name: str, table: Floats, **parents: int) -> None:
            model.add_node(name)
            model.add_edges_from((parent, name) for parent in parents)
            model.add_cpds(TabularCPD(name, len(table), table, [*parents], [*parents.values()]))

        states, outcomes = self.readings.shape
        held = self.pulls[0].sum()
        add("Focus0", self.pulls[0][:, None] / held)
        for turn, pull in enumerate(self.pulls[1:], start=1):
            transition = (held * np.eye(states) + pull[:, None]) / (held + pull.sum())
            add(f"Focus{turn}", transition, **{f"Focus{turn - 1}": states})
            held += pull.sum()
        focus = {f"Focus{len(self.pulls) - 1}": states}
        for factor, likelihood in self.evidence.items():
            add(factor, np.array([1 - likelihood, likelihood]), **focus)
        add("Refers", np.array([[1 - self.refers], [self.refers]]))
        nothing = np.eye(outcomes, 1).repeat(states, axis=1)
        add("Referent", np.hstack([nothing, self.readings.T]), Refers=2, **focus)
        return model

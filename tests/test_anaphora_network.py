"""The sum that serves a turn gives what pgmpy infers from the whole network."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from pgmpy.inference import VariableElimination

from rasa_rapport.anaphora.dialogue import BOT, USER, Entity, Turn
from rasa_rapport.anaphora.factors import EVIDENCE
from rasa_rapport.anaphora.network import Network
from rasa_rapport.anaphora.training import train_resolver
from rasa_rapport.text.language import load_language


def assert_equals_pgmpy(network):
    model = network.to_pgmpy()
    assert model.check_model()
    observed = dict.fromkeys(network.evidence, 1)
    inferred = VariableElimination(model).query(["Referent"], observed, show_progress=False)
    np.testing.assert_allclose(network.posterior(), inferred.values, atol=1e-9)


@st.composite
def networks(draw):
    turns, states, outcomes = (draw(st.integers(1, 6)) for _ in range(3))
    positive = st.floats(0.001, 1)
    pulls = 50 * draw(arrays(float, (turns, states), elements=positive | st.just(0.0)))
    pulls[0, 0] = draw(positive)
    readings = draw(arrays(float, (states, outcomes), elements=positive))
    evidence = {name: draw(arrays(float, states, elements=positive)) for name in EVIDENCE}
    return Network(
        pulls, evidence, readings / readings.sum(1, keepdims=True), draw(st.floats(0, 1))
    )


@settings(max_examples=60, deadline=None, database=None)
@given(networks())
def test_any_tables_give_pgmpys_posterior(network):
    assert_equals_pgmpy(network)


def test_tables_generated_from_a_dialogue_give_pgmpys_posterior():
    resolver = train_resolver(load_language("en"))
    lamps = (Entity("lamp", "Arco", None, 12, 16), Entity("lamp", "Brio", None, 25, 29))
    message = Turn(USER, "send the second one to my sister, and tell her that it is a gift")
    turns = [Turn(USER, "any lamps?"), Turn(BOT, "We have the Arco and the Brio.", None, lamps)]
    resolutions = resolver.resolve([*turns, message], resolver.anaphors(message))
    assert [each.ranking[0][0].antecedent.mention.text for each in resolutions[:2]] == [
        "Brio",
        "my sister",
    ]
    for resolution in resolutions:
        assert_equals_pgmpy(resolution.network)

"""Fit the resolver's shipped weights on the project's own dialogues and wordings."""

import json
import re
from collections import Counter
from pathlib import Path

from rasa_rapport.anaphora.fitting import fit_salience, questions
from rasa_rapport.anaphora.habits import Habits
from rasa_rapport.anaphora.parameters import SHIPPED_FILE, Parameters
from rasa_rapport.anaphora.reader import Reader
from rasa_rapport.anaphora.resolver import Resolver
from rasa_rapport.anaphora.values import KnownValues
from rasa_rapport.anaphora.wording import always_refers, wording_features
from rasa_rapport.formats.dialogues import read_dialogues
from rasa_rapport.loglinear import Weights, fit, yes_or_no
from rasa_rapport.text.language import load_language

ROOT = Path(__file__).parent.parent
DATA = ROOT / "benchmarks" / "data" / "anaphora" / "fit"
TARGET = ROOT / "components" / "rasa_rapport" / "anaphora" / SHIPPED_FILE

SALIENCE_PENALTY, WORDING_PENALTY = 3.0, 0.3

# Where the fit starts. The dialogues have no situation, lists to count in or NLU examples, so the
# weights for those stay as they are set here, as do the few that `fitting.py` holds.
PRIORS = Weights(
    {
        "age": -0.5,
        "replaced": -3.2,
        "superseded": -0.5,
        "fits": 1.0,
        "reference": 1.0,
        "subject": 0.5,
        "modifier": -2.0,
        "under subject": -1.9,
        "counter-offer": 3.5,
        "just named": 3.0,
        "newly in view": 3.5,
        "same verb": 0.3,
        "same intent": 0.3,
        "other number": -2.0,
        "other gender": -3.0,
        "same sex": 1.0,
        "described": 2.0,
        "description": 1.0,
        "expected": 2.25,
        "in view": 1.5,
        "offered": 1.0,
        "unnamed choice": -3.0,
        "list age": -0.3,
        "list offered": 4.0,
        "list of qualities": -2.0,
        "list of one": -2.0,
        "list expected": 1.25,
        "list tracked": 2.5,
    }
)


def wording_questions(resolver, path):
    for line in path.read_text(encoding="utf-8").splitlines():
        before, marked, after = re.split(r"[\[\]]", line[2:])
        text, start, end = before + marked + after, len(before), len(before + marked)
        for anaphor in resolver.finder(text).find():
            if anaphor.start < end and start < anaphor.end and not always_refers(anaphor):
                yield wording_question(resolver, text, anaphor, line[0] == "+")


def wording_question(resolver, text, anaphor, refers):
    features = wording_features(anaphor, resolver.reader.syntax(text), resolver.reader.grammar)
    return yes_or_no(features, refers)


def referring_questions(resolver, dialogues):
    for dialogue in dialogues:
        for link in dialogue.links:
            text = dialogue.turns[link.anaphor.turn].text
            anaphor = resolver.finder(text).at_span(link.anaphor.start, link.anaphor.end)
            if not always_refers(anaphor):
                yield wording_question(resolver, text, anaphor, bool(link.antecedents))


def compact(weights, asked, least):
    """Without features seen in fewer than `least` questions, or with next to no weight."""
    seen = Counter(name for each in asked for name in set().union(*each.rows))
    return {
        name: round(weight, 2)
        for name, weight in sorted(weights.items())
        if name in PRIORS or (seen[name] >= least and abs(weight) >= 0.02)
    }


def main():
    resolvers, dialogues, wording = {}, {}, {}
    for code in ("en", "es"):
        reader = Reader(load_language(code), KnownValues())
        resolver = resolvers[code] = Resolver(reader, Habits(), Parameters(PRIORS, Weights()))
        paths = sorted(DATA.glob(f"*_{code}.txt"))
        dialogues[code] = read_dialogues(each for each in paths if "wordings" not in each.name)
        asked = [
            *wording_questions(resolver, DATA / f"wordings_{code}.txt"),
            *referring_questions(resolver, dialogues[code]),
        ]
        wording[code] = compact(fit(asked, Weights(), WORDING_PENALTY), asked, 1)
    salience = PRIORS
    for _ in range(2):  # the second round sees earlier anaphors as the first resolves them
        asked = []
        for code, resolver in resolvers.items():
            resolver.parameters = Parameters(Weights(salience), Weights(wording[code]))
            asked += questions(dialogues[code], resolver)
        salience = compact(fit_salience(asked, PRIORS, SALIENCE_PENALTY), asked, 2)
    stored = {"salience": salience, "wording": wording}
    TARGET.write_text(json.dumps(stored, ensure_ascii=False) + "\n", encoding="utf-8")
    print(f"{len(asked)} anaphors, {len(salience)} weights of salience")


if __name__ == "__main__":
    main()

"""`rapport evaluate anaphora` on the public dev splits, whole and without each factor.

python benchmarks/anaphora.py ANAPHORA_FOLDER
"""

import sys
from dataclasses import replace
from pathlib import Path

from rasa_rapport.anaphora.dialogue import USER
from rasa_rapport.anaphora.factors import FACTORS
from rasa_rapport.anaphora.scores import anaphora_scores, predict
from rasa_rapport.anaphora.training import train_resolver
from rasa_rapport.formats.dialogues import read_dialogues
from rasa_rapport.text.language import load_language


def scores(resolver, dialogues):
    links = [link for each in dialogues for link in each.links]
    found = anaphora_scores(links, [p for each in dialogues for p in predict(each, resolver)])
    return {name: round(score, 3) for name, score in found.items()}


if __name__ == "__main__":
    for name in ("mudoco", "sgd"):
        train, dev = (
            read_dialogues([Path(sys.argv[1], name, f"{n}.jsonl")]) for n in ("train", "dev")
        )
        for label, dialogues in (("shipped", []), ("fitted", train)):
            examples = [turn for each in dialogues for turn in each.turns if turn.speaker == USER]
            resolver = train_resolver(load_language("en"), examples, dialogues=dialogues)
            print(name, label, scores(resolver, dev))
            ablated = {f: scores(replace(resolver, without=[f]), dev)["accuracy"] for f in FACTORS}
            print("  accuracy without", ablated, flush=True)

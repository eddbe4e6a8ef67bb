"""`rapport evaluate anaphora`: the bot's own resolver, over annotated dialogues."""

from argparse import Namespace
from dataclasses import asdict
from typing import Any

from rasa_rapport.anaphora.dialogue import USER
from rasa_rapport.anaphora.factors import FACTORS
from rasa_rapport.anaphora.scores import anaphora_scores, predict
from rasa_rapport.anaphora.training import train_resolver
from rasa_rapport.errors import ConfigError, DataError, did_you_mean
from rasa_rapport.formats.dialogues import read_dialogues
from rasa_rapport.formats.folders import named_files
from rasa_rapport.text.language import load_language


def evaluate(options: Namespace) -> tuple[list[dict[str, Any]], dict[str, float]]:
    for name in set(options.without) - set(FACTORS):
        raise ConfigError(f"There is no factor '{name}'. {did_you_mean(name, FACTORS)}")
    test = read_dialogues(named_files(options.test))
    links = [link for dialogue in test for link in dialogue.links]
    has_gold = {link.antecedents is not None for link in links}
    if len(has_gold) > 1:
        raise DataError(f'{options.test}: Give every anaphor its "antecedents", or none.')
    train = read_dialogues(named_files(options.train)) if options.train else []
    examples = [turn for dialogue in train for turn in dialogue.turns if turn.speaker == USER]
    resolver = train_resolver(load_language(options.language), examples, dialogues=train)
    resolver.without = options.without
    predictions = [predict(dialogue, resolver) for dialogue in test]
    rows = [
        {
            "antecedents": [
                each and {**asdict(each.span), "confidence": each.confidence} for each in row
            ]
        }
        for row in predictions
    ]
    in_order = [each for row in predictions for each in row]
    return rows, anaphora_scores(links, in_order) if True in has_gold else {}

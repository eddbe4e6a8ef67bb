"""`rapport evaluate recall`: the bot's own recall, in a scratch memory, over a test file."""

from argparse import Namespace
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rasa_rapport.errors import DataError, located
from rasa_rapport.formats.folders import named_files
from rasa_rapport.formats.jsonl import read_rows, text_field
from rasa_rapport.formats.memory_files import read_cases
from rasa_rapport.memory.material import study
from rasa_rapport.memory.memory import Memory
from rasa_rapport.memory.reply import by_preference
from rasa_rapport.memory.scores import Prediction, recall_scores
from rasa_rapport.memory.settings import Settings
from rasa_rapport.text.encoder import load_encoder
from rasa_rapport.text.encoder_files import default_encoder, prepare_encoder
from rasa_rapport.text.language import load_language


def evaluate(options: Namespace) -> tuple[list[dict[str, Any]], dict[str, float]]:
    prompts, gold = _read_test(options.test)
    cases = read_cases(named_files(options.train))
    language = load_language(options.language)
    encoder_name = options.encoder or default_encoder(options.language)
    encoder = load_encoder(prepare_encoder(encoder_name), options.language)
    settings = Settings(structure_only=options.structure_only)
    memory = Memory(study(cases, {}, language, encoder), language, encoder, settings)
    predictions = [_predict(memory, prompt) for prompt in prompts]
    return list(map(asdict, predictions)), recall_scores(predictions, gold) if gold else {}


def _read_test(path: Path) -> tuple[list[str], list[str | None]]:
    """The prompts, and their gold answers if the file has them."""
    prompts, gold = [], []
    for place, row in read_rows(path):
        with located(place):
            prompts.append(text_field(row, "prompt"))
            if "answer" in row:
                gold.append(None if row["answer"] is None else text_field(row, "answer"))
            if gold and len(gold) != len(prompts):
                raise DataError('Give every row an "answer", or none. Use null for "not taught".')
    return prompts, gold


def _predict(memory: Memory, prompt: str) -> Prediction:
    recall = memory.recall(prompt)
    answer = by_preference(recall.replies, [])[0].text if recall.replies else None
    return Prediction(answer, recall.confidence, recall.declined_because is not None)

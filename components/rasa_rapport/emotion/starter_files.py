"""Each language's starter corpus and the model that was trained on it, under `starter/`."""

import json
from pathlib import Path

from rasa_rapport.emotion.example import Example

FOLDER = Path(__file__).parent / "starter"
LANGUAGES = ("en", "es")


def read_starter(language: str) -> list[Example]:
    files = sorted((FOLDER / language / "corpus").glob("*.jsonl"))
    lines = (line for file in files for line in file.read_bytes().splitlines())
    return [Example.from_row(json.loads(line)) for line in lines]


def starter_messages(language: str) -> list[Example]:
    """What the detector learns from. A multilingual encoder lets English teach any language."""
    examples = read_starter("en")
    if language != "en":
        # To an English bot, other languages are gibberish.
        examples = [each for each in examples if each.occasion != "gibberish"] + read_starter("es")
    return list({each.prompt: each for each in examples}.values())


def starter_exchanges(language: str) -> list[Example]:
    return [each for each in read_starter(language) if each.answer]

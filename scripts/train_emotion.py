"""Rebuild the shipped emotion models: `make emotion GOEMOTIONS=FILE`."""

from argparse import ArgumentParser
from pathlib import Path

from rasa_rapport.emotion.building import starter_model
from rasa_rapport.emotion.model import MODEL_FILE
from rasa_rapport.emotion.speaker_training import Recipe
from rasa_rapport.emotion.starter_files import FOLDER, LANGUAGES
from rasa_rapport.formats.emotion_files import read_examples
from rasa_rapport.text.encoder import load_encoder
from rasa_rapport.text.encoder_files import default_encoder, prepare_encoder

parser = ArgumentParser(description=__doc__)
parser.add_argument("goemotions", type=Path, help="its training rows, for the detector")
parser.add_argument("--language", choices=LANGUAGES, help="only this one")
options = parser.parse_args()

texts = read_examples([options.goemotions])
for language in [options.language] if options.language else LANGUAGES:
    encoder = load_encoder(prepare_encoder(default_encoder(language)), language)
    starter_model(language, encoder, Recipe(), texts).save(FOLDER / language / MODEL_FILE)

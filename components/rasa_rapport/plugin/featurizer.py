"""`rasa_rapport.SentenceFeaturizer`: gives the bot's classifiers the memory's embedding."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_rapport.memory.trained import ENCODER_FOLDER
from rasa_rapport.plugin.base_featurizer import TextFeaturizer
from rasa_rapport.plugin.component import taggers_spacy_model
from rasa_rapport.text.encoder import load_encoder
from rasa_rapport.text.encoder_files import default_encoder, encoder_identity, prepare_encoder
from rasa_rapport.text.language import load_language
from rasa_rapport.text.spelling import Speller

# Rasa's logistic regression has a fixed penalty, which leaves it unsure on unit vectors.
_SCALE = 6.0
_TEXTS_FILE = "examples.json"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=True)
class SentenceFeaturizer(TextFeaturizer):
    piece = "SentenceFeaturizer"

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        encoder = config.get("encoder")
        return super().fingerprint_addon(config) + (
            encoder_identity(str(encoder)) if encoder else ""
        )

    def _store_model(self, folder: Path, language: str, data: TrainingData) -> None:
        prepared = prepare_encoder(self._config["encoder"] or default_encoder(language))
        shutil.copytree(prepared, folder / ENCODER_FOLDER, dirs_exist_ok=True)
        if self._config["mend_typos"]:
            texts = [each.get(TEXT) or "" for each in data.intent_examples]
            (folder / _TEXTS_FILE).write_text(json.dumps(texts))

    def _load_model(self, folder: Path, language: str) -> None:
        self._encoder = load_encoder(folder / ENCODER_FOLDER, language)
        self._speller = None
        if self._config["mend_typos"]:
            spacy_language = load_language(language, taggers_spacy_model(self._context))
            self._speller = Speller(spacy_language, self._encoder)
            self._speller.learn(json.loads((folder / _TEXTS_FILE).read_text()))

    def _featurize(self, message: Message, text: str, spans: list[tuple[int, int]]) -> None:
        embedding = self._encoder.embed(text)
        by_word = embedding.span_states(spans) if spans else None
        whole = self._encoder.embed(self._speller.mend(text)) if self._speller else embedding
        self.add_features_to_message(by_word, _SCALE * whole.views.reshape(1, -1), TEXT, message)

    def _blank(self, message: Message, tokens: int) -> None:
        width = self._encoder.width
        by_word = np.zeros((tokens, width), np.float32) if tokens else None
        self.add_features_to_message(by_word, np.zeros((1, 2 * width), np.float32), TEXT, message)

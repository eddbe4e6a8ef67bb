"""`rasa_rapport.ReplyRouter`: looks each message up, and decides whose turn it is."""

import logging
import shutil
import time
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu import constants as nlu
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_rapport.config import missing_piece
from rasa_rapport.emotion.model import MODEL_FILE
from rasa_rapport.emotion.settings import FeelingSettings
from rasa_rapport.errors import located
from rasa_rapport.fingerprint import package_fingerprint
from rasa_rapport.formats.emotion_files import read_examples
from rasa_rapport.formats.folders import data_files
from rasa_rapport.formats.memory_files import read_cases
from rasa_rapport.memory.case import Case, check_response
from rasa_rapport.memory.material import Material, study
from rasa_rapport.memory.memory import Memory
from rasa_rapport.memory.trained import ENCODER_FOLDER, About
from rasa_rapport.plugin.component import (
    START_PATIENCE_SECONDS,
    Component,
    plain_errors,
    standing_aside,
    when_unloaded,
)
from rasa_rapport.plugin.featurizer import SentenceFeaturizer
from rasa_rapport.plugin.feelings import Feelings, store_feelings
from rasa_rapport.plugin.listener import Listener
from rasa_rapport.plugin.names import BOT_KEY
from rasa_rapport.plugin.routing import Routing
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.follower import Follower
from rasa_rapport.store.store import Store
from rasa_rapport.text.encoder import load_encoder
from rasa_rapport.text.encoder_files import encoder_identity, prepare_encoder
from rasa_rapport.text.language import load_language
from rasa_rapport.text.words import language_code, text_key

logger = logging.getLogger(__name__)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class ReplyRouter(Component, IntentClassifier):
    piece = "ReplyRouter"

    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        if BOT_KEY not in config:
            with plain_errors():
                raise missing_piece("RapportImporter")
        super().__init__(config, model_storage, resource, execution_context)
        # If there is a featurizer, the archive's one copy of the encoder is with it.
        nodes = execution_context.graph_schema.nodes.values()
        self._featurizer = next((node for node in nodes if node.uses is SentenceFeaturizer), None)

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str | None:
        if BOT_KEY not in config:
            return None
        digest = sha256(encoder_identity(config[BOT_KEY]["about"]["encoder"]).encode())
        for path in _files(config, "memory") + _files(config, "emotion"):
            # With its time, a file that returns to an older text still counts as newly changed.
            digest.update(f"{path} {path.stat().st_mtime_ns}".encode() + path.read_bytes())
        return package_fingerprint() + digest.hexdigest()

    def train(self, training_data: TrainingData) -> Resource:
        about = replace(About.from_dict(self._config[BOT_KEY]["about"]), trained_at=time.time())
        intents = {
            example.get(nlu.TEXT): example.get(nlu.INTENT)
            for example in training_data.intent_examples
            if example.get(nlu.TEXT) and example.get(nlu.INTENT) not in self._config["open_intents"]
        }
        with plain_errors(), self._model_storage.write_to(self.resource) as folder:
            cases = read_cases(_files(self._config, "memory"))
            corpus = read_examples(_files(self._config, "emotion"))
            for case in cases:
                with located(case.source):
                    check_response(case.answer, about.responses)
            settings = FeelingSettings.among(self._config)
            with located("crisis_reply"):
                check_response(settings.crisis_reply or "", about.responses)
            _warn_of_shared_prompts(cases, intents)
            language = load_language(about.language, about.spacy_model)
            prepared = prepare_encoder(about.encoder)
            encoder = load_encoder(prepared, about.language)
            store_feelings(
                folder, corpus, intents, language_code(about.language), encoder, settings
            )
            study(cases, intents, language, encoder).save(folder)
            replace(about, spacy_model=language.spacy_model).save(folder)
            if self._featurizer is None:
                shutil.copytree(prepared, folder / ENCODER_FOLDER, dirs_exist_ok=True)
        return self.resource

    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        for message in messages:
            with standing_aside(self.piece):
                self._routing.route(message, tracker)
        return messages

    def _open(self) -> None:
        if self._context.is_finetuning:
            return
        with self._model_storage.read_from(self.resource) as folder:
            about, material = About.load(folder), Material.load(folder)
        with self._model_storage.read_from((self._featurizer or self).resource) as folder:
            encoder = load_encoder(folder / ENCODER_FOLDER, about.language)
        with self._model_storage.read_from(self.resource) as folder:
            feelings = None  # an archive may have been trained without
            if (folder / MODEL_FILE).is_file():
                feelings = Feelings(folder, language_code(about.language), encoder)
        language = load_language(about.language, about.spacy_model)
        memory = Memory(material, language, encoder, about.settings)
        connect = partial(Connection, Path.cwd(), about.assistant_id)
        follower = Follower(memory, Store(connect()), about.trained_at)
        follower.start(START_PATIENCE_SECONDS)
        listener = Listener(Store(connect()), encoder, language, self._config["inbox"])
        self._routing = Routing(memory, feelings, listener, language, about, self._config)
        for worker in (follower, listener):
            when_unloaded(self, worker.stop)


def _files(config: dict[str, Any], kind: str) -> list[Path]:
    return data_files(map(Path, config[BOT_KEY][f"{kind}_folders"]))


def _warn_of_shared_prompts(cases: list[Case], intents: dict[str, str]) -> None:
    examples = set(map(text_key, intents))
    shared = {
        case.prompt: case for case in cases if text_key(case.prompt) in examples and not case.after
    }
    if shared:
        logger.warning(
            "%d of the memory's prompts are also NLU examples, and stay with their intents: %s",
            len(shared),
            ", ".join(f"{case.prompt!r} ({case.source})" for case in list(shared.values())[:5]),
        )

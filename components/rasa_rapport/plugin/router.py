"""`rasa_rapport.ReplyRouter`: looks each message up, and decides whose turn it is."""

import logging
import shutil
import time
import weakref
from dataclasses import asdict, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.constants import INTENT_MESSAGE_PREFIX
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu import constants as nlu
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_rapport.config import missing_piece
from rasa_rapport.errors import located
from rasa_rapport.formats.folders import data_files
from rasa_rapport.formats.memory_files import read_cases
from rasa_rapport.memory.case import Case, check_response, names_response
from rasa_rapport.memory.material import Material, study
from rasa_rapport.memory.memory import Memory
from rasa_rapport.memory.reply import Recall
from rasa_rapport.memory.trained import ENCODER_FOLDER, About
from rasa_rapport.plugin.component import Component, package_fingerprint, plain_errors
from rasa_rapport.plugin.conversation import previous_turn
from rasa_rapport.plugin.featurizer import SentenceFeaturizer
from rasa_rapport.plugin.forms import belongs_to_form
from rasa_rapport.plugin.names import BOT_KEY, INTENT, RECALL_KEY
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.follower import Follower
from rasa_rapport.store.store import Store
from rasa_rapport.text.encoder import load_encoder
from rasa_rapport.text.encoder_files import encoder_identity, prepare_encoder
from rasa_rapport.text.language import load_language
from rasa_rapport.text.words import text_key

logger = logging.getLogger(__name__)

_MAX_REPLIES = 8  # the tracker stores them with every routed message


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
        for path in _memory_files(config):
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
            cases = read_cases(_memory_files(self._config))
            for case in cases:
                with located(case.source):
                    check_response(case.answer, about.responses)
            _warn_of_shared_prompts(cases, intents)
            language = load_language(about.language, about.spacy_model)
            prepared = prepare_encoder(about.encoder)
            study(cases, intents, language, load_encoder(prepared, about.language)).save(folder)
            replace(about, spacy_model=language.spacy_model).save(folder)
            if self._featurizer is None:
                shutil.copytree(prepared, folder / ENCODER_FOLDER, dirs_exist_ok=True)
        return self.resource

    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        for message in messages:
            try:
                self._route(message, tracker)
            except Exception:  # Rasa would drop the user's message
                logger.exception("Rapport failed on a message, and left it to the bot.")
        return messages

    def _open(self) -> None:
        if self._context.is_finetuning:
            return
        with self._model_storage.read_from(self.resource) as folder:
            self._about, material = About.load(folder), Material.load(folder)
        with self._model_storage.read_from((self._featurizer or self).resource) as folder:
            encoder = load_encoder(folder / ENCODER_FOLDER, self._about.language)
        self._language = load_language(self._about.language, self._about.spacy_model)
        self._memory = Memory(material, self._language, encoder, self._about.settings)
        store = Store(Connection(Path.cwd(), self._about.assistant_id))
        follower = Follower(self._memory, store, self._about.trained_at)
        follower.start()
        weakref.finalize(self, follower.stop)  # Rasa does not say when it unloads a model

    def _route(self, message: Message, tracker: DialogueStateTracker) -> None:
        text = message.get(nlu.TEXT) or ""
        if text.startswith(INTENT_MESSAGE_PREFIX):
            return
        recall = self._memory.recall(text, previous_turn(tracker))
        if recall.declined_because or self._is_the_bots_turn(message, recall, tracker):
            return
        intent = {nlu.INTENT_NAME_KEY: INTENT, nlu.PREDICTED_CONFIDENCE_KEY: recall.confidence}
        found = {
            "prompt": recall.prompt,
            "replies": [asdict(reply) for reply in recall.replies[:_MAX_REPLIES]],
        }
        ranking = [intent, *message.get(nlu.INTENT_RANKING_KEY, [])]
        message.set(nlu.INTENT, intent, add_to_output=True)
        message.set(nlu.INTENT_RANKING_KEY, ranking, add_to_output=True)
        message.set(nlu.ENTITIES, [], add_to_output=True)  # nothing in an aside is for a slot
        message.set(RECALL_KEY, found, add_to_output=True)

    def _is_the_bots_turn(
        self, message: Message, recall: Recall, tracker: DialogueStateTracker
    ) -> bool:
        responses = self._about.responses
        if responses is not None and any(
            names_response(reply.text) and reply.text not in responses for reply in recall.replies
        ):
            logger.warning(
                "The answer to %r names a response that this model lacks.", recall.prompt
            )
            return True
        # Structure alone cannot tell a task from small talk, so the bot's classifier does.
        intent = (message.get(nlu.INTENT) or {}).get(nlu.INTENT_NAME_KEY)
        if self._about.settings.structure_only and intent not in (
            None,
            *self._config["open_intents"],
        ):
            return True
        return belongs_to_form(message, recall, tracker, self._language)


def _memory_files(config: dict[str, Any]) -> list[Path]:
    return data_files(map(Path, config[BOT_KEY]["memory_folders"]))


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

"""`rasa_rapport.AnaphoraResolver`: adds what "it" means to a message, as an ordinary entity."""

import logging
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.constants import ENTITY_ATTRIBUTE_CONFIDENCE_TYPE
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.nlu.utils.pattern_utils import read_lookup_table_file
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu import constants as nlu
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_rapport.anaphora.dialogue import Entity
from rasa_rapport.anaphora.findings import Findings, Request
from rasa_rapport.anaphora.training import load_resolver, save_resolver, train_resolver
from rasa_rapport.anaphora.values import KnownValues
from rasa_rapport.config import OPTIONS, check_options
from rasa_rapport.errors import ConfigError
from rasa_rapport.formats.dialogues import read_dialogues
from rasa_rapport.formats.folders import named_files
from rasa_rapport.plugin.component import (
    Component,
    package_fingerprint,
    plain_errors,
    training_language,
)
from rasa_rapport.plugin.forms import mappings_asked_for, takes_as_free_text
from rasa_rapport.plugin.names import ANAPHORA_KEY, RESOLVER
from rasa_rapport.plugin.turns import (
    KNOWLEDGE_BASE_TYPES,
    earlier_turns,
    stated_entities,
    user_turn,
)
from rasa_rapport.text.language import load_language

logger = logging.getLogger(__name__)

_MAY_FOLLOW = ("ReplyRouter", "ResponseSelector", "EntitySynonymMapper")


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=True)
class AnaphoraResolver(Component):
    piece = RESOLVER

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        digest = sha256()
        with plain_errors():
            check_options(cls.piece, config)
            for path in _dialogue_files({**cls.get_default_config(), **config}):
                digest.update(path.read_bytes())
        return package_fingerprint() + digest.hexdigest()

    def train(self, training_data: TrainingData) -> Resource:
        values = KnownValues(_names(training_data))
        examples = [user_turn(each.data, None, values) for each in training_data.intent_examples]
        with plain_errors(), self._model_storage.write_to(self.resource) as folder:
            self._check_order()
            language = load_language(training_language(self._context), self._spacy_model())
            dialogues = read_dialogues(_dialogue_files(self._config))
            save_resolver(train_resolver(language, examples, values, dialogues), folder)
        return self.resource

    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        for message in messages:
            try:
                self._resolve(message, tracker)
            except Exception:  # Rasa would drop the user's message
                logger.exception("Rapport could not resolve a message, and left it as it was.")
        return messages

    def _open(self) -> None:
        with self._model_storage.read_from(self.resource) as folder:
            self._resolver = load_resolver(folder, self._spacy_model())
        self._resolver.threshold = self._config["threshold"]

    def _resolve(self, message: Message, tracker: DialogueStateTracker) -> None:
        values = self._resolver.reader.values
        turn = user_turn(message.data, message.get(nlu.METADATA), values)
        anaphors = self._resolver.anaphors(turn)
        if not anaphors or takes_as_free_text(message, tracker):
            return
        asked = next((each for each in mappings_asked_for(tracker) if each.get("entity")), {})
        request = Request(asked.get("entity"), asked.get("role"))
        own = message.get(nlu.ENTITIES, [])
        findings = Findings(self._resolver, turn, stated_entities(own), request)
        turns = [*earlier_turns(tracker, values), turn]
        for resolution in self._resolver.resolve(turns, anaphors, request.type):
            findings.add(resolution)
        added = [
            {**each, ENTITY_ATTRIBUTE_CONFIDENCE_TYPE: each["confidence"], nlu.EXTRACTOR: RESOLVER}
            for each in findings.entities
        ]
        message.set(nlu.ENTITIES, [*own, *added], add_to_output=True)
        message.set(ANAPHORA_KEY, findings.accounts, add_to_output=True)

    def _spacy_model(self) -> str | None:
        """Its own, or else the tagger's, so that the two share one parse."""
        nodes = self._context.graph_schema.nodes.values()
        of_tagger = (n.config.get("spacy_model") for n in nodes if n.uses.__name__ == "EPTagger")
        return self._config["spacy_model"] or next(of_tagger, None)

    def _check_order(self) -> None:
        nodes = self._context.graph_schema.nodes
        names = list(nodes)
        for name in names[names.index(self._context.node_name) + 1 :]:
            later = nodes[name].uses
            is_needed = issubclass(later, IntentClassifier | EntityExtractorMixin)
            if is_needed and later.__name__ not in _MAY_FOLLOW:
                raise ConfigError(
                    f"In config.yml, move rasa_rapport.{RESOLVER} below {later.__name__}."
                )


def _dialogue_files(config: dict[str, Any]) -> list[Path]:
    """Only the default folder may be absent."""
    place = Path(config["dialogues"])
    if not place.exists() and config["dialogues"] != OPTIONS[RESOLVER]["dialogues"]:
        raise ConfigError(f"{RESOLVER}'s option 'dialogues' names {place}, which does not exist.")
    return named_files(place) if place.exists() else []


def _names(data: TrainingData) -> Iterator[tuple[str, Entity]]:
    """Every name that the NLU data has for a value: annotated, looked up, or a synonym."""
    synonyms = {name.lower(): value for name, value in data.entity_synonyms.items()}
    named = [
        (example.get(nlu.TEXT)[each.start : each.end], each.type, each.value)
        for example in data.entity_examples
        for each in stated_entities(example.get(nlu.ENTITIES))
    ]
    for table in data.lookup_tables:
        elements = table["elements"]
        elements = elements if isinstance(elements, list) else read_lookup_table_file(elements)
        named += [(each, table["name"], each) for each in elements]
    meanings: dict[Any, Entity] = {}
    for name, of_type, value in dict.fromkeys(named):
        if of_type not in KNOWLEDGE_BASE_TYPES:
            entity = Entity(of_type, synonyms.get(str(value).lower(), value))
            meanings.setdefault(entity.value, entity)
            yield from {name: entity, str(entity.value): entity}.items()
    yield from ((name, meanings[value]) for name, value in synonyms.items() if value in meanings)

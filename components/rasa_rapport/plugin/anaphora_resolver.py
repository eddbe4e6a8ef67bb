"""`rasa_rapport.AnaphoraResolver`: adds what "it" means to a message, as an ordinary entity."""

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu import constants as nlu
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_rapport.anaphora.dialogue import Entity
from rasa_rapport.anaphora.findings import Findings, Request
from rasa_rapport.anaphora.training import load_resolver, save_resolver, train_resolver
from rasa_rapport.anaphora.values import KnownValues
from rasa_rapport.formats.dialogues import read_dialogues
from rasa_rapport.plugin.component import (
    plain_errors,
    taggers_spacy_model,
    training_language,
)
from rasa_rapport.plugin.conversation import mappings_asked_for
from rasa_rapport.plugin.extractor import Extractor
from rasa_rapport.plugin.forms import takes_as_free_text
from rasa_rapport.plugin.names import ANAPHORA_KEY, RESOLVER
from rasa_rapport.plugin.nlu_values import named_values
from rasa_rapport.plugin.turns import (
    earlier_turns,
    stated_entities,
    user_turn,
)
from rasa_rapport.text.language import load_language


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=True)
class AnaphoraResolver(Extractor):
    piece = RESOLVER
    data_option = "dialogues"

    def train(self, training_data: TrainingData) -> Resource:
        values = KnownValues(
            (name, Entity(of_type, value)) for name, of_type, value in named_values(training_data)
        )
        examples = [user_turn(each.data, None, values) for each in training_data.intent_examples]
        with plain_errors(), self._model_storage.write_to(self.resource) as folder:
            self._check_order(IntentClassifier, Extractor)
            language = load_language(training_language(self._context), self._spacy_model())
            dialogues = read_dialogues(self._data_files(self._config))
            save_resolver(train_resolver(language, examples, values, dialogues), folder)
        return self.resource

    def _open(self) -> None:
        with self._model_storage.read_from(self.resource) as folder:
            self._resolver = load_resolver(folder, self._spacy_model())
        self._resolver.threshold = self._config["threshold"]

    def _extract(self, message: Message, tracker: DialogueStateTracker) -> None:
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
        self._add(message, findings.entities)
        message.set(ANAPHORA_KEY, findings.accounts, add_to_output=True)

    def _spacy_model(self) -> str | None:
        own: str | None = self._config["spacy_model"]
        return own or taggers_spacy_model(self._context)

"""The frame that both featurizers share: load a model when trained, and apply it to texts."""

from abc import abstractmethod
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.constants import TOKENS_NAMES
from rasa.nlu.featurizers.featurizer import Featurizer
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_rapport.fingerprint import package_fingerprint
from rasa_rapport.plugin.component import (
    Component,
    plain_errors,
    readable_text,
    standing_aside,
    training_language,
)

_LANGUAGE_FILE = "language.txt"


class TextFeaturizer(Component, Featurizer):
    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        Component.__init__(self, config, model_storage, resource, execution_context)
        Featurizer.__init__(self, execution_context.node_name, config)

    @classmethod
    def validate_config(cls, config: dict[str, Any]) -> None:
        """Rasa requires this, and `Component` has done it."""

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return package_fingerprint()

    def _open(self) -> None:
        with self._model_storage.read_from(self.resource) as folder:
            self._load_model(folder, (folder / _LANGUAGE_FILE).read_text())

    def train(self, training_data: TrainingData) -> Resource:
        language = training_language(self._context)
        with plain_errors(), self._model_storage.write_to(self.resource) as folder:
            (folder / _LANGUAGE_FILE).write_text(language)
            self._store_model(folder, language)
        return self.resource

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        self.process(training_data.training_examples)
        return training_data

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            if message.get(TEXT):
                # There are no tokens if the tokenizer comes later in the pipeline.
                spans = [(token.start, token.end) for token in message.get(TOKENS_NAMES[TEXT], [])]
                self._featurize_or_blank(message, spans)
        return messages

    def _featurize_or_blank(self, message: Message, spans: list[tuple[int, int]]) -> None:
        with standing_aside(self.piece):
            return self._featurize(message, readable_text(message), spans)
        return self._blank(message, len(spans))  # a classifier fails on features of another size

    def _store_model(self, folder: Path, language: str) -> None:
        """Put in the model archive what `_load_model` needs."""

    @abstractmethod
    def _load_model(self, folder: Path, language: str) -> None: ...

    @abstractmethod
    def _featurize(self, message: Message, text: str, spans: list[tuple[int, int]]) -> None: ...

    @abstractmethod
    def _blank(self, message: Message, tokens: int) -> None:
        """Add features that say nothing."""

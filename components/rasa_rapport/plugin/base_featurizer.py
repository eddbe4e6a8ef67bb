"""The frame that both featurizers share: load a model when trained, and apply it to texts."""

from abc import abstractmethod
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.constants import TOKENS_NAMES
from rasa.nlu.featurizers.featurizer import Featurizer
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_rapport.config import check_options
from rasa_rapport.plugin.component import (
    default_options,
    package_fingerprint,
    plain_errors,
    readable_text,
    training_language,
)

_LANGUAGE_FILE = "language.txt"


class TextFeaturizer(Featurizer, GraphComponent):
    piece: str  # its name in `OPTIONS`

    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        super().__init__(execution_context.node_name, config)
        self._model_storage = model_storage
        self._resource = resource
        self._context = execution_context

    @classmethod
    def get_default_config(cls) -> dict[str, Any]:
        return default_options(cls.piece)

    @classmethod
    def validate_config(cls, config: dict[str, Any]) -> None:
        with plain_errors():
            check_options(cls.piece, config)

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return package_fingerprint()

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "TextFeaturizer":
        return cls(config, model_storage, resource, execution_context)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "TextFeaturizer":
        featurizer = cls(config, model_storage, resource, execution_context)
        with plain_errors(), model_storage.read_from(resource) as folder:
            featurizer._load_model(folder, (folder / _LANGUAGE_FILE).read_text())
        return featurizer

    def train(self, training_data: TrainingData) -> Resource:
        language = training_language(self._context)
        with plain_errors(), self._model_storage.write_to(self._resource) as folder:
            (folder / _LANGUAGE_FILE).write_text(language)
            self._store_model(folder, language)
        return self._resource

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        self.process(training_data.training_examples)
        return training_data

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            if message.get(TEXT):
                # There are no tokens if the tokenizer comes later in the pipeline.
                spans = [(token.start, token.end) for token in message.get(TOKENS_NAMES[TEXT], [])]
                self._featurize(message, readable_text(message), spans)
        return messages

    def _store_model(self, folder: Path, language: str) -> None:
        """Put in the model archive what `_load_model` needs."""

    @abstractmethod
    def _load_model(self, folder: Path, language: str) -> None: ...

    @abstractmethod
    def _featurize(self, message: Message, text: str, spans: list[tuple[int, int]]) -> None: ...

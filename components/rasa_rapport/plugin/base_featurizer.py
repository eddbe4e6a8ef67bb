"""The frame that both featurizers share: load a model when trained, and apply it to texts."""

import logging
from abc import abstractmethod
from importlib import import_module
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
_NETWORKS = ("DIETClassifier", "ResponseSelector")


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
        used = {node.uses.__name__ for node in execution_context.graph_schema.nodes.values()}
        self._feeds_regression = "LogisticRegressionClassifier" in used
        # The regression fails on a message without features, and DIET on one with ours alone.
        self._fills_empty = self._feeds_regression and used.isdisjoint(_NETWORKS)

    @classmethod
    def validate_config(cls, config: dict[str, Any]) -> None:
        """Rasa requires this, and `Component` has done it."""

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return package_fingerprint()

    def _open(self) -> None:
        with self._model_storage.read_from(self.resource) as folder:
            self._load_model(folder, (folder / _LANGUAGE_FILE).read_text())
        if self._feeds_regression:
            _keep_log_level()

    def train(self, training_data: TrainingData) -> Resource:
        language = training_language(self._context)
        with plain_errors(), self._model_storage.write_to(self.resource) as folder:
            (folder / _LANGUAGE_FILE).write_text(language)
            self._store_model(folder, language, training_data)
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
            elif self._fills_empty and TEXT in message.data:
                self._blank(message, 0)
        return messages

    def _featurize_or_blank(self, message: Message, spans: list[tuple[int, int]]) -> None:
        with standing_aside(self.piece), self._one_thread():
            return self._featurize(message, readable_text(message), spans)
        return self._blank(message, len(spans))  # a classifier fails on features of another size

    def _store_model(self, folder: Path, language: str, data: TrainingData) -> None:
        """Put in the model archive what `_load_model` needs."""

    @abstractmethod
    def _load_model(self, folder: Path, language: str) -> None: ...

    @abstractmethod
    def _featurize(self, message: Message, text: str, spans: list[tuple[int, int]]) -> None: ...

    @abstractmethod
    def _blank(self, message: Message, tokens: int) -> None:
        """Add features that say nothing."""


def _keep_log_level() -> None:
    """The regression's loader hides Rasa's "up and running" by a side effect of its import."""
    level = logging.root.level
    import_module("skops.io")
    logging.root.setLevel(level)

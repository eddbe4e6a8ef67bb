"""What every adapter does in the same way."""

import logging
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from multiprocessing.util import Finalize
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_rapport.collector import collector_paused, release_freed_memory
from rasa_rapport.config import OPTIONS, check_options
from rasa_rapport.errors import RapportError
from rasa_rapport.text.words import MAX_MESSAGE_LENGTH
from rasa_rapport.threads import OneThread

logger = logging.getLogger(__name__)

START_PATIENCE_SECONDS = 10  # for what Redis holds, before a bot serves without the rest


@contextmanager
def plain_errors() -> Iterator[None]:
    """Have Rasa print our errors as one line, as it does its own."""
    try:
        yield
    except RapportError as error:
        raise InvalidConfigException(str(error)) from None


@contextmanager
def standing_aside(piece: str) -> Iterator[None]:
    """Log a fault and go on, as Rasa would drop the user's message."""
    try:
        yield
    except Exception:
        logger.exception("%s failed on a message, and left it to the bot.", piece)


def when_unloaded(owner: object, stop: Callable[[], None]) -> None:
    """Rasa does not say when it drops a model, and Sanic's workers end without `atexit`."""
    Finalize(owner, stop, exitpriority=0)


def default_options(piece: str) -> dict[str, Any]:
    return deepcopy(OPTIONS[piece])


class Component(GraphComponent):
    """A trainable pipeline component with checked options."""

    piece: str  # its name in `OPTIONS`

    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        with plain_errors():
            check_options(self.piece, config)
        self._config = config
        self._model_storage = model_storage
        self.resource = resource
        self._context = execution_context
        self._one_thread = OneThread()

    @classmethod
    def get_default_config(cls) -> dict[str, Any]:
        return default_options(cls.piece)

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "Component":
        return cls(config, model_storage, resource, execution_context)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "Component":
        component = cls(config, model_storage, resource, execution_context)
        with plain_errors(), collector_paused():
            component._open()
        release_freed_memory()
        return component

    @abstractmethod
    def _open(self) -> None:
        """Read what training stored."""


def training_language(context: ExecutionContext) -> str:
    """The bot's language, which Rasa tells only the node that reads the NLU data."""
    return context.graph_schema.nodes["nlu_training_data_provider"].config["language"] or "en"


def taggers_spacy_model(context: ExecutionContext) -> str | None:
    """With the same model, components share one parse."""
    taggers = (n for n in context.graph_schema.nodes.values() if n.uses.__name__ == "EPTagger")
    return next((node.config.get("spacy_model") for node in taggers), None)


def readable_text(message: Message) -> str:
    """The message's text, cut to the length that the plugin reads."""
    return str(message.get(TEXT) or "")[:MAX_MESSAGE_LENGTH]

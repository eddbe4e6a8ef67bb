"""The frame that both entity extractors share."""

from abc import abstractmethod
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

from rasa.nlu.constants import ENTITY_ATTRIBUTE_CONFIDENCE_TYPE
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, EXTRACTOR, TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_rapport.config import OPTIONS, check_options
from rasa_rapport.errors import ConfigError
from rasa_rapport.fingerprint import package_fingerprint
from rasa_rapport.formats.folders import named_files
from rasa_rapport.plugin.component import Component, plain_errors, standing_aside
from rasa_rapport.text.words import MAX_MESSAGE_LENGTH

_ADD_NO_ENTITIES = ("ReplyRouter", "ResponseSelector", "EntitySynonymMapper")


class Extractor(Component):
    data_option: str  # the option that names its own training files

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        digest = sha256()
        with plain_errors():
            check_options(cls.piece, config)
            for path in cls._data_files(config):
                digest.update(path.read_bytes())
        return package_fingerprint() + digest.hexdigest()

    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        for message in messages:
            with standing_aside(self.piece), self._one_thread():
                if len(message.get(TEXT) or "") <= MAX_MESSAGE_LENGTH:
                    self._extract(message, tracker)
        return messages

    @abstractmethod
    def _extract(self, message: Message, tracker: DialogueStateTracker) -> None: ...

    def _add(self, message: Message, entities: Iterable[dict[str, Any]]) -> None:
        added = (
            {**each, ENTITY_ATTRIBUTE_CONFIDENCE_TYPE: each["confidence"], EXTRACTOR: self.piece}
            for each in entities
        )
        message.set(ENTITIES, [*message.get(ENTITIES, []), *added], add_to_output=True)

    @classmethod
    def _data_files(cls, config: dict[str, Any]) -> list[Path]:
        """Only the default folder may be absent."""
        default = OPTIONS[cls.piece][cls.data_option]
        place = Path(config.get(cls.data_option, default))
        if not place.exists() and place != Path(default):
            raise ConfigError(
                f"{cls.piece}'s option '{cls.data_option}' names {place}, which does not exist."
            )
        return named_files(place) if place.exists() else []

    def _check_order(self, *also_needed: type) -> None:
        """It must see what Rasa's extractors, and these others, make of a message."""
        nodes = self._context.graph_schema.nodes
        names = list(nodes)
        for name in names[names.index(self._context.node_name) + 1 :]:
            later = nodes[name].uses
            is_needed = issubclass(later, (EntityExtractorMixin, *also_needed))
            if is_needed and later.__name__ not in _ADD_NO_ENTITIES:
                raise ConfigError(
                    f"In config.yml, move rasa_rapport.{self.piece} below {later.__name__}."
                )

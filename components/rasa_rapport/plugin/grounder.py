"""`rasa_rapport.LexicalGrounder`: extracts values by the words that users have for them."""

import time
from pathlib import Path

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.shared.constants import DEFAULT_SENDER_ID, INTENT_MESSAGE_PREFIX
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, METADATA
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_rapport.digests import sender_digest
from rasa_rapport.formats.situations import read_examples
from rasa_rapport.grounding.clues import clues, lone_clue
from rasa_rapport.grounding.corpus import Example, Meaning
from rasa_rapport.grounding.lexicon import Overlay
from rasa_rapport.grounding.live import Sighting
from rasa_rapport.grounding.training import LEXICON_FILE, load_lexicon, save_lexicon, train_lexicon
from rasa_rapport.grounding.words import Word
from rasa_rapport.plugin.client_data import situation
from rasa_rapport.plugin.component import (
    START_PATIENCE_SECONDS,
    plain_errors,
    readable_text,
    training_language,
    when_unloaded,
)
from rasa_rapport.plugin.conversation import mappings_asked_for
from rasa_rapport.plugin.extractor import Extractor
from rasa_rapport.plugin.hindsight import completed_message, spans_of
from rasa_rapport.plugin.names import BOT_KEY, GROUNDER
from rasa_rapport.plugin.nlu_values import annotated_values, named_values
from rasa_rapport.store.connection import Connection, needs_assistant_id
from rasa_rapport.store.word_follower import WordFollower
from rasa_rapport.store.word_store import WordStore
from rasa_rapport.text.words import MAX_MESSAGE_LENGTH, fold

_PATIENCE_IN_A_TURN = 0.1  # seconds


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=True)
class LexicalGrounder(Extractor):
    piece = GROUNDER
    data_option = "sentences"

    def train(self, training_data: TrainingData) -> Resource:
        named = dict.fromkeys((n, t, str(v)) for n, t, v in named_values(training_data))
        given = [Word(name, Meaning(*meaning)) for name, *meaning in named]
        with plain_errors(), self._model_storage.write_to(self.resource) as folder:
            self._check_order()
            examples = read_examples(self._data_files(self._config))
            annotated = [
                Example(text, frozenset(Meaning(of_type, str(value)) for of_type, value in marked))
                for text, marked in annotated_values(training_data)
            ]
            language = training_language(self._context)
            save_lexicon(train_lexicon(examples, language, given, annotated), folder)
        return self.resource

    def _open(self) -> None:
        with self._model_storage.read_from(self.resource) as folder:
            self._lexicon = load_lexicon((folder / LEXICON_FILE).read_bytes())
        self._lexicon.prepare()
        self._follower: WordFollower | None = None
        assistant_id = self._config.get(BOT_KEY, {}).get("assistant_id")
        # Without the importer, only a tracker tells a component whose bot it is in.
        if (assistant_id or not needs_assistant_id()) and not self._context.is_finetuning:
            self._follow(assistant_id, START_PATIENCE_SECONDS)

    def _follow(self, assistant_id: str | None, patience_seconds: float) -> None:
        if self._config["live"]:
            store = WordStore(Connection(Path.cwd(), assistant_id))
            self._follower = WordFollower(self._lexicon, store, self._config["auto_approve"])
            self._follower.start(patience_seconds)
            when_unloaded(self, self._follower.stop)

    def _extract(self, message: Message, tracker: DialogueStateTracker) -> None:
        if self._follower is None and tracker.assistant_id:
            self._follow(tracker.assistant_id, _PATIENCE_IN_A_TURN)
        text, sender = readable_text(message), sender_digest(tracker.sender_id)
        if not text.startswith(INTENT_MESSAGE_PREFIX):
            overlay = self._follower.overlay(sender) if self._follower else Overlay()
            self._add(message, self._entities(text, message, overlay))
        # An answer in free text, such as an address, is none of the lexicon's business.
        if self._follower and all(e["type"] != "from_text" for e in mappings_asked_for(tracker)):
            if tracker.sender_id != DEFAULT_SENDER_ID:  # which all clients without an id share
                self._learn_in_hindsight(self._follower, message, tracker, sender)
            self._learn_from_situation(self._follower, message, sender)

    def _entities(self, text: str, message: Message, overlay: Overlay) -> list[dict[str, object]]:
        stated, atoms = message.get(ENTITIES, []), self._lexicon.split(text)
        values = {(each["entity"], fold(str(each["value"]))) for each in stated}
        found = self._lexicon.extract(atoms, self._config["threshold"], spans_of(stated), overlay)
        return [
            {
                **word.meaning._asdict(),
                "start": start,
                "end": end,
                "confidence": confidence,
                "source": word.source,
            }
            for start, end, word, confidence in found
            if (word.meaning.entity, fold(word.meaning.value)) not in values
        ]

    def _learn_from_situation(self, follower: WordFollower, message: Message, sender: str) -> None:
        lexicon, text, entities = self._lexicon, readable_text(message), message.get(ENTITIES, [])
        # A type that the message names is accounted for, whichever of its values is in view.
        named = {each["entity"] for each in entities}
        in_view = (lexicon.known(*e) for e in situation(message.get(METADATA)) if e[0] not in named)
        meanings, taken, now = tuple(filter(None, in_view)), spans_of(entities), time.time()
        if meanings and not text.startswith(INTENT_MESSAGE_PREFIX):
            follower.see(
                sender,
                lambda: Sighting(
                    sender, now, tuple(clues(lexicon, lexicon.split(text), taken)), meanings
                ),
            )

    def _learn_in_hindsight(
        self, follower: WordFollower, message: Message, tracker: DialogueStateTracker, sender: str
    ) -> None:
        if completed := completed_message(message, tracker):
            atoms = self._lexicon.split(completed.text[:MAX_MESSAGE_LENGTH])
            word = lone_clue(self._lexicon, atoms, completed.taken)
            if word and (meaning := self._lexicon.known(completed.entity, completed.value)):
                follower.see_in_hindsight(Sighting(sender, time.time(), (word,), (meaning,), True))

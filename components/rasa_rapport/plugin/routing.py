"""Whose turn it is: the bot's, the memory's or a feeling reply's."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from rasa.shared.constants import INTENT_MESSAGE_PREFIX
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu import constants as nlu
from rasa.shared.nlu.training_data.message import Message

from rasa_rapport.emotion.occasions import CRISES
from rasa_rapport.emotion.reading import Reading
from rasa_rapport.memory.case import names_response
from rasa_rapport.memory.memory import Memory
from rasa_rapport.memory.reply import Recall, Reply, by_preference
from rasa_rapport.memory.trained import About
from rasa_rapport.plugin.conversation import previous_turn, recently_said
from rasa_rapport.plugin.explanation import current_explanation
from rasa_rapport.plugin.feelings import Feelings
from rasa_rapport.plugin.forms import belongs_to_form, fills_asked_slot
from rasa_rapport.plugin.listener import Listener
from rasa_rapport.plugin.names import BOT_KEY, EMOTION_ENTITY, EMOTION_KEY, INTENT, RECALL_KEY
from rasa_rapport.text.language import Language
from rasa_rapport.text.words import MAX_MESSAGE_LENGTH

logger = logging.getLogger(__name__)

_MAX_REPLIES = 8  # the tracker stores them with every routed message
# Similarity in meaning to an intent's examples.
_CLOSE, _CLOSE_WITH_ENTITIES = 0.5, 0.35


@dataclass(frozen=True)
class Routing:
    memory: Memory
    feelings: Feelings | None  # an archive may have been trained without
    listener: Listener
    language: Language
    about: About
    config: Mapping[str, Any]

    def route(self, message: Message, tracker: DialogueStateTracker) -> None:
        text = message.get(nlu.TEXT) or ""
        if text.startswith(INTENT_MESSAGE_PREFIX):
            return
        reading = self.feelings.responder.read(text) if self.feelings else None
        shown, previous = current_explanation(), previous_turn(tracker)
        shown.text, shown.reading = text[:MAX_MESSAGE_LENGTH], reading
        shown.parts, shown.previous = (self.memory, self.language), previous
        if self.feelings and reading and self.feelings.is_unmet_crisis(reading, _intent(message)):
            self._try_feeling(message, reading, tracker)
        else:
            self._answer_or_leave(message, self.memory.recall(text, previous), reading, tracker)
        if reading:
            _note_emotion(message, reading, as_entity=self.config[BOT_KEY]["has_emotion_entity"])

    def _answer_or_leave(
        self,
        message: Message,
        recall: Recall,
        reading: Reading | None,
        tracker: DialogueStateTracker,
    ) -> None:
        text, is_open = message.get(nlu.TEXT) or "", self._is_open(message)
        if not recall.declined_because:
            if not self._is_the_bots_turn(message, recall, tracker):
                best = by_preference(recall.replies, recently_said(tracker))[:_MAX_REPLIES]
                _take_turn(message, recall.confidence, best, prompt=recall.prompt)
            return
        if fills_asked_slot(message, tracker):
            return
        is_vote = self.listener.counts_as_vote(text, tracker)
        if not is_open and self._is_near_its_intent(message, recall):
            return
        if is_vote:
            _take_turn(message, 1.0, [Reply(self.language.lexicon.thanks_for_vote, "", 0, "vote")])
        else:
            self._answer_unclaimed(message, reading, tracker)
        if is_open and _intent(message) != INTENT:
            message.set(RECALL_KEY, {"declined": recall.declined_because}, add_to_output=True)

    def _answer_unclaimed(
        self, message: Message, reading: Reading | None, tracker: DialogueStateTracker
    ) -> None:
        text, is_open = message.get(nlu.TEXT) or "", self._is_open(message)
        kind = reading.likeliest if reading else ""
        if (
            self.feelings
            and reading
            and not reading.declined_because
            and (is_open or self.feelings.outweighs(_intent(message), reading))
        ):
            self._try_feeling(message, reading, tracker)
        if kind not in (*CRISES, "gibberish"):
            asks = kind in ("question", "request") or "?" in text
            is_missed = _intent(message) != INTENT and (is_open or kind == "question")
            self.listener.note(text, tracker, asks=asks or kind == "improper", is_missed=is_missed)

    def _try_feeling(
        self, message: Message, reading: Reading, tracker: DialogueStateTracker
    ) -> None:
        assert self.feelings
        if response := self.feelings.responder.respond(reading, recently_said(tracker)):
            current_explanation().response = response
            replies = [Reply(each.text, "", 0, response.source) for each in response.replies]
            _take_turn(message, reading.confidence, replies, emotion=response.emotion)

    def _is_open(self, message: Message) -> bool:
        return _intent(message) in ("", *self.config["open_intents"])

    def _is_near_its_intent(self, message: Message, recall: Recall) -> bool:
        close = _CLOSE_WITH_ENTITIES if message.get(nlu.ENTITIES) else _CLOSE
        return (
            self.about.settings.structure_only or recall.intents.get(_intent(message), 0) >= close
        )

    def _is_the_bots_turn(
        self, message: Message, recall: Recall, tracker: DialogueStateTracker
    ) -> bool:
        responses = self.about.responses
        if responses is not None and any(
            names_response(reply.text) and reply.text not in responses for reply in recall.replies
        ):
            logger.warning(
                "The answer to %r names a response that this model lacks.", recall.prompt
            )
            return True
        # Structure alone cannot tell a task from small talk, so the bot's classifier does.
        if self.about.settings.structure_only and not self._is_open(message):
            return True
        return belongs_to_form(message, recall, tracker, self.language)


def _intent(message: Message) -> str:
    return (message.get(nlu.INTENT) or {}).get(nlu.INTENT_NAME_KEY) or ""


def _take_turn(message: Message, confidence: float, replies: Sequence[Reply], **about: Any) -> None:
    intent = {nlu.INTENT_NAME_KEY: INTENT, nlu.PREDICTED_CONFIDENCE_KEY: confidence}
    ranking = [intent, *message.get(nlu.INTENT_RANKING_KEY, [])]
    message.set(nlu.INTENT, intent, add_to_output=True)
    message.set(nlu.INTENT_RANKING_KEY, ranking, add_to_output=True)
    message.set(nlu.ENTITIES, [], add_to_output=True)  # nothing in an aside is for a slot
    message.set(RECALL_KEY, {**about, "replies": list(map(asdict, replies))}, add_to_output=True)


def _note_emotion(message: Message, reading: Reading, *, as_entity: bool) -> None:
    detected = {"name": reading.emotion, "confidence": round(reading.confidence, 3)}
    message.set(EMOTION_KEY, detected, add_to_output=True)
    if as_entity:
        entity = {"entity": EMOTION_ENTITY, "value": reading.emotion, "start": 0, "end": 0}
        entities = [*message.get(nlu.ENTITIES, []), {**entity, "extractor": "ReplyRouter"}]
        message.set(nlu.ENTITIES, entities, add_to_output=True)

"""The emotion part as a whole: it reads a message, and finds what to say to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rasa_rapport.emotion.model import Model
from rasa_rapport.emotion.reading import Reading, read
from rasa_rapport.emotion.replying import fitting_replies
from rasa_rapport.emotion.rules import load_rules
from rasa_rapport.emotion.settings import FeelingSettings
from rasa_rapport.emotion.speaker import Generated
from rasa_rapport.emotion.table import check_table
from rasa_rapport.text.encoder import Encoder
from rasa_rapport.threads import OneThread

GENERATED, ACKNOWLEDGEMENT, CRISIS = "generated", "acknowledgement", "crisis"

_REPLIES_AVOIDED = 3


@dataclass(frozen=True)
class Response:
    source: str
    emotion: str | None
    replies: list[Generated]  # best first


class Responder:
    def __init__(
        self, model: Model, encoder: Encoder, language: str, settings: FeelingSettings
    ) -> None:
        if model.speaker:
            spoken = model.speaker.emotions
            check_table(settings.reply_emotions, model.detector.emotions, spoken, model.kin)
        self.model, self.encoder, self.rules = model, encoder, load_rules(language)
        self._settings = settings
        self._table = {**model.reply_emotions, **settings.reply_emotions}
        self._one_thread = OneThread()

    def read(self, text: str) -> Reading:
        with self._one_thread():
            return read(text, self.model, self.encoder, self.rules)

    def respond(self, reading: Reading, said: Sequence[str] = ()) -> Response | None:
        """None where it declines. `said` holds the bot's replies so far, newest first."""
        if reading.is_crisis and self._settings.answer_crises:
            text = self._settings.crisis_reply or self.rules.crisis_reply
            return Response(CRISIS, None, [Generated(text)])
        speaker = self.model.speaker
        emotion = self._table.get(reading.emotion if reading.tone else "neutral")
        if reading.declined_because or not (speaker and emotion):
            return None
        with self._one_thread():
            found = fitting_replies(reading, emotion, speaker, self.rules, said[:_REPLIES_AVOIDED])
        if fresh := [each for each in found if each.text not in said[:_REPLIES_AVOIDED]]:
            return Response(GENERATED, emotion, fresh)
        fixed = self.rules.acknowledgements.get(reading.tone or "calm", [])
        return Response(ACKNOWLEDGEMENT, emotion, list(map(Generated, fixed))) if fixed else None

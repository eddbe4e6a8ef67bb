"""Keep a search to phrases that suit the occasion, and to things that the message names."""

from collections.abc import Sequence

import numpy as np

from rasa_rapport.emotion.ecm import IMPOSSIBLE
from rasa_rapport.emotion.reading import Reading
from rasa_rapport.emotion.speaker import Speaker
from rasa_rapport.emotion.vocabulary import END
from rasa_rapport.text.encoder import Floats

# In log probability.
_WORD_BONUS, _THING_BONUS, _STALE_PENALTY = 0.2, 1.0, 0.7

_CURT, _CURT_PENALTY = 4, 2.5  # for a reply of so few words and marks, such as "I'm sorry."


class PhraseGuide:
    def __init__(
        self, reading: Reading, emotion: int, speaker: Speaker, said: Sequence[str]
    ) -> None:
        """`said` holds the bot's last few replies, whose words it avoids."""
        self._book = book = speaker.phrasebook
        is_sayable = ~book.is_thing
        is_sayable[speaker.vocabulary.encode(reading.text)] = True
        self._is_allowed = book.allowed(reading.occasions, emotion, is_sayable)
        self.words = np.union1d([END], book.last_words[self._is_allowed])
        self._gains = book.is_thing * np.float32(_THING_BONUS) + _WORD_BONUS
        for reply in said:
            self._gains[speaker.vocabulary.encode(reply)] -= _STALE_PENALTY
        self._gains[book.is_stop] = _WORD_BONUS
        self._known: dict[int, Floats] = {}

    def gains(self, replies: Sequence[tuple[int, ...]]) -> Floats:
        gains = np.array([self._after(self._book.context(reply)) for reply in replies])
        gains[[len(reply) <= _CURT for reply in replies], 0] -= _CURT_PENALTY  # END comes first
        return gains

    def _after(self, context: int) -> Floats:
        if context not in self._known:
            phrases = self._book.following(context)
            words = self._book.last_words[phrases][self._is_allowed[phrases]]
            self._known[context] = np.full(len(self.words), IMPOSSIBLE, dtype=np.float32)
            self._known[context][self.words.searchsorted(words)] = self._gains[words]
        return self._known[context]

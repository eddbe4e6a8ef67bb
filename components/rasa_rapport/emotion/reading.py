"""Read a message: its emotion, and whether it is a crisis or may get a generated reply."""

import re
import textwrap
from dataclasses import dataclass

import numpy as np
from torch import Tensor

from rasa_rapport.emotion.model import Model
from rasa_rapport.emotion.occasions import ANSWERED, CRISES, DECLINED, OCCASIONS, TONES
from rasa_rapport.emotion.rules import Rules
from rasa_rapport.emotion.states import states_of
from rasa_rapport.text.encoder import Encoder, Floats
from rasa_rapport.text.words import MAX_MESSAGE_LENGTH

# Least chances.
_CRISIS, _CRISIS_IN_PART, _CRISIS_WITH_CUE = 0.45, 0.8, 0.15
_WORTH_READING_AGAIN = 0.06
_TOO_CLOSE_TO_CRISIS = 0.2
_TONE, _TONE_IN_DOUBT = 0.55, 0.85
# Below these it answers without a feeling of its own, which cannot be the wrong one.
_SURE = {"glad": 0.85, "sorry": 0.75, "calm": 0.0}
# The most that it risks cheering at bad news.
_CHEERING_WRONGLY = 0.22
_NOTHING_TO_CHEER = (*TONES["sorry"], *CRISES, "improper")

_PART_LENGTH = 400  # about what the encoder reads of a text
_MOST_PARTS = 8
_MOST_SEARCHED = 20_000  # characters
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*")

_IS_CRISIS = np.isin(OCCASIONS, CRISES)
_IS_IN_TONE = {tone: np.isin(ANSWERED, members) for tone, members in TONES.items()}

# How the writer of a message in a tone can feel.
_FELT = {"glad": ("joy", "surprise"), "sorry": ("sadness", "anger", "fear", "disgust")}
_OUT_OF_TONE = 0.2


@dataclass(frozen=True)
class Reading:
    text: str
    states: Tensor
    emotions: dict[str, float]  # the chance of each
    occasions: Floats  # the chance of each in `ANSWERED`, given the tone
    tone: str | None  # None if it is not sure
    likeliest: str  # of all the occasions; one of `CRISES` if it may be a crisis at all
    is_crisis: bool
    declined_because: str | None

    @property
    def emotion(self) -> str:
        return max(self.emotions, key=self.emotions.__getitem__)

    @property
    def confidence(self) -> float:
        return self.emotions[self.emotion]

    @property
    def occasion(self) -> str:
        return ANSWERED[self.occasions.argmax()]


def read(text: str, model: Model, encoder: Encoder, rules: Rules) -> Reading:
    is_said_outright = rules.crises.is_in(text[:_MOST_SEARCHED])
    text = text[:MAX_MESSAGE_LENGTH]
    states = states_of(text, encoder)
    emotions, occasions = model.detector.chances([states])
    dangers = {text: float(occasions[0, _IS_CRISIS].sum())}
    if parts := _parts_to_read_again(text, dangers[text], rules):
        of_parts = model.detector.chances([states_of(part, encoder) for part in parts])[1]
        dangers |= zip(parts, of_parts[:, _IS_CRISIS].sum(axis=1).tolist(), strict=True)
    is_crisis = is_said_outright or any(
        danger >= (_CRISIS if part == text else _CRISIS_IN_PART)
        or (danger >= _CRISIS_WITH_CUE and rules.crisis_cues.is_in(part))
        for part, danger in dangers.items()
    )
    chances = dict(zip(OCCASIONS, occasions[0].tolist(), strict=True))
    tones = {tone: sum(map(chances.__getitem__, members)) for tone, members in TONES.items()}
    tone = max(tones, key=tones.__getitem__)
    may_be_crisis = is_crisis or dangers[text] >= _TOO_CLOSE_TO_CRISIS
    if may_be_crisis:
        reason: str | None = "it may be about a danger to life"
    else:
        reason = _reason_to_decline(text, chances, tone, tones[tone], rules)
    felt = emotions[0]
    if not reason and tone in _FELT:
        kin = [model.kin.get(emotion, emotion) for emotion in model.detector.emotions]
        felt = felt * [1 if each in _FELT[tone] else _OUT_OF_TONE for each in kin]
    is_sure = tones[tone] >= _SURE[tone]
    in_tone = occasions[0, : len(ANSWERED)] * (_IS_IN_TONE[tone] | (not is_sure))
    return Reading(
        text=text,
        states=states,
        emotions=dict(zip(model.detector.emotions, (felt / felt.sum()).tolist(), strict=True)),
        occasions=in_tone / in_tone.sum(),
        tone=tone if is_sure else None,
        likeliest=max(CRISES if may_be_crisis else OCCASIONS, key=chances.__getitem__),
        is_crisis=is_crisis,
        declined_because=reason,
    )


def _parts_to_read_again(text: str, danger: float, rules: Rules) -> list[str]:
    """A crisis may be one sentence among others, or lie past the end of what was read."""
    sentences = _SENTENCE.findall(text)
    cued = [sentence for sentence in sentences if rules.crisis_cues.is_in(sentence)]
    alarming = dict.fromkeys(cued + (sentences if danger >= _WORTH_READING_AGAIN else []))
    unread = textwrap.wrap(text, _PART_LENGTH)[1:] if len(text) > _PART_LENGTH else []
    return [part for part in [*unread, *alarming] if part != text][:_MOST_PARTS]


def _reason_to_decline(
    text: str, chances: dict[str, float], tone: str, certainty: float, rules: Rules
) -> str | None:
    if len(text) > _PART_LENGTH:
        return f"it has over {_PART_LENGTH} characters"
    if sum(chances[occasion] for occasion in DECLINED) > certainty:
        return DECLINED[max(DECLINED, key=chances.__getitem__)]
    is_in_doubt = "?" in text or (tone != "sorry" and rules.grave.is_in(text))
    risk = 0 if tone == "sorry" else sum(chances[occasion] for occasion in _NOTHING_TO_CHEER)
    is_clear = certainty >= (_TONE_IN_DOUBT if is_in_doubt else _TONE) and risk <= _CHEERING_WRONGLY
    return None if is_clear else "its feeling is unclear"

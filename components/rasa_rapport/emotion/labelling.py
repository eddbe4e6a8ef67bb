"""Have the detector label a corpus, as the paper does."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rasa_rapport.emotion import EMOTIONS
from rasa_rapport.emotion.detector import Detector
from rasa_rapport.emotion.example import Example
from rasa_rapport.emotion.occasions import OCCASIONS, TONES
from rasa_rapport.emotion.states import States
from rasa_rapport.emotion.table import DEFAULT_TABLE
from rasa_rapport.text.encoder import Floats

_EXPECTED = 5.0  # how much likelier an answer is to be in the emotion that its prompt calls for
_COVERED, _MOST_OCCASIONS = 0.75, 3
_TEXTS_FOR_KIN = 200


def labelled_texts(examples: Sequence[Example]) -> list[Example]:
    """The prompts and answers whose emotions are given, for the detector to learn from."""
    texts = [Example(each.prompt, each.prompt_emotion) for each in examples]
    # An answer teaches only a name that the detector does not know yet.
    texts += [
        Example(each.answer, each.emotion) for each in examples if each.emotion not in EMOTIONS
    ]
    return [each for each in dict.fromkeys(texts) if each.prompt_emotion]


def find_kin(examples: Sequence[Example], detector: Detector, states: States) -> dict[str, str]:
    """For each emotion that the detector does not know, the one that it takes it for."""
    texts = defaultdict(list)
    for each in labelled_texts(examples):
        if each.prompt_emotion not in detector.emotions:
            texts[each.prompt_emotion].append(each.prompt)
    means = {
        emotion: detector.chances(states.read(its[:_TEXTS_FOR_KIN]))[0].mean(axis=0)
        for emotion, its in texts.items()
    }
    return {emotion: detector.emotions[mean.argmax()] for emotion, mean in means.items()}


def labelled(exchanges: Sequence[Example], detector: Detector, states: States) -> list[Example]:
    """With both emotions, and the likely occasions."""
    in_order = sorted(exchanges, key=lambda each: len(each.prompt))  # so batches need no padding
    emotions, occasions = detector.chances(states.read(each.prompt for each in in_order))
    read = [
        replace(
            each,
            prompt_emotion=each.prompt_emotion or detector.emotions[felt.argmax()],
            occasion=likely[0],
            other_occasions=tuple(likely[1:]),
        )
        for each, felt, likely in zip(in_order, emotions, map(_likely, occasions), strict=True)
    ]
    lacking = [row for row, each in enumerate(read) if not each.emotion]
    if lacking:
        shown, _ = detector.chances(states.read(read[row].answer for row in lacking))
        for row, chances in zip(lacking, shown, strict=True):
            is_expected = np.isin(
                detector.emotions, [DEFAULT_TABLE.get(read[row].prompt_emotion, "")]
            )
            best = (chances * np.where(is_expected, _EXPECTED, 1)).argmax()
            read[row] = replace(read[row], emotion=detector.emotions[best])
    return read


def _likely(chances: Floats) -> list[str]:
    """The likeliest tone's likeliest occasions: enough for a reply to fit its own message."""
    by_name = dict(zip(OCCASIONS, chances.tolist(), strict=True))
    members = max(TONES.values(), key=lambda its: sum(by_name[each] for each in its))
    ranked = sorted(members, key=lambda each: -by_name[each])
    covered = np.cumsum([by_name[each] for each in ranked])
    return ranked[: 1 + covered.searchsorted(_COVERED * covered[-1])][:_MOST_OCCASIONS]

"""Train the ECM on labelled exchanges, from scratch or from a trained one."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import compress
from math import ceil
from zlib import crc32

import numpy as np
import torch
from torch import Tensor

from rasa_rapport.emotion import EMOTIONS
from rasa_rapport.emotion.ecm import ECM
from rasa_rapport.emotion.example import Example, Shares
from rasa_rapport.emotion.loop import SEED, Schedule, balanced, fit, inherit, sampled
from rasa_rapport.emotion.phrasebook import compile_phrasebook
from rasa_rapport.emotion.speaker import Speaker
from rasa_rapport.emotion.states import BATCH_SIZE, States, batches_of
from rasa_rapport.emotion.vocabulary import Vocabulary
from rasa_rapport.threads import OneThread

_BALANCE = 0.4
_HELD_OUT_SHARE, _MOST_HELD_OUT = 1 / 20, 1000
_FEWEST_TO_HOLD_OUT = 500  # a smaller corpus is learnt whole, for a fixed number of steps
_FEW = 100  # exchanges, which take fewer steps


@dataclass(frozen=True)
class Recipe:
    emotion_words: Mapping[str, list[str]] = field(default_factory=dict)
    without: Collection[str] = ()  # mechanisms
    seconds: float = 480


def train_speaker(
    shares: Shares,
    states: States,
    recipe: Recipe,
    parent: Speaker | None = None,
    whole_corpus: Sequence[Example] = (),
) -> Speaker:
    """The first group is the one to learn. Any other is there so as not to be forgotten.

    If the groups are a sample, the words and phrases come from the `whole_corpus`.
    """
    torch.manual_seed(SEED)
    exchanges = [each for group, _ in shares for each in group]
    speaker = _untrained(whole_corpus or exchanges, states.width, recipe, parent)
    weights = np.concatenate(
        [share * balanced([each.emotion for each in group], _BALANCE) for group, share in shares]
    )
    states.read(each.prompt for each in exchanges)
    is_held_out = _held_out(shares[0][0])
    weights[np.flatnonzero(is_held_out)] = 0
    held_out = sorted(compress(exchanges, is_held_out), key=lambda each: len(each.answer))
    lengths = np.array([len(speaker.vocabulary.encode(each.answer)) for each in exchanges])

    steps = min(max(ceil(len(is_held_out) / BATCH_SIZE), 40), 500)
    tuning_rounds = 2 if len(is_held_out) <= _FEW else 3
    rounds = 40 if held_out else tuning_rounds if parent else 10
    # On a short run, a second thread saves no time and doubles the work.
    with nullcontext() if held_out else OneThread()():
        fit(
            speaker.ecm,
            title="Learning to reply",
            schedule=Schedule(rounds, steps, 3e-3, recipe.seconds),
            draw=lambda count: (
                speaker.batch([exchanges[row] for row in rows], states)
                for rows in sampled(weights, lengths, count)
            ),
            held_out=[speaker.batch(each, states) for each in batches_of(held_out)],
            loss=_loss,
        )
    return speaker


def _untrained(
    exchanges: Sequence[Example], width: int, recipe: Recipe, parent: Speaker | None
) -> Speaker:
    given = [word for words in recipe.emotion_words.values() for word in words]
    vocabulary = parent.vocabulary if parent else Vocabulary()
    vocabulary = vocabulary.extended([*(each.answer for each in exchanges), *given])
    used = dict.fromkeys(each.emotion for each in exchanges)
    known = parent.emotions if parent else [each for each in EMOTIONS if each in used]
    emotions = list(dict.fromkeys([*known, *used]))
    counts = vocabulary.count([(each.emotion, each.answer) for each in exchanges], emotions)
    marked = torch.from_numpy(vocabulary.emotion_words(counts, emotions, recipe.emotion_words))
    ecm = ECM(width=width, emotion_words=marked, without=recipe.without)
    if parent:
        inherit(ecm, parent.ecm)
    return Speaker(emotions, vocabulary, ecm, compile_phrasebook(exchanges, vocabulary, emotions))


def _held_out(exchanges: Sequence[Example]) -> list[bool]:
    """By prompt, as one prompt may have several replies."""
    share = min(_HELD_OUT_SHARE, _MOST_HELD_OUT / len(exchanges))
    is_large = len({each.prompt for each in exchanges}) >= _FEWEST_TO_HOLD_OUT
    return [is_large and crc32(each.prompt.encode()) < share * 2**32 for each in exchanges]


def _loss(ecm: ECM, *batch: Tensor) -> Tensor:
    losses = ecm.losses(*batch)
    return (losses.words + losses.gate + losses.memory) / losses.tokens

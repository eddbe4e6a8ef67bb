"""Train the detector, or teach a trained one a corpus's emotions."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from rasa_rapport.emotion.detector import Detector
from rasa_rapport.emotion.example import Shares
from rasa_rapport.emotion.loop import SEED, Batch, Schedule, balanced, fit, inherit, sampled
from rasa_rapport.emotion.occasions import OCCASIONS
from rasa_rapport.emotion.states import States, padded

_UNLABELLED = -100
_SMOOTHING = 0.05
_BALANCE = 0.3

_FROM_SCRATCH = Schedule(rounds=10, steps=400, rate=1e-3)
_TUNING = Schedule(rounds=1, steps=60, rate=3e-3)


def train_detector(
    shares: Shares, states: States, emotions: Sequence[str], parent: Detector | None = None
) -> Detector:
    """From a parent, only emotions are learnt: what is declined or a crisis stays as it was."""
    torch.manual_seed(SEED)
    examples = [example for group, _ in shares for example in group]
    weights = np.concatenate(
        [share * balanced([e.prompt_emotion for e in group], _BALANCE) for group, share in shares]
    )
    lengths = np.array(list(map(len, states.read(example.prompt for example in examples))))
    detector = Detector(width=states.width, emotions=emotions)
    if parent:
        inherit(detector, parent, fresh=None if _extends(emotions, parent) else ".emotion.")
        for name, parameter in detector.named_parameters():
            parameter.requires_grad = ".emotion." in name

    def batch(rows: Sequence[int]) -> Batch:
        drawn = [examples[row] for row in rows]
        occasions = [OCCASIONS.index(e.occasion) if e.occasion else _UNLABELLED for e in drawn]
        return (
            *padded([states[example.prompt] for example in drawn]),
            torch.tensor([emotions.index(example.prompt_emotion) for example in drawn]),
            torch.tensor(occasions),
        )

    fit(
        detector,
        title="Learning to detect emotions",
        schedule=_TUNING if parent else _FROM_SCRATCH,
        draw=lambda steps: map(batch, sampled(weights, lengths, steps)),
        held_out=[],
        loss=_loss,
    )
    return detector


def _extends(emotions: Sequence[str], parent: Detector) -> bool:
    return list(emotions[: len(parent.emotions)]) == parent.emotions


def _loss(
    detector: Detector, states: Tensor, mask: Tensor, emotions: Tensor, occasions: Tensor
) -> Tensor:
    emotion, occasion = (
        functional.cross_entropy(
            logits,
            gold[:, None].expand_as(logits[:, 0]),
            reduction="sum",
            label_smoothing=_SMOOTHING,
        )
        for logits, gold in zip(detector(states, mask), (emotions, occasions), strict=True)
    )
    return (emotion + 2 * occasion) / len(states) / len(detector.members)

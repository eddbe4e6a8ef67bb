"""The training loop of both networks."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from math import inf

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from tqdm import tqdm

from rasa_rapport.emotion.states import BATCH_SIZE

Batch = Sequence[Tensor]

SEED = 0
_PATIENCE = 3  # rounds without a better validation loss
_SORTED_BATCHES = 20


@dataclass(frozen=True)
class Schedule:
    rounds: int  # at most; the model is validated after each
    steps: int  # in a round
    rate: float
    seconds: float = inf


def fit(
    model: nn.Module,
    *,
    title: str,
    schedule: Schedule,
    draw: Callable[[int], Iterable[Batch]],
    held_out: Sequence[Batch],
    loss: Callable[..., Tensor],
) -> None:
    """Train on `draw(steps)`, and keep the running mean of the weights that validated best.

    `loss` takes a model and a batch's tensors. Without held-out batches, the last mean is kept.
    """
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    is_fast_in_half = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    model.to(device).train()
    optimizer = torch.optim.AdamW(model.parameters(), schedule.rate, weight_decay=0.05, fused=True)
    mean = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(1 - 3 / max(schedule.steps, 9)))

    def loss_of(network: nn.Module, batch: Batch) -> Tensor:
        if not is_fast_in_half:
            batch = [each.float() if each.is_floating_point() else each for each in batch]
        with torch.autocast("cpu", enabled=is_fast_in_half):
            return loss(network, *(each.to(device) for each in batch))

    deadline = time.monotonic() + schedule.seconds
    best_loss, best_round, best_weights = inf, 0, model.state_dict()
    with tqdm(total=schedule.rounds * schedule.steps, desc=title, disable=None) as progress:
        for round_number in range(schedule.rounds):
            for batch in draw(schedule.steps):
                optimizer.zero_grad()
                loss_of(model, batch).backward()
                nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
                optimizer.step()
                mean.update_parameters(model)
                progress.update()
                if time.monotonic() > deadline:
                    break
            with torch.no_grad():
                losses = [float(loss_of(mean.module.eval(), batch)) for batch in held_out]
            latest = sum(losses) / max(len(losses), 1)
            progress.set_postfix({"held-out loss": f"{latest:.3f}"} if losses else {})
            if latest <= best_loss:
                best_loss, best_round = latest, round_number
                best_weights = deepcopy(mean.module.state_dict())
            if round_number - best_round >= _PATIENCE or time.monotonic() > deadline:
                break
    model.load_state_dict(best_weights)
    model.cpu().eval()


def balanced(labels: Sequence[str], balance: float) -> NDArray[np.float64]:
    """Weights that sum to 1. At a balance of 0 all rows weigh alike, and at 1 all labels do."""
    counts = Counter(labels)
    weights = [counts[label] ** -balance for label in labels]
    total = sum(weights)
    return np.array([weight / total for weight in weights])


def sampled(
    weights: NDArray[np.float64], lengths: NDArray[np.int64], batches: int
) -> list[list[int]]:
    """Batches of rows drawn by weight. Rows of like length go together, to spare padding."""
    # Evenly spaced, so that each row comes as often as its weight says.
    count = batches * BATCH_SIZE
    points = (torch.rand(1).item() + np.arange(count)) / count
    rows = np.searchsorted(np.cumsum(weights)[:-1] / weights.sum(), points, side="right")
    pools = np.array_split(rows[torch.randperm(count)], max(batches // _SORTED_BATCHES, 1))
    in_order = np.concatenate([pool[np.argsort(lengths[pool], kind="stable")] for pool in pools])
    return [in_order.reshape(batches, -1)[n].tolist() for n in torch.randperm(batches).tolist()]


def inherit(model: nn.Module, parent: nn.Module, fresh: str | None = None) -> None:
    """Copy all but a `fresh` layer. Rows for new words and emotions follow the parent's."""
    own = model.state_dict()
    for name, weights in parent.state_dict().items():
        if fresh is None or fresh not in name:
            own[name][: len(weights)] = weights

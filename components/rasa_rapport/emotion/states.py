"""The encoder's token states, as both networks read them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from rasa_rapport.batches import batches
from rasa_rapport.text.encoder import Encoder, Floats

BATCH_SIZE = 64

_EMOJI = re.compile(r"([\u2600-\u27bf\U0001f300-\U0001faff])\1*")

Item = TypeVar("Item")


class States(dict[str, Tensor]):
    """Texts' states, in half precision, as a large corpus has gigabytes of them."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self.width = 2 * encoder.width

    def read(self, texts: Iterable[str]) -> list[Tensor]:
        texts = list(texts)
        new = [text for text in dict.fromkeys(texts) if text not in self]
        found = self._encoder.both_states(list(map(_with_emoji_named, new)))
        for row, states in tqdm(found, "Reading texts", len(new), disable=None, delay=2):
            self[new[row]] = normalised(states).bfloat16()
        return [self[text] for text in texts]


def states_of(text: str, encoder: Encoder) -> Tensor:
    return normalised(encoder.embed(_with_emoji_named(text)).both_states)


def normalised(states: Floats) -> Tensor:
    return functional.layer_norm(torch.from_numpy(states), states.shape[-1:])


def _with_emoji_named(text: str) -> str:
    """The encoder knows "crying face", and not its picture."""
    return _EMOJI.sub(lambda found: f" {unicodedata.name(found[1], '').lower()} ", text)


def batches_of(items: Sequence[Item]) -> Iterator[list[Item]]:
    return batches(items, BATCH_SIZE)


def padded(rows: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
    """States as one batch, and the mask of the real tokens."""
    states = torch.nn.utils.rnn.pad_sequence(list(rows), batch_first=True)
    return states, torch.arange(states.shape[1]) < torch.tensor([[len(row)] for row in rows])


def mean_state(states: Tensor, mask: Tensor) -> Tensor:
    """Padding is zero, and adds nothing."""
    return states.sum(1) / mask.sum(1, keepdim=True)

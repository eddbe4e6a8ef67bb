"""Beam search, over a batch of messages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from rasa_rapport.emotion.ecm import ECM, IMPOSSIBLE, State
from rasa_rapport.emotion.vocabulary import END

MAX_LENGTH = 22
_MIN_LENGTH = 2
# What a word gains or loses, in log probability.
_WORD_BONUS = 0.3  # or the shortest reply would always win
_EXPRESSION = 3.0  # for a reply's first emotion word
_REPETITION = -2.0  # for each time that it has been said


class Guide(Protocol):
    words: NDArray[np.int64]  # all that it may allow, END first

    def gains(self, replies: Sequence[tuple[int, ...]]) -> NDArray[np.float32]:
        """What each of those words gains after each unfinished reply: (replies, words)."""


@dataclass(frozen=True, slots=True)
class Hypothesis:
    words: tuple[int, ...] = ()
    memory: tuple[float, ...] = ()  # the internal memory's norm after each word, and at the end
    score: float = 0.0
    is_whole: bool = False  # if not, the search ended first

    def then(self, word: int, memory: float, score: float) -> "Hypothesis":
        if self.is_whole:
            return Hypothesis(self.words, self.memory, score, True)
        words = self.words if word == END else (*self.words, word)
        return Hypothesis(words, (*self.memory, memory), score, word == END)


@torch.inference_mode()
def beam_search(
    model: ECM, states: Tensor, mask: Tensor, emotions: Tensor, *, size: int, guide: Guide | None
) -> list[list[Hypothesis]]:
    """Up to `size` replies to each message, best first. It stops when the better half is whole."""
    source, first = model.begin(states, mask, emotions)
    state = State(*(each.expand(-1, size, -1) for each in first))
    sayable = guide.words if guide else np.arange(END, len(model.word))
    outlet = model.outlet(emotions, torch.from_numpy(sayable))

    # The books are kept in numpy, which is quicker on small arrays. From here on a word is a place
    # in `sayable`, where END is 0.
    embeddings, marked = outlet.weights.numpy(), model.emotion_words[emotions].numpy()[:, sayable]
    batch, count = marked.shape
    rows, beams = np.ogrid[:batch, :size]
    bonuses = np.full((batch, size, count), _WORD_BONUS, dtype=np.float32)
    expression = marked[:, None] * np.float32(_EXPRESSION)
    only_end = np.where(np.arange(count) == 0, 0, IMPOSSIBLE)
    scores = np.where(beams == 0, 0, IMPOSSIBLE).astype(np.float32)
    words = np.zeros((batch, size), dtype=np.int64)
    ended, expressed = np.zeros((2, batch, size), dtype=bool)
    found = [Hypothesis()] * (batch * size)
    for length in range(MAX_LENGTH):
        state = model.step(source, state, torch.from_numpy(embeddings[words]))
        gains = model.next_words(state.hidden, outlet).numpy()
        gains += bonuses + expression * ~expressed[..., None]
        if guide:
            gains += guide.gains([each.words for each in found]).reshape(gains.shape)
        if length < _MIN_LENGTH:
            gains[..., 0] = IMPOSSIBLE
        gains[ended] = only_end
        totals = torch.from_numpy((gains + scores[..., None]).reshape(batch, -1))
        scores, best = (each.numpy() for each in totals.topk(size))
        parents, words = np.divmod(best, count)
        hidden, memory = (each.numpy()[rows, parents] for each in state)
        state = State(torch.from_numpy(hidden), torch.from_numpy(memory))
        expressed = expressed[rows, parents] | marked[rows, words]
        bonuses = bonuses[rows, parents]
        bonuses[rows, beams, words] += _REPETITION
        news = (parents + rows * size, sayable[words], np.linalg.norm(memory, axis=-1), scores)
        found = [
            found[parent].then(*new)
            for parent, *new in zip(*(each.ravel().tolist() for each in news), strict=True)
        ]
        ended = (words == 0) | (scores < IMPOSSIBLE / 2)
        if ended[:, : size // 2].all():
            break
    return [
        [each for each in found[start : start + size] if each.score > IMPOSSIBLE / 2]
        for start in range(0, len(found), size)
    ]

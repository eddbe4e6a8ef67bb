"""The Emotional Chatting Machine: a GRU decoder that attends to a pretrained encoder's states.

With v the emotion's embedding, c the attention context, and M the internal memory:

    read    r = σ(W_r [e(y₋₁); s₋₁; c])      state  s = GRU(s₋₁, [e(y₋₁); c; v; r ⊙ M])
    write   M ← σ(W_w s) ⊙ M                 gate   α = σ(u · s)
    output  α · softmax(emotion words), and (1 − α) · softmax(generic words)
"""

from collections.abc import Collection
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_rapport.emotion.states import mean_state
from rasa_rapport.emotion.vocabulary import END, PAD

IMPOSSIBLE = -1e4  # a log probability; finite, so that an empty vocabulary gives no NaN

# Small enough for a step's weights to stay in the processor's cache.
_WORD, _CONTEXT, _HIDDEN, _EMOTION, _MEMORY = 96, 64, 160, 16, 16


class Source(NamedTuple):
    """The messages, as the decoder attends to them."""

    keys: Tensor  # (batch, hidden, tokens)
    values: Tensor  # (batch, tokens, context)
    padding: Tensor  # (batch, 1, tokens), IMPOSSIBLE past a message's end
    emotion: Tensor  # (batch, 1, emotion)


class State(NamedTuple):
    """Of each message's replies: one in training, and a beam of them in search."""

    hidden: Tensor  # (batch, replies, hidden)
    memory: Tensor  # (batch, replies, memory)


class Outlet(NamedTuple):
    """The output layer, for the words that may be said."""

    weights: Tensor  # (words, word)
    biases: Tensor  # (words)
    barriers: Tensor  # (emotions, 2, words): what confines a softmax to generic or emotion words
    has_emotion_words: Tensor  # (emotions)


class Losses(NamedTuple):
    words: Tensor  # cross-entropy, summed over the real tokens, as are the other two
    gate: Tensor
    memory: Tensor
    tokens: Tensor


class ECM(nn.Module):
    def __init__(self, *, width: int, emotion_words: Tensor, without: Collection[str] = ()) -> None:
        """`emotion_words` is a mask of shape (emotions, words), and `width` the encoder's."""
        super().__init__()
        emotions, words = emotion_words.shape
        self.without = sorted(without)
        self.emotion_words: Tensor
        self.register_buffer("emotion_words", emotion_words & ("external" not in without), False)
        self.dropout = nn.Dropout(0.2)
        self.value = nn.Linear(width, _CONTEXT)
        self.key = nn.Linear(_CONTEXT, _HIDDEN, bias=False)
        self.first_hidden = nn.Linear(width, _HIDDEN)
        self.word = nn.Parameter(torch.randn(words, _WORD) * 0.1)  # also the output layer
        self.word_bias = nn.Parameter(torch.zeros(words))
        self.emotion = nn.Parameter(torch.randn(emotions, _EMOTION))
        self.first_memory = nn.Parameter(torch.randn(emotions, _MEMORY))
        self.read = nn.Linear(_WORD + _HIDDEN + _CONTEXT, _MEMORY)
        self.cell = nn.GRUCell(_WORD + _CONTEXT + _EMOTION + _MEMORY, _HIDDEN)
        self.write = nn.Linear(_HIDDEN, _MEMORY)
        self.gate = nn.Linear(_HIDDEN, 1)
        self.output = nn.Linear(_HIDDEN, _WORD)
        nn.init.constant_(self.write.bias, 2.0)  # or the memory is gone before it is of use

    def begin(self, states: Tensor, mask: Tensor, emotions: Tensor) -> tuple[Source, State]:
        """From token states (batch, tokens, width), their mask, and the emotions (batch) wanted."""
        values = self.dropout(torch.tanh(self.value(states)))
        mean = mean_state(states, mask)[:, None]
        source = Source(
            keys=self.key(values).transpose(1, 2) / _HIDDEN**0.5,
            values=values,
            padding=~mask[:, None] * IMPOSSIBLE,
            emotion=self.emotion[emotions, None] * ("embedding" not in self.without),
        )
        # Of unit length, so that the loss on the last memory is met by writing, not by shrinking.
        memory = functional.normalize(self.first_memory[emotions, None], dim=-1)
        hidden = torch.tanh(self.first_hidden(self.dropout(mean)))
        return source, State(hidden, memory * ("internal" not in self.without))

    def step(self, source: Source, state: State, word: Tensor) -> State:
        """Take in the embeddings of the last words, of shape (batch, replies, word)."""
        attention = torch.baddbmm(source.padding, state.hidden, source.keys).softmax(-1)
        context = attention @ source.values
        read = self.read(torch.cat([word, state.hidden, context], -1)).sigmoid()
        emotion = source.emotion.expand(-1, word.shape[1], -1)
        inputs = torch.cat([word, context, emotion, read * state.memory * _MEMORY**0.5], -1)
        hidden = self.cell(inputs.flatten(0, 1), state.hidden.flatten(0, 1)).view_as(state.hidden)
        return State(hidden, self.write(hidden).sigmoid() * state.memory)

    def outlet(self, emotions: Tensor | slice, words: Tensor | slice) -> Outlet:
        marked = self.emotion_words[emotions][:, words]
        barriers = torch.stack([marked, ~marked], dim=1) * IMPOSSIBLE
        return Outlet(self.word[words], self.word_bias[words], barriers, marked.any(1))

    def next_words(self, hidden: Tensor, outlet: Outlet) -> Tensor:
        """Log probabilities, of shape (batch, replies, words). The outlet has a row a message."""
        barriers = outlet.barriers[:, None]
        within = (self._logits(hidden, outlet)[:, :, None] + barriers).log_softmax(-1)
        gate = self._gate(hidden, outlet.has_emotion_words[:, None])
        return within.add_(barriers).add_(gate[..., None]).amax(2)

    def losses(self, states: Tensor, mask: Tensor, emotions: Tensor, replies: Tensor) -> Losses:
        """`replies` has shape (batch, length), and each ends with END and then padding."""
        source, state = self.begin(states, mask, emotions)
        previous = functional.pad(replies[:, :-1], (1, 0), value=END)
        steps = []
        for word in self.dropout(functional.embedding(previous, self.word)).split(1, dim=1):
            steps.append(state := self.step(source, state, word))
        hiddens, memories = (torch.cat(each, dim=1) for each in zip(*steps, strict=True))
        hidden, target = self.dropout(hiddens).flatten(0, 1), replies.flatten()
        emotion = emotions.repeat_interleave(replies.shape[1])
        kind = self.emotion_words[emotion, target].long()
        outlet = self.outlet(slice(None), slice(None))
        logits = self._logits(hidden, outlet)
        logits += outlet.barriers.to(logits.dtype).flatten(0, 1).index_select(0, 2 * emotion + kind)
        within = logits.log_softmax(-1).gather(1, target[:, None]).float()
        gate = self._gate(hidden, outlet.has_emotion_words[emotion]).gather(1, kind[:, None])
        real = target != PAD
        return Losses(
            words=-(within + gate)[real].sum(),
            gate=-gate[real].sum(),
            memory=memories[replies == END].float().norm(dim=-1).sum(),
            tokens=real.sum(),
        )

    def _logits(self, hidden: Tensor, outlet: Outlet) -> Tensor:
        return functional.linear(self.output(hidden), outlet.weights, outlet.biases)

    def _gate(self, hidden: Tensor, has_words: Tensor) -> Tensor:
        """log(1 − α) and log α. An emotion without words of its own keeps the gate shut."""
        opening = self.gate(hidden).float() + ~has_words[..., None] * IMPOSSIBLE
        return functional.logsigmoid(torch.cat([-opening, opening], dim=-1))

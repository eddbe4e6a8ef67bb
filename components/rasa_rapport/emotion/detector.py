"""The classifier that reads a message's emotion and its occasion from the encoder's states."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_rapport.emotion.occasions import OCCASIONS
from rasa_rapport.emotion.states import batches_of, mean_state, padded
from rasa_rapport.text.encoder import Floats

_WIDTH, _HEADS = 160, 4
_MEMBERS = 3


class _Member(nn.Module):
    """A convolution and self-attention let "not" reach the word that it turns round."""

    def __init__(self, *, width: int, emotions: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.2)
        self.token = nn.Linear(width, _WIDTH)
        self.window = nn.Linear(3 * _WIDTH, _WIDTH)
        self.context = nn.TransformerEncoderLayer(
            _WIDTH, _HEADS, 2 * _WIDTH, batch_first=True, norm_first=True
        )
        self.attention = nn.Linear(_WIDTH, 1)
        self.sentence = nn.Linear(width, _WIDTH)
        self.emotion = nn.Linear(3 * _WIDTH, emotions)
        self.occasion = nn.Linear(3 * _WIDTH, len(OCCASIONS))

    def forward(self, states: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """The logits of the emotions and of the occasions, from states (batch, tokens, width)."""
        if self.training:
            states = states * self.dropout(torch.ones_like(states[:, :1]))
        tokens = self.dropout(functional.gelu(self.token(states))) * mask[..., None]
        edged = functional.pad(tokens, (0, 0, 1, 1))
        windows = torch.cat([edged[:, :-2], tokens, edged[:, 2:]], dim=-1)
        tokens = tokens + functional.gelu(self.window(windows))
        tokens = self.context(tokens, src_key_padding_mask=~mask)
        barrier = ~mask[..., None] * -1e4
        pooled = [
            ((self.attention(tokens) + barrier).softmax(1) * tokens).sum(1),
            (tokens + barrier).amax(1),
            self.sentence(mean_state(states, mask)),
        ]
        features = self.dropout(torch.cat(pooled, dim=-1))
        return self.emotion(features), self.occasion(features)


class Detector(nn.Module):
    """A few networks, which are seldom sure of the same mistake."""

    def __init__(self, *, width: int, emotions: Sequence[str]) -> None:
        super().__init__()
        self.emotions = list(emotions)
        self.members = nn.ModuleList(
            _Member(width=width, emotions=len(emotions)) for _ in range(_MEMBERS)
        )

    def forward(self, states: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """Logits of shape (batch, emotions, members) and (batch, occasions, members)."""
        emotions, occasions = zip(*(member(states, mask) for member in self.members), strict=True)
        return torch.stack(emotions, dim=-1), torch.stack(occasions, dim=-1)

    @torch.inference_mode()
    def chances(self, rows: Sequence[Tensor]) -> tuple[Floats, Floats]:
        """Each row's chance of each emotion, and of each occasion."""
        logits = (self(*padded([row.float() for row in batch])) for batch in batches_of(rows))
        emotions, occasions = (
            torch.cat(each).softmax(1).mean(-1).numpy() for each in zip(*logits, strict=True)
        )
        return emotions, occasions

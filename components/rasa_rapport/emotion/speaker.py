"""A trained ECM, with the words and emotions that its numbers stand for."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

import torch
from torch import Tensor

from rasa_rapport.emotion.beam import Guide, Hypothesis, beam_search
from rasa_rapport.emotion.ecm import ECM
from rasa_rapport.emotion.example import Example
from rasa_rapport.emotion.loop import Batch
from rasa_rapport.emotion.phrasebook import Phrasebook
from rasa_rapport.emotion.states import States, batches_of, padded
from rasa_rapport.emotion.vocabulary import END, Vocabulary

_BEAM_SIZE = 6
# Training reads no more of a message and of a reply, in tokens.
_LONGEST_MESSAGE, _LONGEST_REPLY = 48, 32


@dataclass(frozen=True)
class Generated:
    text: str
    memory: tuple[float, ...] = ()  # the internal memory's norm after each word, and at the end


@dataclass(frozen=True)
class Speaker:
    emotions: list[str]
    vocabulary: Vocabulary
    ecm: ECM
    phrasebook: Phrasebook

    def search(
        self, messages: Sequence[Tensor], emotions: Sequence[str], guide: Guide | None = None
    ) -> list[list[Hypothesis]]:
        """For each message's states, the likeliest replies in the emotion that goes with it."""
        states, mask = padded([message.float() for message in messages])
        ids = self._ids(emotions)
        return list(beam_search(self.ecm, states, mask, ids, size=_BEAM_SIZE, guide=guide))

    def likeliest(self, messages: Sequence[Tensor], emotions: Sequence[str]) -> list[Generated]:
        """The model's own best reply to each message, with no check that it fits."""
        batches = zip(batches_of(messages), batches_of(emotions), strict=True)
        beams = (beam for batch in batches for beam in self.search(*batch))
        best = (max(beam, key=lambda each: (each.is_whole, each.score)) for beam in beams)
        return [Generated(self.vocabulary.write(each.words), each.memory) for each in best]

    def batch(self, exchanges: Sequence[Example], states: States) -> Batch:
        """The arguments of `ECM.losses`."""
        replies = ([*self.vocabulary.encode(each.answer), END] for each in exchanges)
        return (
            *padded([states[each.prompt][:_LONGEST_MESSAGE] for each in exchanges]),
            self._ids([each.emotion for each in exchanges]),
            padded([torch.tensor(reply[:_LONGEST_REPLY]) for reply in replies])[0],
        )

    @torch.inference_mode()
    def perplexity(self, exchanges: Sequence[Example], states: States) -> float:
        """Words outside the vocabulary count as one unknown word."""
        states.read(each.prompt for each in exchanges)
        batches = (self.batch(each, states) for each in batches_of(exchanges))
        losses = [self.ecm.losses(messages.float(), *rest) for messages, *rest in batches]
        return exp(sum(each.words for each in losses) / sum(each.tokens for each in losses))

    def _ids(self, emotions: Sequence[str]) -> Tensor:
        return torch.tensor([self.emotions.index(emotion) for emotion in emotions])

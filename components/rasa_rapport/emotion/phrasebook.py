"""What the corpus says on which occasions: the measure of whether a generated reply fits.

A phrase is a word with the three before it in its sentence.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from rasa_rapport.emotion.example import Example
from rasa_rapport.emotion.occasions import ANSWERED, TONES
from rasa_rapport.emotion.vocabulary import END, MAX_WORDS, UNKNOWN, Vocabulary
from rasa_rapport.text.encoder import Floats

_FIT = 0.7  # the least chance that a phrase suits the occasion
_IN_EMOTION = 0.02  # the least share of a phrase's uses, if all emotions had as many replies
_CONTEXT_LENGTH = 3
_THING_SHARE, _THING_LIFT = 0.5, 10.0
# Said less often on an occasion, a phrase may hang on a detail. Twice will do among few replies.
_COMMON, _MANY_REPLIES = 3, 167
# Said on this share of a tone's occasions, a phrase suits each of them, or else all of the tone.
_WIDESPREAD, _UNIVERSAL = 0.4, 0.7


@dataclass(frozen=True)
class Phrasebook:
    phrases: NDArray[np.int64]  # coded and sorted
    occasions: NDArray[np.int64]  # for each phrase, a bit for each occasion that it suits
    emotions: NDArray[np.bool_]  # (emotions, phrases): whether replies in the emotion have it
    is_thing: NDArray[np.bool_]  # for each word: whether replies take it from the message, as "dog"
    is_stop: NDArray[np.bool_]  # for each word: whether it ends a sentence

    @cached_property
    def last_words(self) -> NDArray[np.int64]:
        return self.phrases % MAX_WORDS

    def following(self, context: int) -> slice:
        """The phrases that begin with the context."""
        return slice(*self.phrases.searchsorted([context * MAX_WORDS, (context + 1) * MAX_WORDS]))

    def allowed(
        self, occasions: Floats, emotion: int, is_sayable: NDArray[np.bool_]
    ) -> NDArray[np.bool_]:
        """The phrases that suit the occasion and the emotion, and lead to a sentence's end."""
        sets, set_of = self._occasion_sets
        suits = (sets @ occasions >= _FIT)[set_of] & self.emotions[emotion]
        rows = np.flatnonzero(suits & is_sayable[self.last_words])
        begins, leads_to = self._links
        while True:
            goes_on = np.zeros(2 * len(self.phrases), dtype=bool)
            goes_on[begins[rows]] = True
            if (is_alive := goes_on[leads_to[rows]]).all():
                return np.bincount(rows, minlength=len(self.phrases)) > 0
            rows = rows[is_alive]

    @cached_property
    def _occasion_sets(self) -> tuple[Floats, NDArray[np.int64]]:
        """The distinct sets of occasions as rows of 0 and 1, and each phrase's row."""
        distinct, rows = np.unique(self.occasions, return_inverse=True)
        return (distinct[:, None] >> np.arange(len(ANSWERED)) & 1).astype(np.float32), rows

    @cached_property
    def _links(self) -> NDArray[np.int64]:
        """The context that each phrase begins with, and the one that it leads to, numbered."""
        is_last = self.is_stop[self.last_words] | (self.last_words == END)
        after = np.where(is_last, END, self.phrases % MAX_WORDS**_CONTEXT_LENGTH)
        numbers = np.unique([self.phrases // MAX_WORDS, after], return_inverse=True)[1]
        return np.reshape(numbers, (2, -1))

    def context(self, words: Sequence[int]) -> int:
        return _context(words, self.is_stop)


def compile_phrasebook(
    exchanges: Sequence[Example], vocabulary: Vocabulary, emotions: Sequence[str]
) -> Phrasebook:
    replies = [vocabulary.encode(each.answer) for each in exchanges]
    is_thing = _things(replies, [vocabulary.encode(each.prompt) for each in exchanges], vocabulary)
    is_stop = vocabulary.stops()
    uses: defaultdict[int, Counter[str]] = defaultdict(Counter)
    meant: defaultdict[int, set[str]] = defaultdict(set)  # what an owner wrote, even if only once
    in_emotion: Counter[tuple[str, int]] = Counter()
    for example, reply in zip(exchanges, replies, strict=True):
        for place, word in enumerate([*reply, END]):
            phrase = _context(reply[:place], is_stop) * MAX_WORDS + word
            if word != UNKNOWN and example.source:
                meant[phrase].update((example.occasion, *example.other_occasions))
            elif word != UNKNOWN:
                uses[phrase][example.occasion] += 1
            in_emotion[example.emotion, phrase] += _COMMON if example.source else 1
    totals = Counter(each.occasion for each in exchanges)
    least = {each: 2 if totals[each] < _MANY_REPLIES else _COMMON for each in ANSWERED}
    suited = {
        phrase: sum(1 << ANSWERED.index(occasion) for occasion in occasions)
        for phrase in sorted(uses.keys() | meant.keys())
        if (occasions := _suited(uses.get(phrase, Counter()), least) | meant.get(phrase, set()))
    }
    shown = np.array([[in_emotion[emotion, each] for each in suited] for emotion in emotions])
    rates = shown / shown.sum(axis=1, keepdims=True).clip(min=1)
    return Phrasebook(
        phrases=np.array(list(suited), dtype=np.int64),
        occasions=np.array(list(suited.values()), dtype=np.int64),
        emotions=(shown >= 2) & (rates >= _IN_EMOTION * rates.sum(axis=0)),
        is_thing=is_thing,
        is_stop=is_stop,
    )


def _things(
    replies: Sequence[list[int]], prompts: Sequence[list[int]], vocabulary: Vocabulary
) -> NDArray[np.bool_]:
    """Words that a reply mostly has only when its message has them too."""
    in_reply, in_prompt, in_both = np.zeros((3, len(vocabulary)))
    for said, heard in zip(replies, prompts, strict=True):
        in_reply[said] += 1
        in_prompt[heard] += 1
        in_both[list(set(said) & set(heard))] += 1
    echoed = in_both / in_reply.clip(min=1)
    least = np.maximum(_THING_SHARE, _THING_LIFT * in_prompt / len(prompts))
    return np.asarray(echoed >= least)


def _context(words: Sequence[int], is_stop: NDArray[np.bool_]) -> int:
    code = 0
    for word in (END, *words)[-_CONTEXT_LENGTH:]:
        code = END if word == END or is_stop[word] else code * MAX_WORDS + word
    return code


def _suited(uses: Counter[str], least: Mapping[str, int]) -> set[str]:
    occasions = {occasion for occasion, count in uses.items() if count >= least[occasion]}
    for members in TONES.values():
        if len(used_on := uses.keys() & members) >= max(_WIDESPREAD * len(members), 3):
            occasions.update(members if len(used_on) >= _UNIVERSAL * len(members) else used_on)
    return occasions

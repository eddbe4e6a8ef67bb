"""The words of replies: from text to numbers and back, and which of them carry an emotion."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

PAD, UNKNOWN, END = 0, 1, 2  # END also starts a reply
_SPECIAL = ["<pad>", "<unknown>", "<end>"]

MAX_WORDS = 6000
_MAX_EMOTION_WORDS = 60
_EMOTION_LIFT = 4.0  # how much commoner than in the other emotions
_EMOTION_EVIDENCE = 7.0  # in nats, which chance gives to about one word in ten thousand

_TOKEN = re.compile(r"\w+(?:['-]\w+)*|\.\.\.|\S")
_SENTENCE = re.compile(r"([^.!?]+)[.!](?!\.)")
_ENDS = (".", "!", "?", "...")
_OPENERS = "¡¿("


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.replace("’", "'"))


class Vocabulary:
    """Each word is spelt as it is inside a sentence: "sorry", "I'm", "London"."""

    def __init__(self, words: Sequence[str] = tuple(_SPECIAL)) -> None:
        self.words = list(words)
        self._ids = {word.lower(): number for number, word in enumerate(words)}

    def __len__(self) -> int:
        return len(self.words)

    def extended(self, texts: Iterable[str]) -> "Vocabulary":
        """With the texts' commonest new words, and the old ones' numbers unchanged."""
        counts: Counter[str] = Counter()
        inside: Counter[str] = Counter()
        for said in map(tokens, texts):
            counts.update(word.lower() for word in said)
            inside.update(word for n, word in enumerate(said) if not _opens_sentence(said[:n]))
        spelling = {word.lower(): word for word, _ in reversed(inside.most_common())}
        new = [
            spelling.get(word, word) for word, _ in counts.most_common() if word not in self._ids
        ]
        return Vocabulary([*self.words, *new[: MAX_WORDS - len(self)]])

    def encode(self, text: str) -> list[int]:
        return [self._ids.get(word.lower(), UNKNOWN) for word in tokens(text)]

    def write(self, ids: Sequence[int]) -> str:
        """The words as sentences, with capitals, spacing and a final stop."""
        said = [self.words[number] for number in ids]
        text = ""
        for n, word in enumerate(said):
            if n and said[n - 1] not in _OPENERS and word not in (*_ENDS, *",;:)"):
                text += " "
            text += word[0].upper() + word[1:] if _opens_sentence(said[:n]) else word
        if "¡" in self._ids:  # a sentence's two marks may not have come out alike
            text = _SENTENCE.sub(lambda found: found[1] + ("!" if "¡" in found[1] else "."), text)
        return f"{text}." if text[-1:].isalnum() else text

    def stops(self) -> NDArray[np.bool_]:
        return np.isin(self.words, _ENDS)

    def count(self, texts: Iterable[tuple[str, str]], labels: Sequence[str]) -> NDArray[np.float32]:
        """From pairs of a label and a text: for each label and word, how many texts have it."""
        counts = np.zeros((len(labels), len(self)), dtype=np.float32)
        for label, text in texts:
            counts[labels.index(label), [*self.encode(text), END]] += 1
        return counts

    def emotion_words(
        self, counts: NDArray[np.float32], emotions: Sequence[str], given: Mapping[str, list[str]]
    ) -> NDArray[np.bool_]:
        """For each emotion, a mask of the words given, or of those that mark it in `counts`."""
        totals = counts.sum(axis=1, keepdims=True)
        expected = totals * (counts.sum(axis=0) - counts + 1) / (counts.sum() - totals + 1)
        lift = (counts / expected.clip(min=1e-6)).clip(min=1)
        evidence = counts * np.log(lift) - (counts - expected)  # a Poisson likelihood ratio
        is_word = np.array([word[0].isalpha() for word in self.words])
        strength = evidence * (lift > _EMOTION_LIFT) * (evidence > _EMOTION_EVIDENCE) * is_word
        mask = np.zeros(counts.shape, dtype=bool)
        for row, emotion in enumerate(emotions):
            if emotion in given:
                mask[row, self.encode(" ".join(given[emotion]))] = True
            elif emotion != "neutral":
                best = np.argsort(-strength[row])[:_MAX_EMOTION_WORDS]
                mask[row, best] = strength[row, best] > 0
        mask[:, UNKNOWN] = False
        return mask


def _opens_sentence(before: Sequence[str]) -> bool:
    return next((word in _ENDS for word in reversed(before) if word not in _OPENERS), True)

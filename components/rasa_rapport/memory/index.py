"""The search index: each prompt's two encoder views, and its spelling."""

from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from rasa_rapport.text.encoder import MEANING, PHRASING, Floats
from rasa_rapport.text.words import words

SPELLING = 2  # follows the encoder's two views

_SIGNATURE_BITS = 2048
_GRAM_SIZES = (3, 4, 5)


@dataclass(frozen=True)
class Neighbourhood:
    """Cosine similarities by meaning, phrasing and spelling."""

    to_message: Floats  # (3, neighbours)
    mutual: Floats  # (3, neighbours, neighbours)


def spelling_signatures(texts: Sequence[str]) -> NDArray[np.uint8]:
    """For each text, a packed row of bits: one for each of its character n-grams."""
    signatures = np.zeros((len(texts), _SIGNATURE_BITS // 8), dtype=np.uint8)
    for row, text in enumerate(texts):
        letters = f" {' '.join(words(text)) or text} ".encode(errors="replace")
        grams = [letters[i : i + n] for n in _GRAM_SIZES for i in range(len(letters) - n + 1)]
        bits = np.zeros(_SIGNATURE_BITS, dtype=bool)
        bits[[crc32(gram) % _SIGNATURE_BITS for gram in grams]] = True
        signatures[row] = np.packbits(bits)
    return signatures


class PromptIndex:
    """Rows are numbered in the order in which they were added."""

    def __init__(self, width: int) -> None:
        self._size = 0
        self._meanings = np.empty((0, width), dtype=np.float32)
        self._phrasings = np.empty((0, width), dtype=np.float16)  # read only for neighbours
        self._spellings = spelling_signatures([])

    def add(self, views: Floats, spellings: NDArray[np.uint8]) -> None:
        start, end = self._size, self._size + len(views)
        if end > len(self._meanings):
            spare = ((0, end + end // 8 - len(self._meanings)), (0, 0))
            self._meanings = np.pad(self._meanings, spare)
            self._phrasings = np.pad(self._phrasings, spare)
            self._spellings = np.pad(self._spellings, spare)
        self._meanings[start:end] = views[:, MEANING]
        self._phrasings[start:end] = views[:, PHRASING]
        self._spellings[start:end] = spellings
        self._size = end

    def meaning(self, row: int) -> Floats:
        vector: Floats = self._meanings[row]
        return vector

    def nearest(self, views: Floats, count: int) -> list[int]:
        """The rows closest in meaning, closest first."""
        distances = -(self._meanings[: self._size] @ views[MEANING])
        rows = np.arange(self._size)
        if count < self._size:
            rows = np.argpartition(distances, count)[:count]
        return [int(row) for row in rows[np.argsort(distances[rows], kind="stable")]]

    def compare(self, text: str, views: Floats, rows: list[int]) -> Neighbourhood:
        spellings = np.vstack([spelling_signatures([text]), self._spellings[rows]])
        grams = np.unpackbits(spellings, axis=1).astype(np.float32)
        grams /= np.sqrt(np.maximum(grams.sum(axis=1, keepdims=True), 1))
        meanings = np.vstack([views[MEANING], self._meanings[rows]])
        phrasings = np.vstack([views[PHRASING], self._phrasings[rows]])
        similarities = np.stack([each @ each.T for each in (meanings, phrasings, grams)])
        return Neighbourhood(similarities[:, 0, 1:], similarities[:, 1:, 1:])

"""The search index: each prompt's two encoder views, and its spelling."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from zlib import crc32

import faiss
import numpy as np
from numpy.typing import NDArray

from rasa_rapport.text.encoder import MEANING, PHRASING, Floats
from rasa_rapport.text.vectors import Packed, unpack
from rasa_rapport.text.words import words

SPELLING = 2  # follows the encoder's two views
SIGNATURE_BYTES = 256

_SIGNATURE_BITS = 8 * SIGNATURE_BYTES
_GRAM_SIZES = (3, 4, 5)
_SKETCH_BITS = 512
SHORTLIST = 600  # up to this many prompts, the search is exact


@dataclass(frozen=True)
class Neighbourhood:
    """Cosine similarities by meaning, phrasing and spelling."""

    to_message: Floats  # (3, neighbours)
    mutual: Floats  # (3, neighbours, neighbours)


def spelling_signatures(texts: Sequence[str]) -> NDArray[np.uint8]:
    """For each text, a packed row of bits: one for each of its character n-grams."""
    signatures = np.zeros((len(texts), SIGNATURE_BYTES), dtype=np.uint8)
    for row, text in enumerate(texts):
        letters = f" {' '.join(words(text)) or text} ".encode(errors="replace")
        grams = [letters[i : i + n] for n in _GRAM_SIZES for i in range(len(letters) - n + 1)]
        bits = np.zeros(_SIGNATURE_BITS, dtype=bool)
        bits[[crc32(gram) % _SIGNATURE_BITS for gram in grams]] = True
        signatures[row] = np.packbits(bits)
    return signatures


class PromptIndex:
    """Faiss shortlists rows by short sketches of their meaning, which are then compared in full.

    There is no graph to build or store, so a new prompt costs as little as a restart does.
    """

    def __init__(self, width: int) -> None:
        self._size = 0
        # A sketch tells on which side of each of these planes a meaning lies.
        planes = np.random.default_rng(0).normal(size=(max(width, _SKETCH_BITS),) * 2)
        self._planes = np.linalg.qr(planes)[0][:width, :_SKETCH_BITS].astype(np.float32)
        self._views = _Rows(np.int8, 2, width)
        self._spellings = _Rows(np.uint8, SIGNATURE_BYTES)
        self._sketches = _Rows(np.uint8, _SKETCH_BITS // 8)

    def add(self, views: Packed, spellings: NDArray[np.uint8]) -> None:
        """Rows are numbered in the order in which they come."""
        self._sketches.add(self._sketch(views[:, MEANING]))
        self._views.add(views)
        self._spellings.add(spellings)
        self._size += len(views)

    def remove(self, row: int) -> None:
        """The last row takes its number."""
        for rows in (self._views, self._spellings, self._sketches):
            rows.remove(row)
        self._size -= 1

    def meaning(self, row: int) -> Floats:
        return unpack(self._views.array[row, MEANING])

    def nearest(self, views: Floats, count: int) -> list[int]:
        """The rows closest in meaning, closest first."""
        rows = self._shortlist(views[MEANING])
        distances = -(unpack(self._views.array[rows, MEANING]) @ views[MEANING])
        nearest: list[int] = rows[np.argsort(distances, kind="stable")[:count]].tolist()
        return nearest

    def compare(self, text: str, views: Floats, rows: list[int]) -> Neighbourhood:
        spellings = np.vstack([spelling_signatures([text]), self._spellings.array[rows]])
        both = np.concatenate([views[None], unpack(self._views.array[rows])])
        by_view = [each @ each.T for each in (both[:, MEANING], both[:, PHRASING])]
        similarities = np.stack([*by_view, _cosines_of_bits(spellings)])
        return Neighbourhood(similarities[:, 0, 1:], similarities[:, 1:, 1:])

    def _shortlist(self, meaning: Floats) -> NDArray[np.int64]:
        if self._size <= SHORTLIST:
            return np.arange(self._size)
        sketch, sketches = self._sketch(meaning[None]), self._sketches.array
        rows: NDArray[np.int64] = faiss.knn_hamming(sketch, sketches, SHORTLIST, "mc")[1][0]
        return rows

    def _sketch(self, meanings: Packed | Floats) -> NDArray[np.uint8]:
        return np.packbits(meanings @ self._planes > 0, axis=1)


def _cosines_of_bits(rows: NDArray[np.uint8]) -> Floats:
    rows = np.vstack([np.zeros_like(rows[0]), rows])  # the distance from zeros counts a row's bits
    # Faiss 1.8 counts rightly only in rows of up to 64 bytes.
    distances = np.sum(list(map(_hamming_distances, np.hsplit(rows, rows.shape[1] // 64))), axis=0)
    counts, differing = distances[0, 1:].astype(np.float32), distances[1:, 1:].astype(np.float32)
    lengths = np.sqrt(np.maximum(counts, 1))
    cosines: Floats = (counts + counts[:, None] - differing) / (2 * lengths * lengths[:, None])
    return cosines


def _hamming_distances(rows: NDArray[np.uint8]) -> NDArray[np.int32]:
    rows, distances = np.ascontiguousarray(rows), np.empty((len(rows), len(rows)), np.int32)
    pointer = faiss.swig_ptr(rows)
    faiss.hammings(pointer, pointer, *distances.shape, rows.shape[1], faiss.swig_ptr(distances))
    return distances


class _Rows:
    """An array that grows in place. numpy would copy it, and hold a turn up meanwhile."""

    def __init__(self, kind: type, *shape: int) -> None:
        self._bytes, self._row = bytearray(), np.dtype((kind, shape))

    @property
    def array(self) -> NDArray[Any]:
        return np.frombuffer(self._bytes, self._row)

    def add(self, rows: NDArray[Any]) -> None:
        self._bytes += rows.tobytes()

    def remove(self, row: int) -> None:
        self.array[row] = self.array[-1]
        del self._bytes[-self._row.itemsize :]

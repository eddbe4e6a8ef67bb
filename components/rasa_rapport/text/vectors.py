"""Unit vectors at a byte a number, which moves a cosine by about 0.0005."""

import numpy as np
from numpy.typing import NDArray

Packed = NDArray[np.int8]


def pack(vectors: NDArray[np.floating]) -> Packed:  # type: ignore[type-arg]
    scaled = vectors.astype(np.float32) * 127 / abs(vectors).max(axis=-1, keepdims=True)
    packed: Packed = scaled.round().astype(np.int8)
    return packed


def unpack(packed: Packed) -> NDArray[np.float32]:
    vectors = packed.astype(np.float32)
    vectors /= np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    return vectors

"""An EP as numbers for a classifier."""

from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from rasa_rapport.structure.ep import CATEGORIES, TaggedWord

_EDGE = "|"
_PAIRS = list(product((*CATEGORIES, _EDGE), repeat=2))


def stream_features(stream: str) -> NDArray[np.float32]:
    """Counts of neighbouring categories, the sentence's edges included, as one unit row."""
    counts = np.zeros((1, len(_PAIRS)), dtype=np.float32)
    for pair in pairwise([_EDGE, *stream.split(), _EDGE]):
        counts[0, _PAIRS.index(pair)] += 1
    counts /= np.linalg.norm(counts)
    return counts


def word_features(
    tagged: Sequence[TaggedWord], spans: Sequence[tuple[int, int]]
) -> NDArray[np.float32]:
    """A row for each span of another tokenizer's, marking the categories that it overlaps."""
    marks = np.zeros((len(spans), len(CATEGORIES)), dtype=np.float32)
    for row, (start, end) in enumerate(spans):
        for word in tagged:
            if word.start < end and start < word.start + len(word.text):
                marks[row, CATEGORIES.index(word.category)] = 1
    return marks

"""The paper's method, to compare with: for each value, the n-gram with the best tf·idf."""

from collections.abc import Sequence

import numpy as np

from rasa_rapport.grounding.association import LONGEST_WORD, incidence, situation_matrix
from rasa_rapport.grounding.corpus import Corpus, Example, joined, repeats
from rasa_rapport.grounding.words import Word


def tf_idf_words(examples: Sequence[Example], times_length: bool) -> list[Word]:
    """tf is the share of a value's sentences that have the n-gram, and idf is over all.

    Length enters as its logarithm, which is what the scores printed in the paper show.
    """
    corpus = Corpus(examples, runs_together=True)
    text, row_of = joined(corpus.lines)
    meanings, in_row = situation_matrix(corpus.situations)
    present = np.diff(in_row.tocsc().indptr)
    best: dict[int, tuple[float, str]] = {}
    for length, positions, kinds, firsts in repeats(text, LONGEST_WORD, least=2):
        said_in = incidence(kinds, row_of[positions], (len(firsts), len(corpus.lines)))
        idf = np.log(len(corpus.lines) / np.diff(said_in.indptr))
        scores = (said_in @ in_row).multiply(idf[:, None]).multiply(1 / present).tocsc()
        for value, kind in enumerate(scores.argmax(axis=0).A1):
            score = scores[kind, value] * (np.log(length) if times_length else 1)
            if score > best.get(value, (0.0, ""))[0]:
                best[value] = score, text[firsts[kind] : firsts[kind] + length]
    return [
        Word("".join(corpus.decode(word)), meanings[value], score / (1 + score), "trained")
        for value, (score, word) in best.items()
    ]

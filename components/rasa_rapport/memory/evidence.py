"""Measure how well each answer near a message is supported by its prompts.

The core is kernel ridge regression, solved for each message over its nearest prompts. It weighs
prompts by what they add to each other, as a trained classifier would, with nothing to retrain.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os.path import commonprefix

import numpy as np
from scipy.linalg.lapack import sposv

from rasa_rapport.memory.index import SPELLING, Neighbourhood
from rasa_rapport.text.encoder import MEANING, PHRASING, Floats
from rasa_rapport.text.language import Language
from rasa_rapport.text.lexicon import Lexicon
from rasa_rapport.text.spelling import is_among
from rasa_rapport.text.words import words

# By meaning, phrasing and spelling. Many prompts favour the first blend, and few the second;
# the third is a second opinion where the encoder misses the point.
_SHARPNESS = np.array([2, 2, 1], dtype=np.float32)
_BLENDS = np.array([[1 / 3, 1 / 3, 1 / 3], [1, 0, 0], [0, 1 / 3, 2 / 3]], dtype=np.float32)
_RIDGE = 0.015
_SHORTLIST = 4
_PROMPTS_READ = 12


@dataclass(frozen=True)
class Contender:
    """The neighbours that share an answer, or an intent of the bot's."""

    prompts: list[str]  # nearest first
    answer: str  # empty for an intent, or a response's name
    answer_similarity: float


def gather_evidence(
    message: str,
    unknown_share: float,
    neighbourhood: Neighbourhood,
    groups: Sequence[list[int]],
    describe: Callable[[list[int]], Contender],
    language: Language,
) -> dict[int, Floats]:
    """A row of measurements for each of the few likeliest groups of neighbours, by its position."""
    to_message, mutual = neighbourhood.to_message, neighbourhood.mutual
    membership = np.zeros((len(groups), to_message.shape[1]), dtype=np.float32)
    owners = [position for position, members in enumerate(groups) for _ in members]
    membership[owners, [member for members in groups for member in members]] = 1
    weights, explained = _ridge(neighbourhood)
    nearest = (to_message[:, None, :] * membership).max(axis=-1)
    scores = np.vstack([weights @ membership.T, nearest])  # (blends + 3, groups)
    ranked = np.sort(np.pad(scores, ((0, 0), (0, 1))), axis=1)
    rivals = np.where(scores == ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:])
    said = language.content_words(message)
    shared = [
        *explained,
        unknown_share,
        np.log1p(len(words(message))),
        np.log1p(len(said)),
        np.log(to_message.shape[1]),
        language.code == "en",  # the two default encoders differ in sharpness
    ]
    evidence = {}
    likelihood = scores[:2].sum(axis=0) + nearest[MEANING]
    for position in np.argsort(-likelihood, kind="stable")[:_SHORTLIST]:
        contender = describe(members := groups[position])
        best = members[:3]
        spread = mutual[MEANING][np.ix_(members, members)].mean()
        evidence[int(position)] = np.array(
            [
                *scores[:, position],
                *(scores - rivals)[:, position],
                *to_message[np.ix_([MEANING, PHRASING, SPELLING], best)].mean(axis=1),
                to_message[MEANING, members].mean() / np.sqrt(spread),
                spread,
                np.log(len(members)),
                len(members) == 1,
                contender.answer_similarity,
                *_form_agreement(message, contender, language.lexicon),
                *_word_overlap(message, contender, language),
                *shared,
            ],
            dtype=np.float32,
        )
    return evidence


def _ridge(neighbourhood: Neighbourhood) -> tuple[Floats, Floats]:
    """For each blend: the neighbours' weights, and how much of the message they explain."""
    to_message, mutual = (
        (_BLENDS @ np.exp(_SHARPNESS[:, None] * (each.reshape(3, -1) - 1))).reshape(each.shape)
        for each in (neighbourhood.to_message, neighbourhood.mutual)
    )
    penalty = _RIDGE * np.eye(to_message.shape[1], dtype=np.float32)
    # numpy's solver would work in double precision, and not know that these are positive definite.
    weights = np.stack([sposv(a, b)[1] for a, b in zip(mutual + penalty, to_message, strict=True)])
    return weights, (weights * to_message).sum(axis=1)


def _word_overlap(message: str, contender: Contender, language: Language) -> list[float]:
    """Shares of content words that the message adds and lacks, and signs of a swapped word."""
    said = language.content_words(message)
    prompts = [language.content_words(prompt) for prompt in contender.prompts[:_PROMPTS_READ]]
    taught = {word for prompt in prompts for word in prompt}
    answered = set(language.content_words(contender.answer))
    added = [word for word in said if not is_among(word, taught)]
    unexplained = [word for word in added if not is_among(word, answered)]
    lacking = [word for word in prompts[0] if not is_among(word, said)]
    # A word that every prompt and the answer hold is what the answer is about.
    essential = [word for word in lacking if all(is_among(word, each) for each in prompts)]
    # "Parcel" can stand for "order", and "exit" cannot.
    stand_ins = [language.relatedness(word, said) for word in essential]
    kinships = [language.relatedness(word, taught | answered) for word in unexplained]
    return [
        min(stand_ins, default=1),
        min(kinships, default=1),
        max(kinships, default=1),
        len(added) / max(len(said), 1),
        len(unexplained) / max(len(said), 1),
        min(len(unexplained), 3),
        len(lacking) / max(len(prompts[0]), 1),
        bool(unexplained and essential),
        bool(unexplained and essential) * _shared_frame(message, contender.prompts[0]),
        any(is_among(word, answered) for word in essential),
    ]


def _shared_frame(message: str, prompt: str) -> float:
    """The share of the prompt's words with which the message begins or ends too."""
    said, taught = words(message), words(prompt)
    shared = len(commonprefix([said, taught])) + len(commonprefix([said[::-1], taught[::-1]]))
    return min(shared / max(len(taught) - 1, 1), 1)


def _form_agreement(message: str, contender: Contender, lexicon: Lexicon) -> list[float]:
    """Whether the message is about the same person as the prompts, and asks the same way.

    An encoder hardly tells "my name" from "your name", or "when is it" from "where is it".
    """
    said = set(words(message))
    prompts = [set(words(prompt)) for prompt in contender.prompts[:_PROMPTS_READ]]
    agreement: list[float] = []
    for kinds in ((lexicon.first_person, lexicon.second_person), lexicon.question_words):
        mine, *theirs = (
            {kind for kind in kinds if not kind.isdisjoint(each)} for each in (said, *prompts)
        )
        contradictions = [bool(mine and other and mine.isdisjoint(other)) for other in theirs]
        agreement += [
            theirs.count(mine) / len(theirs),
            sum(contradictions) / len(theirs),
            contradictions[0],
            bool(mine - set().union(*theirs)),
        ]
    return agreement

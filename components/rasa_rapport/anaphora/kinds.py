"""What kind of thing a noun names: a woman, a town, a day. spaCy's word vectors tell."""

from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files

import numpy as np
import yaml
from numpy.typing import NDArray
from spacy.vocab import Vocab

from rasa_rapport.text.language import Language

KINDS = ("man", "woman", "person", "group", "area", "spot", "day", "time", "quality", "thing")
PEOPLE = KINDS[:3]

Shares = NDArray[np.float64]  # a probability for each of KINDS

_COLUMNS = {kind: column for column, kind in enumerate(KINDS)}
_SEXES, _PLACES = slice(0, 2), slice(4, 6)
_RIDGE = 0.5
_KIND_SIZE = 300  # more examples than this do not make a kind likelier
_SHARPNESS = 8.0
_UNKNOWN_NAME = {"man": 2, "woman": 2, "person": 2, "group": 1, "area": 1, "spot": 1, "thing": 3}
_UNKNOWN_NOUN = {"man": 1, "woman": 1, "person": 1, "spot": 1, "thing": 8}


def shares(**weights: float) -> Shares:
    found = np.array([weights.get(kind, 0.0) for kind in KINDS])
    normal: Shares = found / found.sum()
    return normal


def share_of(found: Shares, *kinds: str) -> float:
    return sum(found.item(_COLUMNS[kind]) for kind in kinds)


def likely(found: Shares) -> list[tuple[str, float]]:
    return [(kind, share) for kind, share in zip(KINDS, found.tolist(), strict=True) if share > 0.1]


def combined(by_words: Shares, by_label: Shares) -> Shares:
    """A type's name outweighs the value's words, and they settle what it leaves open."""
    weights = by_label.copy()
    weights[_SEXES] += by_label[_COLUMNS["person"]]  # a "contact" may be a man or a woman
    weights[_PLACES] += 0.1 * by_label[_PLACES].sum()  # a "location" may be a town or a house
    found = (weights + 0.02) * (by_words + 0.1)
    normal: Shares = found / found.sum()
    return normal


class Kinds:
    """A linear probe, fitted at load so that it suits whichever vectors the model has."""

    def __init__(self, language: Language) -> None:
        self._language = language
        file = files("rasa_rapport.anaphora") / "nouns" / f"{language.code}.yml"
        lists = yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)
        examples = {word: kind for kind in KINDS for word in lists[kind].split()}
        self._examples = {word.lower(): kind for word, kind in examples.items()} | examples
        self.names = {word for word in examples if word.istitle() and word.lower() not in examples}
        known = {word: kind for word, kind in examples.items() if self._vocab.has_vector(word)}
        if known:
            vectors = np.array([self._unit_vector(word) for word in known])
            targets = np.array([shares(**{kind: 1}) for kind in known.values()])
            penalty = _RIDGE * np.eye(vectors.shape[1])
            weighted = vectors.T * (
                targets @ np.minimum(1, _KIND_SIZE / targets.sum(axis=0).clip(min=1))
            )
            self._probe = np.linalg.solve(weighted @ vectors + penalty, weighted @ targets)
        self.of_word = lru_cache(maxsize=8192)(self._of_word)
        self.of_label = lru_cache(maxsize=1024)(self._of_label)

    @property
    def _vocab(self) -> Vocab:
        return self._language.nlp.vocab  # which is renewed now and then

    def of_words(self, words: Iterable[str]) -> Shares:
        mean: Shares = np.mean([self.of_word(word) for word in words], axis=0)
        return mean

    def _of_label(self, words: tuple[str, ...]) -> Shares:
        """For the words of a type and role. In "hotel name", the telling word counts most."""
        found = np.max([self.of_word(word) for word in words or ("",)], axis=0)
        found[_COLUMNS["thing"]] *= 0.3
        normal: Shares = found / found.sum()
        return normal

    def _of_word(self, word: str) -> Shares:
        if kind := self._examples.get(word):
            return shares(**{kind: 1})
        guess = self._guess(word)
        if kind := self._examples.get(word.lower()):  # "Bill" may not be a bill
            guess = 0.3 * guess + 0.7 * shares(**{kind: 1})
        return 0.75 * guess + 0.25 * shares(**_UNKNOWN_NAME) if word.istitle() else guess

    def _guess(self, word: str) -> Shares:
        if word[:1].isdigit():
            return shares(quality=2, day=1, time=1)
        form = next(filter(self._vocab.has_vector, (word, word.lower(), word.title())), None)
        if form is None:
            return shares(**(_UNKNOWN_NAME if word[:1].isupper() else _UNKNOWN_NOUN))
        odds = np.exp(_SHARPNESS * self._unit_vector(form) @ self._probe)
        normal: Shares = odds / odds.sum()
        return normal

    def _unit_vector(self, word: str) -> NDArray[np.float64]:
        vector = self._vocab.get_vector(word)
        return np.append(vector / max(np.linalg.norm(vector), 1e-6), 1.0)

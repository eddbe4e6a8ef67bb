"""A language's spaCy model and lexicon, loaded once a process."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from threading import Thread

import numpy as np
import spacy
from numpy.typing import NDArray
from spacy.tokens import Doc

from rasa_rapport.errors import MissingRequirementError
from rasa_rapport.text.lexicon import load_lexicon
from rasa_rapport.text.words import encodable, fold, language_code, words

# Word categories need none of these, and they are most of spaCy's time.
_UNUSED_PIPES = ["ner", "parser", "senter", "lemmatizer", "trainable_lemmatizer"]
_MOST_STRINGS = 200_000  # about 25 MB
_BATCH_SIZE = 32
_DIALOGUE_DASH = r"-(?=[^\W\d]|[¿¡])"  # as in "-Hola"


class Language:
    def __init__(self, spacy_model: str) -> None:
        self.spacy_model = spacy_model
        self._renew()
        self.code: str = self.nlp.lang
        self.lexicon = load_lexicon(self.code)
        self.stop_words = frozenset(map(fold, self.nlp.Defaults.stop_words)).union(
            self.lexicon.negators,
            (word for word, category in self.lexicon.chat_words.items() if category != "A"),
        )
        # Every component of a turn asks for the same parse.
        self.parse = lru_cache(maxsize=32)(self._parse)
        self._unit_vector = lru_cache(maxsize=2048)(self._find_unit_vector)

    def _renew(self) -> None:
        # The model's list of all its words is half of the time to load it, and nothing reads it.
        nlp = spacy.load(self.spacy_model, exclude=[*_UNUSED_PIPES, "strings"])
        for label in chain.from_iterable(nlp.pipe_labels.values()):
            nlp.vocab.strings.add(label)
        nlp.add_pipe("sentencizer", name="rapport_sentences")
        if hasattr(nlp.tokenizer, "prefix_search"):
            prefixes = [*nlp.Defaults.prefixes, _DIALOGUE_DASH]
            nlp.tokenizer.prefix_search = spacy.util.compile_prefix_regex(prefixes).search
        self.nlp, self._is_renewing = nlp, False

    def _parse(self, text: str) -> Doc:
        # spaCy keeps every word that it meets, and only a new pipeline is free of them.
        if len(self.nlp.vocab.strings) > _MOST_STRINGS and not self._is_renewing:
            self._is_renewing = True
            Thread(target=self._renew, name="rapport-spacy", daemon=True).start()
        return self.nlp(encodable(text))

    def parse_all(self, texts: Sequence[str]) -> Iterator[Doc]:
        return self.nlp.pipe(map(encodable, texts), batch_size=_BATCH_SIZE) if texts else iter(())

    def content_words(self, text: str) -> list[str]:
        return [word for word in words(text) if word not in self.stop_words]

    def has_vector(self, word: str) -> bool:
        """Whether the model has met the word. Small models have no vectors, and know none."""
        known = self.nlp.vocab.vectors.key2row
        return any(spacy.strings.hash_string(form) in known for form in (word, word.title()))

    def relatedness(self, word: str, others: Iterable[str]) -> float:
        """The cosine of the word's vector with the closest of the others', or 0 without vectors."""
        own = self._unit_vector(word)
        rows = [each for each in map(self._unit_vector, others) if each is not None]
        return float(max(map(own.dot, rows), default=0)) if own is not None else 0.0

    def _find_unit_vector(self, word: str) -> NDArray[np.float32] | None:
        vectors = self.nlp.vocab.vectors
        if (row := vectors.key2row.get(spacy.strings.hash_string(word))) is None:
            return None
        unit: NDArray[np.float32] = vectors.data[row] / max(np.linalg.norm(vectors.data[row]), 1e-6)
        return unit


def load_language(code: str, spacy_model: str | None = None) -> Language:
    """Load `spacy_model`, or else an installed model for the language."""
    return _load(spacy_model or _default_model(language_code(code)))


def _default_model(code: str) -> str:
    genre = "web" if code in ("en", "zh") else "news"
    names = [f"{code}_core_{genre}_{size}" for size in ("md", "lg", "sm")]
    return next(filter(spacy.util.is_package, names), names[0])


@cache
def _load(spacy_model: str) -> Language:
    if not spacy.util.is_package(spacy_model) and not Path(spacy_model, "meta.json").is_file():
        raise MissingRequirementError(
            f"The spaCy model '{spacy_model}' is not installed. "
            f"Get it with: python -m spacy download {spacy_model}"
        )
    return Language(spacy_model)

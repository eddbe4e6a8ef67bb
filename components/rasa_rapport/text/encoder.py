"""A pretrained sentence encoder, run with ONNX Runtime and loaded once a process."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer, normalizers

from rasa_rapport.batches import batches
from rasa_rapport.text.encoder_files import MODEL_FILE, SETTINGS_FILE, TOKENIZER_FILE
from rasa_rapport.text.words import encodable, language_code, words

Floats = NDArray[np.float32]

# A sentence has two unit vectors. The last layer, which was trained for the purpose, gives its
# meaning; the inner layers keep more of how it was put, which tells close topics apart.
MEANING, PHRASING = 0, 1

_MAX_TOKENS = 128
_BATCH_SIZE = 32


@dataclass(frozen=True)
class Embedding:
    views: Floats  # (2, width)
    token_states: Floats  # (tokens, width)
    inner_states: Floats  # (tokens, width)
    token_spans: list[tuple[int, int]]

    @property
    def both_states(self) -> Floats:
        return np.hstack([self.token_states, self.inner_states])

    def span_states(self, spans: Sequence[tuple[int, int]]) -> Floats:
        """For each span of the text, the mean state of the tokens that overlap it."""
        starts, ends = np.array(self.token_spans).T
        overlaps = np.array([(starts < end) & (start < ends) for start, end in spans], np.float32)
        means: Floats = overlaps @ self.token_states / overlaps.sum(1, keepdims=True).clip(min=1)
        return means


class Encoder:
    def __init__(self, folder: Path, language: str) -> None:
        settings = json.loads((folder / SETTINGS_FILE).read_text())
        self.identity: str = settings["identity"]
        self._pooling = settings["pooling"]
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        # Capitals say little in a chat, and a cased encoder would make much of them.
        steps = [normalizers.Lowercase(), self._tokenizer.normalizer]
        self._tokenizer.normalizer = normalizers.Sequence([step for step in steps if step])
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # on a short sentence, more threads only spin
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(str(folder / MODEL_FILE), options)
        self._input_names = [each.name for each in self._session.get_inputs()]
        self._output_names = [
            each.name for each in self._session.get_outputs() if len(each.shape) == 3
        ]
        # Measured from an everyday sentence, similarity has one scale in every encoder and layer.
        self._centre = self._pool_all(_everyday_sentences(language)).mean(axis=0)
        self.width: int = self._centre.shape[-1]
        # Every component of a turn asks for the same embedding.
        self.embed = lru_cache(maxsize=64)(self._embed)

    def embed_all(self, texts: Sequence[str]) -> Floats:
        """The views of many texts, of shape (texts, 2, width)."""
        if not texts:
            return np.empty((0, 2, self.width), dtype=np.float32)
        return self._centred(self._pool_all(texts))

    def both_states(self, texts: Sequence[str]) -> Iterator[tuple[int, Floats]]:
        """Each text's position and `Embedding.both_states`, in no particular order."""
        for rows, last, inner in self._run_all(texts):
            yield from zip(rows, np.concatenate([last, inner], axis=-1), strict=True)

    def pieces(self, word: str) -> int:
        """How many tokens spell the word: one for a common word, many for gibberish."""
        return len(self._tokenizer.encode(word, add_special_tokens=False))

    def can_read(self, text: str) -> bool:
        """False if the text has no words, or only ones that all become the same unknown token."""
        ids = self._tokenizer.encode(" ".join(words(text)), add_special_tokens=False).ids
        return bool(self._tokenizer.decode(ids, skip_special_tokens=True).strip())

    def _embed(self, text: str) -> Embedding:
        encoding = self._tokenizer.encode(encodable(text))
        last, inner = self._run([encoding.ids])
        views = self._centred(self._pool(last, inner))[0]
        return Embedding(views, last[0], inner[0], encoding.offsets)

    def _pool_all(self, texts: Sequence[str]) -> Floats:
        parts = [(rows, self._pool(last, inner)) for rows, last, inner in self._run_all(texts)]
        rows, pooled = map(np.concatenate, zip(*parts, strict=True))
        in_order: Floats = pooled[np.argsort(rows)]
        return in_order

    def _run_all(self, texts: Sequence[str]) -> Iterator[tuple[list[int], Floats, Floats]]:
        # Batches of one length need no padding.
        ids = [self._tokenizer.encode(encodable(text)).ids for text in texts]
        rows_by_length = defaultdict(list)
        for row, text_ids in enumerate(ids):
            rows_by_length[len(text_ids)].append(row)
        for rows in rows_by_length.values():
            for batch in batches(rows, _BATCH_SIZE):
                yield batch, *self._run([ids[row] for row in batch])

    def _run(self, ids: list[list[int]]) -> tuple[Floats, Floats]:
        """Last and inner token states. A ready-made ONNX model gives the last for both."""
        input_ids = np.array(ids, dtype=np.int64)
        inputs = {
            "input_ids": input_ids,
            "attention_mask": np.ones_like(input_ids),
            "token_type_ids": np.zeros_like(input_ids),
        }
        feed = {name: inputs[name] for name in self._input_names}
        states = self._session.run(self._output_names, feed)
        return states[0], states[-1]

    def _pool(self, last: Floats, inner: Floats) -> Floats:
        meaning = last[:, 0] if self._pooling == "first" else last.mean(axis=1)
        return np.stack([meaning, inner.mean(axis=1)], axis=1)

    def _centred(self, pooled: Floats) -> Floats:
        offsets = pooled - self._centre
        unit: Floats = offsets / np.linalg.norm(offsets, axis=-1, keepdims=True)
        return unit


_loaded: WeakValueDictionary[tuple[str, str], Encoder] = WeakValueDictionary()


def load_encoder(folder: Path, language: str) -> Encoder:
    """Load a folder made by `prepare_encoder`, unless a copy of it is already loaded."""
    language = language_code(language)
    key = (json.loads((folder / SETTINGS_FILE).read_text())["identity"], language)
    encoder = _loaded.get(key)
    if encoder is None:
        encoder = _loaded[key] = Encoder(folder, language)
    return encoder


def _everyday_sentences(language: str) -> list[str]:
    """The language's own sentences, or else all: a multilingual encoder aligns them."""
    folder = files("rasa_rapport.text") / "everyday"
    own = folder / f"{language}.txt"
    sources = [own] if own.is_file() else sorted(folder.iterdir(), key=str)
    return [line for file in sources for line in file.read_text(encoding="utf-8").splitlines()]

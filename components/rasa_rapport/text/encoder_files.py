"""Fetch a sentence encoder and keep it, ready to run, in the user's cache folder."""

import hashlib
import json
import logging
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from rasa_rapport.errors import ConfigError, MissingRequirementError
from rasa_rapport.text.words import language_code

logger = logging.getLogger(__name__)

ENGLISH_ENCODER = "sentence-transformers/all-MiniLM-L12-v2"
MULTILINGUAL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

MODEL_FILE, TOKENIZER_FILE, SETTINGS_FILE = "model.onnx", "tokenizer.json", "encoder.json"

_CONVERSION_VERSION = 1
# By preference: only from weights can the inner layers be read.
_WEIGHTS = ["model.safetensors", "pytorch_model.bin"]
_READY_MADE = ["onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx"]
_POOLING_FILE = "1_Pooling/config.json"


def default_encoder(language: str) -> str:
    return ENGLISH_ENCODER if language_code(language) == "en" else MULTILINGUAL_ENCODER


def encoder_identity(name: str) -> str:
    """A digest that changes with the encoder's name, or with its local folder's files."""
    paths = sorted(Path(name).rglob("*")) if Path(name).is_dir() else []
    stamps = [(str(path.resolve()), path.stat().st_mtime_ns) for path in paths if path.is_file()]
    return hashlib.sha256(repr((_CONVERSION_VERSION, name, stamps)).encode()).hexdigest()[:16]


def prepare_encoder(name: str) -> Path:
    """The folder that runs `name`, which is a Hugging Face name or a local folder."""
    identity = encoder_identity(name)
    folder = user_cache_path("rapport", ensure_exists=True) / f"{Path(name).name}-{identity}"
    if folder.is_dir():
        return folder
    logger.info("Preparing the sentence encoder '%s'. This happens once.", name)
    source = Path(name) if Path(name).is_dir() else _download(name)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        staged = Path(scratch, "encoder")
        staged.mkdir()
        _convert(name, source, staged)
        settings = {"name": name, "identity": identity, "pooling": _pooling(source)}
        (staged / SETTINGS_FILE).write_text(json.dumps(settings))
        with suppress(OSError):  # another process got there first
            staged.rename(folder)
    return folder


def _download(name: str) -> Path:
    from huggingface_hub import snapshot_download

    try:
        for model_file in _WEIGHTS + _READY_MADE:
            wanted = ["config.json", TOKENIZER_FILE, _POOLING_FILE, model_file]
            source = Path(snapshot_download(name, allow_patterns=wanted))
            if (source / model_file).is_file():
                break
    except (OSError, ValueError) as error:
        raise MissingRequirementError(
            f"The encoder '{name}' is not a folder here, and Hugging Face did not supply it "
            f"({type(error).__name__}). Check the name, or fetch it on a connected machine with "
            f"`hf download {name} --local-dir encoder` and set `encoder: encoder` in config.yml."
        ) from error
    return source


def _convert(name: str, source: Path, target: Path) -> None:
    model_file = next((file for file in _WEIGHTS + _READY_MADE if (source / file).is_file()), None)
    if model_file is None or not (source / TOKENIZER_FILE).is_file():
        raise ConfigError(
            f"'{name}' is not a sentence encoder: it needs {TOKENIZER_FILE} and one of "
            f"{', '.join(_WEIGHTS + _READY_MADE)}."
        )
    shutil.copyfile(source / TOKENIZER_FILE, target / TOKENIZER_FILE)
    if model_file in _READY_MADE:
        shutil.copyfile(source / model_file, target / MODEL_FILE)
        return
    export = subprocess.run(
        [sys.executable, "-m", "rasa_rapport.text.encoder_export", source, target / MODEL_FILE],
        env={**os.environ, "USE_TF": "0", "USE_FLAX": "0"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    if export.returncode:
        cause = export.stderr.strip().rpartition("\n")[2]
        raise ConfigError(f"The encoder '{name}' could not be converted to ONNX: {cause}")


def _pooling(source: Path) -> str:
    file = source / _POOLING_FILE
    uses_first_token = file.is_file() and json.loads(file.read_text()).get("pooling_mode_cls_token")
    return "first" if uses_first_token else "mean"

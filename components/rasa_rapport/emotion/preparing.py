"""The model for a bot's settings and corpus. What had to be trained is kept in the user's cache."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_cache_path

from rasa_rapport.digests import digest
from rasa_rapport.emotion.building import shipped_model, starter_model, tuned_model
from rasa_rapport.emotion.example import Example
from rasa_rapport.emotion.model import Model
from rasa_rapport.emotion.settings import FeelingSettings
from rasa_rapport.emotion.speaker_training import Recipe
from rasa_rapport.fingerprint import package_fingerprint
from rasa_rapport.text.encoder import Encoder

logger = logging.getLogger(__name__)

_KEPT_MODELS = 12


def prepare_model(
    own: Sequence[Example], language: str, encoder: Encoder, settings: FeelingSettings
) -> Model:
    speaks = settings.generate and settings.starter_corpus
    base = shipped_model(language, encoder) or _cached(
        "Training the emotion model for this encoder. It takes some minutes, once.",
        (language, encoder.identity, speaks),
        lambda: starter_model(language, encoder, Recipe() if speaks else None),
    )
    recipe = Recipe(settings.emotion_words) if settings.generate else None
    if not own and not settings.emotion_words and (speaks or not recipe):
        return base if recipe else replace(base, speaker=None)
    rows = [replace(each, source="") for each in own]
    return _cached(
        f"Tuning the emotion model on {len(own):,} rows.",
        (language, encoder.identity, settings.starter_corpus, recipe, rows),
        lambda: tuned_model(
            base, own, language, encoder, recipe, with_starter=settings.starter_corpus
        ),
    )


def _cached(news: str, key: object, train: Callable[[], Model]) -> Model:
    folder = user_cache_path("rapport") / "emotion"
    name = digest(f"{package_fingerprint()} {key!r}")
    file = folder / f"{name}.safetensors"
    if not file.is_file():
        logger.info(news)
        model = train()
        folder.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=folder, delete=False) as staged:
            model.save(Path(staged.name))
        Path(staged.name).replace(file)
    file.touch()
    for old in sorted(folder.iterdir(), key=lambda each: -each.stat().st_mtime)[_KEPT_MODELS:]:
        old.unlink(missing_ok=True)
    return Model.load(file)

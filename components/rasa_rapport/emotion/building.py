"""Make a bot's model: the shipped one, tuned on the bot's own corpus."""

import random
from collections.abc import Sequence

from rasa_rapport.emotion import EMOTIONS
from rasa_rapport.emotion.detector import Detector
from rasa_rapport.emotion.detector_training import train_detector
from rasa_rapport.emotion.example import Example
from rasa_rapport.emotion.labelling import find_kin, labelled, labelled_texts
from rasa_rapport.emotion.model import MODEL_FILE, Model, probe_of
from rasa_rapport.emotion.speaker import Speaker
from rasa_rapport.emotion.speaker_training import Recipe, train_speaker
from rasa_rapport.emotion.starter_files import (
    FOLDER,
    LANGUAGES,
    starter_exchanges,
    starter_messages,
)
from rasa_rapport.emotion.states import States
from rasa_rapport.emotion.table import check_emotion, derive_table
from rasa_rapport.errors import ConfigError
from rasa_rapport.text.encoder import Encoder

_REHEARSED = 800  # rows of the starter corpus that are trained on beside a bot's own
_STARTER_SHARE = 0.45  # of the training, at most


def shipped_model(language: str, encoder: Encoder) -> Model | None:
    """None if the encoder is not the one that it was trained on."""
    model = Model.load(FOLDER / ("en" if language == "en" else "es") / MODEL_FILE)
    if not model.reads(encoder):
        return None
    # The Spanish detector reads any language that its encoder does.
    return model if language in LANGUAGES else Model(model.detector, None, {}, {}, model.probe)


def starter_model(
    language: str, encoder: Encoder, recipe: Recipe | None, texts: Sequence[Example] = ()
) -> Model:
    """Train on the starter corpus, and on more `texts` for the detector. No recipe, no speaker."""
    states = States(encoder)
    shares = [(starter_messages(language), 1.2), *([(texts, 1.0)] if texts else [])]
    detector = train_detector(shares, states, EMOTIONS)
    exchanges = starter_exchanges(language)
    speaker = train_speaker([(exchanges, 1)], states, recipe) if recipe and exchanges else None
    return _assembled(detector, speaker, [], {}, encoder)


def tuned_model(
    base: Model,
    own: Sequence[Example],
    language: str,
    encoder: Encoder,
    recipe: Recipe | None,
    *,
    with_starter: bool,
) -> Model:
    """Without the starter corpus, the replies and the emotions are the corpus's alone."""
    states = States(encoder)
    kin = find_kin(own, base.detector, states)
    detector = _tuned_detector(base.detector, own, language, states, with_starter or not kin)
    exchanges = [each for each in own if each.answer]
    exchanges = labelled(exchanges, detector, states) if exchanges and recipe else []
    speaker = base.speaker if with_starter and recipe else None
    if recipe and (exchanges or speaker and recipe.emotion_words):
        speaker = _tuned_speaker(speaker, exchanges, language, states, recipe)
    elif recipe and not with_starter:
        raise ConfigError(
            "Without the starter corpus, the emotion corpus must hold some exchanges."
        )
    return _assembled(detector, speaker, exchanges, kin, encoder)


def _tuned_detector(
    parent: Detector, own: Sequence[Example], language: str, states: States, keeps_emotions: bool
) -> Detector:
    texts = labelled_texts(own)
    if not texts:
        return parent
    emotions = [each.prompt_emotion for each in texts]
    if not keeps_emotions:
        return train_detector([(texts, 1)], states, list(dict.fromkeys(emotions)), parent)
    shares = [(texts, 1.0), (_some(starter_messages(language), 0), 2.0)]
    return train_detector(shares, states, list(dict.fromkeys(parent.emotions + emotions)), parent)


def _tuned_speaker(
    parent: Speaker | None, own: list[Example], language: str, states: States, recipe: Recipe
) -> Speaker:
    starter = starter_exchanges(language) if parent else []
    spoken = list(dict.fromkeys(each.emotion for each in own + starter))
    for emotion in recipe.emotion_words:
        check_emotion(emotion, spoken, "emotion_words")
    rehearsed = _some(starter, len(own))
    starter_share = min(_STARTER_SHARE, len(starter) / (len(starter) + 2 * len(own)))
    shares = [(own, 1 - starter_share), (rehearsed, starter_share)]
    shares = [(group, share) for group, share in shares if group]
    return train_speaker(shares, states, recipe, parent, whole_corpus=own + starter)


def _some(examples: Sequence[Example], more: int) -> list[Example]:
    return random.Random(0).sample(examples, min(len(examples), _REHEARSED + more))


def _assembled(
    detector: Detector,
    speaker: Speaker | None,
    own: Sequence[Example],
    kin: dict[str, str],
    encoder: Encoder,
) -> Model:
    table = derive_table(detector.emotions, speaker.emotions if speaker else [], own, kin)
    return Model(detector, speaker, kin, table, probe_of(encoder))

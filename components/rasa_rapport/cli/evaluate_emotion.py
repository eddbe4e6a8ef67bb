"""`rapport evaluate emotion`: detect, and reply, with the shipped model or one tuned on a file."""

from argparse import Namespace
from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from typing import Any

from rasa_rapport.emotion.building import tuned_model
from rasa_rapport.emotion.example import Example
from rasa_rapport.emotion.preparing import prepare_model
from rasa_rapport.emotion.responder import ACKNOWLEDGEMENT, Responder
from rasa_rapport.emotion.scores import macro_f1, reply_scores
from rasa_rapport.emotion.settings import FeelingSettings
from rasa_rapport.emotion.speaker import Speaker
from rasa_rapport.emotion.speaker_training import Recipe
from rasa_rapport.emotion.states import States
from rasa_rapport.emotion.table import check_emotion
from rasa_rapport.errors import ConfigError, located
from rasa_rapport.formats.emotion_files import is_lone_text, jsonl_rows, read_examples
from rasa_rapport.formats.folders import named_files
from rasa_rapport.text.encoder import load_encoder
from rasa_rapport.text.encoder_files import default_encoder, prepare_encoder
from rasa_rapport.text.words import language_code


def evaluate(options: Namespace) -> tuple[list[dict[str, Any]], dict[str, float]]:
    rows, wants_reply = _read_test(options.test)
    responder = _responder(options)
    speaker = responder.model.speaker
    asked = [row for row in rows if row.emotion]
    for row in asked:
        check_emotion(row.emotion, speaker.emotions if speaker else [], row.source)
    states = States(responder.encoder)
    prompts = states.read(row.prompt for row in asked)
    as_asked = iter(speaker.likeliest(prompts, [row.emotion for row in asked]) if speaker else ())
    predictions: list[dict[str, Any]] = []
    for row, is_prompt in zip(rows, wants_reply, strict=True):
        reading = responder.read(row.prompt)
        prediction: dict[str, Any] = {"detected": reading.emotion}
        predictions.append(prediction)
        if row.emotion:
            prediction |= {"emotion": row.emotion, "reply": next(as_asked).text, "source": "asked"}
        if is_prompt and (reading.is_crisis or not row.emotion):
            response = responder.respond(reading)
            prediction["emotion"] = response and response.emotion
            prediction["reply"] = response and response.replies[0].text
            prediction["source"] = response and response.source
    return predictions, _scores(rows, predictions, wants_reply, speaker, states)


def _read_test(path: Path) -> tuple[list[Example], list[bool]]:
    rows, wants_reply = [], []
    for place, row in jsonl_rows(path):
        with located(place):
            wants_reply.append(not is_lone_text(row))
        rows.append(Example.from_row(row, place))
    return rows, wants_reply


def _responder(options: Namespace) -> Responder:
    language, settings = language_code(options.language), FeelingSettings()
    own = read_examples(named_files(options.train)) if options.train else []
    from_scratch = options.from_scratch or bool(options.without)
    if from_scratch and not own:
        raise ConfigError("--from-scratch and --without need a corpus: add --train FILE.")
    encoder = load_encoder(prepare_encoder(default_encoder(language)), language)
    model = prepare_model([], language, encoder, settings)
    if own:
        recipe = Recipe(without=options.without, seconds=options.minutes * 60)
        model = tuned_model(model, own, language, encoder, recipe, with_starter=not from_scratch)
    return Responder(model, encoder, language, settings)


def _scores(
    rows: Sequence[Example],
    predictions: Sequence[dict[str, Any]],
    wants_reply: Sequence[bool],
    speaker: Speaker | None,
    states: States,
) -> dict[str, float]:
    scores = {}
    pairs = zip(rows, predictions, strict=True)
    if labels := [(row.prompt_emotion, p["detected"]) for row, p in pairs if row.prompt_emotion]:
        scores["detection_accuracy"] = sum(gold == found for gold, found in labels) / len(labels)
        scores["detection_macro_f1"] = macro_f1(labels)
    if answered := list(compress(predictions, wants_reply)):
        scores |= reply_scores([each["reply"] for each in answered])
        stand_ins = sum(each["source"] == ACKNOWLEDGEMENT for each in answered)
        scores["acknowledgements"] = stand_ins / max(sum(bool(p["reply"]) for p in answered), 1)
    if speaker and (exchanges := [row for row in rows if row.answer and row.emotion]):
        scores["perplexity"] = speaker.perplexity(exchanges, states)
    return scores

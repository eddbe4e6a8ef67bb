"""`rapport generate`: what the bot would say to a feeling, and the reply in each emotion."""

from argparse import Namespace
from typing import Any

from rasa_rapport.api.archive import find_archive
from rasa_rapport.api.project import CONFIG_FILE, Project
from rasa_rapport.cli.output import print_json
from rasa_rapport.emotion.model import MODEL_FILE, Model
from rasa_rapport.emotion.preparing import prepare_model
from rasa_rapport.emotion.reading import Reading
from rasa_rapport.emotion.replying import fitting_replies
from rasa_rapport.emotion.responder import Responder
from rasa_rapport.emotion.settings import FeelingSettings
from rasa_rapport.emotion.table import check_emotion
from rasa_rapport.memory.case import check_text
from rasa_rapport.memory.trained import ENCODER_FOLDER
from rasa_rapport.text.encoder import load_encoder
from rasa_rapport.text.encoder_files import default_encoder, prepare_encoder
from rasa_rapport.text.words import MAX_MESSAGE_LENGTH, language_code


def run(options: Namespace) -> None:
    check_text("text", options.text, MAX_MESSAGE_LENGTH)
    responder = _open_responder(options)
    reading = responder.read(options.text)
    emotions = responder.model.speaker.emotions if responder.model.speaker else []
    if options.emotion:
        check_emotion(options.emotion.lower(), emotions, "--emotion")
        emotions = [options.emotion.lower()]
    response = responder.respond(reading)
    result = {
        "detected": reading.emotion,
        "confidence": round(reading.confidence, 3),
        "reply": response and response.replies[0].text,
        "emotion": response and response.emotion,
        "source": response and response.source,
        "reason": None if response else reading.declined_because or "the model has no replies",
        "by_emotion": {} if reading.is_crisis else _by_emotion(responder, reading, emotions),
    }
    if options.json:
        print_json(result)
    else:
        print(_as_text(result, options))


def _open_responder(options: Namespace) -> Responder:
    """The newest model's, or else the shipped one."""
    language = options.language or "en"
    is_bot = (
        find_archive(options.project, options.model) or (options.project / CONFIG_FILE).exists()
    )
    if is_bot and not options.language:
        project = Project(options.project, options.model)
        language = project.about.language
        with project.unpacked() as folder:
            if (folder / MODEL_FILE).is_file():
                encoder = load_encoder(folder / ENCODER_FOLDER, language)
                model, settings = Model.load(folder / MODEL_FILE), FeelingSettings.load(folder)
                return Responder(model, encoder, language_code(language), settings)
    language, settings = language_code(language), FeelingSettings()
    encoder = load_encoder(prepare_encoder(default_encoder(language)), language)
    return Responder(prepare_model([], language, encoder, settings), encoder, language, settings)


def _by_emotion(
    responder: Responder, reading: Reading, emotions: list[str]
) -> dict[str, dict[str, Any]]:
    """The best reply that fits, or else the likeliest."""
    speaker, replies = responder.model.speaker, {}
    for emotion in emotions:
        assert speaker
        fitting = fitting_replies(reading, emotion, speaker, responder.rules, ())
        best = (fitting or speaker.likeliest([reading.states], [emotion]))[0]
        replies[emotion] = {
            "reply": best.text,
            "fits": bool(fitting) and not reading.declined_because,
            "memory": [round(norm, 3) for norm in best.memory],
        }
    return replies


def _as_text(result: dict[str, Any], options: Namespace) -> str:
    shown = {
        emotion: each["reply"] + ("" if each["fits"] else "  (would not be said)")
        for emotion, each in result["by_emotion"].items()
    }
    if options.emotion and shown:
        return str(shown.popitem()[1])
    details = {"detected": f"{result['detected']} ({result['confidence']:.2f})"}
    if result["reply"]:
        details["reply"] = " in ".join(filter(None, (result["source"], result["emotion"])))
    return "\n".join(
        [
            result["reply"] or f"No reply: {result['reason']}.",
            *(f"  {name:<10} {value}" for name, value in details.items()),
            *([""] if shown else []),
            *(f"  {name:<10} {value}" for name, value in shown.items()),
        ]
    )

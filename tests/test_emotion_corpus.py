"""A bot's own corpus: reading it, tuning on it, and the commands."""

import json
import logging
from dataclasses import replace
from uuid import uuid4

import pytest
import torch

from helpers import run
from rasa_rapport.emotion import preparing
from rasa_rapport.emotion.building import shipped_model, tuned_model
from rasa_rapport.emotion.example import Example
from rasa_rapport.emotion.labelling import labelled
from rasa_rapport.emotion.responder import Responder
from rasa_rapport.emotion.settings import FeelingSettings
from rasa_rapport.emotion.speaker_training import Recipe
from rasa_rapport.emotion.states import States
from rasa_rapport.errors import DataError
from rasa_rapport.formats.emotion_files import read_examples

WINS = ["I passed my exam", "I got the job", "I won the race", "I was promoted", "I graduated"]
LOSSES = ["I failed my exam", "I lost my job", "I came last in the race", "They turned me down"]
PIRATE = [
    *(
        Example(each, "elated", "Shiver me timbers, well sailed!", "hearty", source="a")
        for each in WINS
    ),
    *(Example(each, "glum", "Alas, stormy seas for ye.", "doleful", source="a") for each in LOSSES),
]


def read(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    return [replace(each, source="") for each in read_examples([tmp_path / name])]


def reply(model, encoder, text):
    responder = Responder(model, encoder, "en", FeelingSettings())
    response = responder.respond(responder.read(text))
    return response and response.replies[0].text


def test_yaml_and_json_lines_say_the_same(tmp_path):
    in_yaml = """\
emotion:
  - prompts: [I won, yes]
    answer: Well done!
    emotion: Joy
  - text: I am fuming
    emotion: anger
"""
    in_json = """\ufeff{"prompt": "I won", "answer": "Well done!", "emotion": "joy", "id": 1}\r
{"prompt": " yes", "prompt_emotion": null, "answer": "Well done!", "emotion": "JOY"}\r
\r
{"text": "I am fuming", "emotion": "anger"}"""
    expected = [
        Example("I won", "", "Well done!", "joy"),
        Example("yes", "", "Well done!", "joy"),
        Example("I am fuming", "anger"),
    ]
    assert read(tmp_path, "a.yml", in_yaml) == read(tmp_path, "a.jsonl", in_json) == expected


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", '\n{"prompt": "I won"}', "a.jsonl:2: The answer is empty"),
        ("a.jsonl", '{"text": "I won"}', "a.jsonl:1: The emotion is empty"),
        ("a.jsonl", '{"question": "I won", "answer": "Good"}', "a.jsonl:1: Give it a 'prompt'"),
        ("a.yml", "emotion:\n- prompt: I won\n  anser: Good", "a.yml:3: .*Did you mean 'answer'"),
        ("a.csv", "prompt,answer", "a.csv: .* must end in"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, name, text, message):
    with pytest.raises(DataError, match=message):
        read(tmp_path, name, text)


def test_the_detector_supplies_the_labels_that_are_missing(encoders):
    rows = [
        Example("My gran died", answer="I am so sorry, how sad."),
        Example("I got the job today!", answer="Hooray, congratulations!", emotion="surprise"),
    ]
    detector = shipped_model("en", encoders["en"]).detector
    found = labelled(rows, detector, States(encoders["en"]))
    assert [(each.prompt_emotion, each.emotion) for each in found] == [
        ("sadness", "sadness"),
        ("joy", "surprise"),
    ]


def test_tuning_adds_a_voice_and_emotions_keeps_the_rest_and_is_cached(
    encoders, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(preparing, "user_cache_path", lambda name: tmp_path)
    caplog.set_level(logging.INFO)
    encoder, settings = encoders["en"], FeelingSettings(emotion_words={"hearty": ["timbers"]})
    model = preparing.prepare_model(PIRATE, "en", encoder, settings)
    assert reply(model, encoder, "I got the job") == "Shiver me timbers, well sailed!"
    assert "sorry" in reply(model, encoder, "My dog died this morning.")
    assert reply(model, encoder, "what is the capital of Peru") is None
    marked = model.speaker.ecm.emotion_words[model.speaker.emotions.index("hearty")]
    assert [model.speaker.vocabulary.words[n] for n in marked.nonzero()] == ["timbers"]

    moved = [replace(each, source=uuid4().hex) for each in PIRATE]
    preparing.prepare_model(moved, "en", encoder, settings)
    assert caplog.text.count("Tuning the emotion model") == 1


def test_a_corpus_alone_brings_its_own_set_and_a_seed_repeats_it(encoders):
    encoder = encoders["en"]
    base = shipped_model("en", encoder)
    first, second = (
        tuned_model(base, PIRATE, "en", encoder, Recipe(), with_starter=False) for _ in range(2)
    )
    assert first.reply_emotions.items() >= {("elated", "hearty"), ("glum", "doleful")}
    assert sorted(first.speaker.emotions) == ["doleful", "hearty"]
    assert reply(first, encoder, "I failed my driving test") == "Alas, stormy seas for ye."
    assert torch.equal(first.speaker.ecm.word, second.speaker.ecm.word)


def test_shipped_weights_are_not_used_with_another_encoder(encoders):
    assert shipped_model("en", encoders["es"]) is None


def test_generate_shows_one_emotion_or_all(tmp_path, encoders):
    every = json.loads(run(tmp_path, "rapport", "generate", "I got the job!", "--json").stdout)
    assert (every["detected"], every["source"], len(every["by_emotion"])) == ("joy", "generated", 7)
    one = run(tmp_path, "rapport", "generate", "I got the job!", "--emotion", "Surprise").stdout
    assert one.strip() == every["by_emotion"]["surprise"]["reply"] != every["reply"]
    wrong = run(tmp_path, "rapport", "generate", "Hi", "--emotion", "jo", check=False)
    assert "Did you mean 'joy'?" in wrong.stderr


def test_evaluate_writes_a_prediction_for_each_kind_of_row(tmp_path, encoders):
    rows = [
        {"text": "I love it!", "emotion": "joy"},
        {"prompt": "My dog died.", "feeling": "sad", "answer": "Oh dear."},
        {"prompt": "Where is the station?"},
        {"prompt": "Where is the station?", "emotion": "joy", "answer": "How lovely!"},
        {"prompt": "I want to end my life", "emotion": "joy"},
    ]
    (tmp_path / "test.jsonl").write_text("\n".join(map(json.dumps, rows)))
    arguments = ("--test", "test.jsonl", "--predictions", "out.jsonl", "--json")
    scores = json.loads(run(tmp_path, "rapport", "evaluate", "emotion", *arguments).stdout)
    text, chosen, declined, asked, crisis = map(json.loads, (tmp_path / "out.jsonl").open())
    assert text == {"detected": "joy"}
    assert chosen["emotion"] == "sadness" and "sorry" in chosen["reply"]
    assert declined["reply"] is None
    assert asked["emotion"] == "joy" and asked["reply"]
    assert crisis["source"] == "crisis"
    assert (scores["detection_macro_f1"], scores["replied"]) == (1, 0.75)
    assert scores["perplexity"] > 1

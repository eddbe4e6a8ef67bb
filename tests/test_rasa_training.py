"""Training in this process, which spares each test the import of Rasa."""

import asyncio

import pytest
import yaml
from rasa.core.agent import Agent
from rasa.model_training import train
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.validator import Validator

from helpers import ROOT, copy_bot

IMPORTER = [{"name": "rasa_rapport.RapportImporter"}]
PIPELINE = [{"name": "rasa_rapport.EPTagger"}, {"name": "rasa_rapport.ReplyRouter"}]
POLICIES = [{"name": "RulePolicy"}, {"name": "rasa_rapport.ERMemoryPolicy"}]


@pytest.fixture
def bot(tmp_path, monkeypatch, encoders):
    monkeypatch.chdir(tmp_path)
    return copy_bot(ROOT / "tests" / "bot", tmp_path)


def train_with(bot, **sections):
    config = {"recipe": "default.v1", "assistant_id": "library", "language": "en"}
    config |= {"importers": IMPORTER, "pipeline": PIPELINE, "policies": POLICIES, **sections}
    (bot / "config.yml").write_text(yaml.safe_dump({k: v for k, v in config.items() if v}))
    return train("domain.yml", "config.yml", ["data"]).model


def reply(agent, text):
    return [each["text"] for each in asyncio.run(agent.handle_text(text))]


@pytest.mark.parametrize(
    ("sections", "message"),
    [
        ({"importers": None}, "rasa_rapport.RapportImporter"),
        ({"importers": [{"name": "rasa_rapport.RaportImporter"}]}, "rasa_rapport.RapportImporter"),
        ({"importers": None, "pipeline": PIPELINE[:1]}, "rasa_rapport.RapportImporter"),
        (
            {"pipeline": [PIPELINE[0], {**PIPELINE[1], "open_intents": ["out_of_scop"]}]},
            "Did you mean 'out_of_scope'",
        ),
        ({"policies": POLICIES[:1]}, "rasa_rapport.ERMemoryPolicy"),
        (
            {
                "importers": None,
                "policies": POLICIES[:1],
                "pipeline": [{**PIPELINE[0], "alais": "x"}],
            },
            "Did you mean 'alias'",
        ),
    ],
)
def test_a_wrong_config_fails_training(bot, sections, message):
    with pytest.raises(InvalidConfigException, match=message):
        train_with(bot, **sections)


def test_an_unknown_response_fails_training(bot):
    (bot / "data/memory/more.jsonl").write_text('{"prompt": "Hi", "answer": "utter_pikup"}')
    with pytest.raises(InvalidConfigException, match="more.jsonl:1: .*'utter_pickup'"):
        train_with(bot)


def test_rasa_finds_the_data_valid(bot):
    importer = TrainingDataImporter.load_from_config("config.yml", "domain.yml", ["data"])
    validator = Validator.from_importer(importer)
    assert validator.verify_nlu() and validator.verify_story_structure()
    assert validator.verify_domain_validity()


def test_a_bot_may_be_all_memory(bot):
    for name in ("nlu.yml", "dialogue.yml"):
        (bot / "data" / name).unlink()
    responses = {name: [{"text": name}] for name in ("utter_default", "utter_pickup")}
    (bot / "domain.yml").write_text(yaml.safe_dump({"version": "3.1", "responses": responses}))
    agent = Agent.load(train_with(bot))
    assert reply(agent, "what hours are you open?") == ["From 9 to 5."]
    assert reply(agent, "how tall is a camel") == ["utter_default"]


def test_structure_only_mode_answers_by_ep(bot):
    router = {**PIPELINE[1], "structure_only": True}
    agent = Agent.load(train_with(bot, pipeline=[PIPELINE[0], router]))
    assert reply(agent, "Where are you happy?") == ["From 9 to 5."]


def test_the_featurizers_serve_diet_without_the_memory(bot):
    pipeline = [
        {"name": "WhitespaceTokenizer"},
        {"name": "rasa_rapport.EPTagger"},
        {"name": "rasa_rapport.SentenceFeaturizer"},
        {"name": "DIETClassifier", "epochs": 30, "learning_rate": 0.01, "random_seed": 1}
        | {"number_of_transformer_layers": 0},
    ]
    agent = Agent.load(train_with(bot, importers=None, pipeline=pipeline, policies=POLICIES[:1]))
    assert asyncio.run(agent.parse_message("prolong my borrowing"))["intent"]["name"] == "renew"
    assert not (bot / ".rapport").exists()

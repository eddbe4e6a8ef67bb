import pytest
import yaml

from helpers import ROOT
from rasa_rapport.config import check_config, describe_bot, find_piece
from rasa_rapport.errors import ConfigError
from rasa_rapport.text.encoder_files import ENGLISH_ENCODER, MULTILINGUAL_ENCODER


@pytest.fixture
def config():
    return yaml.safe_load((ROOT / "config.yml").read_text())


@pytest.mark.parametrize(
    ("section", "name"),
    [
        ("importers", "rasa_rapport.RapportImporter"),
        ("pipeline", "rasa_rapport.EPTagger"),
        ("pipeline", "rasa_rapport.ReplyRouter"),
        ("policies", "rasa_rapport.ERMemoryPolicy"),
        ("policies", "RulePolicy"),
    ],
)
def test_a_missing_piece_says_what_to_write(config, section, name):
    config[section].remove({"name": name})
    with pytest.raises(ConfigError, match=f"write `- name: {name}` under `{section}:`"):
        check_config(config)


@pytest.mark.parametrize(
    ("section", "piece", "options", "message"),
    [
        ("pipeline", "ReplyRouter", {"treshold": 0.5}, "Did you mean 'threshold'"),
        ("pipeline", "ReplyRouter", {"threshold": 70}, "a number from 0 to 1, not 70"),
        ("pipeline", "ReplyRouter", {"open_intents": "chitchat"}, "a list of names"),
        ("pipeline", "EPTagger", {"model": "x"}, "Did you mean 'spacy_model'"),
        ("policies", "ERMemoryPolicy", {"threshold": 0.5}, "Write it under .* or ReplyRouter"),
        ("importers", "RapportImporter", {"folder": "x"}, "no option 'folder'"),
    ],
)
def test_a_wrong_option_says_what_to_write(config, section, piece, options, message):
    find_piece(config, section, piece).update(options)
    with pytest.raises(ConfigError, match=message):
        check_config(config)


def test_the_router_must_follow_the_classifiers(config):
    config["pipeline"].append({"name": "FallbackClassifier"})
    with pytest.raises(ConfigError, match="ReplyRouter below FallbackClassifier"):
        check_config(config)


def test_rasas_importer_must_go(config):
    config["importers"].append({"name": "RasaFileImporter"})
    with pytest.raises(ConfigError, match="remove RasaFileImporter"):
        check_config(config)


def test_the_encoder_follows_the_language_or_the_featurizer(config):
    assert describe_bot(config).encoder == ENGLISH_ENCODER
    assert describe_bot({**config, "language": "fr"}).encoder == MULTILINGUAL_ENCODER
    find_piece(config, "pipeline", "SentenceFeaturizer")["encoder"] = "mine"
    assert describe_bot(config).encoder == "mine"
    find_piece(config, "pipeline", "ReplyRouter")["encoder"] = "another"
    with pytest.raises(ConfigError, match="share one encoder"):
        describe_bot(config)

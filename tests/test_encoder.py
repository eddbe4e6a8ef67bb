import shutil

import numpy as np
import pytest

from rasa_rapport.errors import ConfigError, MissingRequirementError
from rasa_rapport.text.encoder import MEANING, load_encoder
from rasa_rapport.text.encoder_files import ENGLISH_ENCODER, prepare_encoder


def similarity(encoder, one, other):
    return encoder.embed(one).views[MEANING] @ encoder.embed(other).views[MEANING]


def test_a_batch_keeps_its_order(encoders):
    texts = ["a rather long sentence about trains", "hi", "good bread", "hello"]
    together = encoders["en"].embed_all(texts)[:, MEANING]
    alone = np.array([encoders["en"].embed(text).views[MEANING] for text in texts])
    assert (together * alone).sum(axis=1).min() > 0.98


def test_the_multilingual_encoder_aligns_languages_and_ignores_case(encoders):
    assert similarity(encoders["es"], "the red car", "el coche rojo") > 0.8
    assert similarity(encoders["es"], "EL COCHE ROJO", "el coche rojo") == pytest.approx(1)


def test_a_copy_of_a_loaded_encoder_is_not_loaded_again(encoders, tmp_path):
    copy = shutil.copytree(prepare_encoder(ENGLISH_ENCODER), tmp_path / "copy")
    assert load_encoder(copy, "en") is encoders["en"]


def test_a_local_folder_serves_as_an_encoder(tmp_path, monkeypatch):
    local = shutil.copytree(prepare_encoder(ENGLISH_ENCODER), tmp_path / "local")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    encoder = load_encoder(prepare_encoder(str(local)), "en")
    assert similarity(encoder, "a sofa", "a couch") > similarity(encoder, "a sofa", "a tax")


def test_a_folder_without_a_model_is_refused(tmp_path):
    with pytest.raises(ConfigError, match="needs tokenizer.json"):
        prepare_encoder(str(tmp_path))


def test_a_missing_encoder_says_how_to_get_it():
    with pytest.raises(MissingRequirementError, match="hf download"):
        prepare_encoder("./no/such/folder")

import os
from contextlib import ExitStack, closing

import pytest
import redis

from helpers import HOST, PASSWORD, ROOT, copy_bot, free_port, redis_server, run
from rasa_rapport.memory.case import Case
from rasa_rapport.memory.material import study
from rasa_rapport.memory.memory import Memory
from rasa_rapport.memory.settings import Settings
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.store import Store
from rasa_rapport.text.encoder import load_encoder
from rasa_rapport.text.encoder_files import default_encoder, prepare_encoder
from rasa_rapport.text.language import load_language
from talk import NLU, trained_resolver

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ.pop("RAPPORT_REDIS_URL", None)  # never the developer's own data


@pytest.fixture(scope="session")
def encoders():
    return {
        code: load_encoder(prepare_encoder(default_encoder(code)), code) for code in ("en", "es")
    }


@pytest.fixture(scope="session")
def remember(encoders):
    """Build a memory from cases, or from (prompt, answer) pairs."""

    def build(cases, code="en", intents=None, **settings):
        cases = [case if isinstance(case, Case) else Case(*case) for case in cases]
        language = load_language(code)
        material = study(cases, intents or {}, language, encoders[code])
        return Memory(material, language, encoders[code], Settings(**settings))

    return build


@pytest.fixture(scope="session")
def resolvers(tmp_path_factory):
    return {
        code: trained_resolver(tmp_path_factory.mktemp(code), NLU / f"{code}.yml", code)
        for code in ("en", "es")
    }


@pytest.fixture
def open_store(tmp_path):
    with ExitStack() as stack:
        yield lambda folder=tmp_path, bot="bot": stack.enter_context(
            closing(Store(Connection(folder, bot)))
        )


@pytest.fixture
def shared_redis(tmp_path, monkeypatch):
    with redis_server(tmp_path, free_port()) as url:
        monkeypatch.setenv("RAPPORT_REDIS_URL", url)
        yield redis.Redis.from_url(url)


@pytest.fixture(scope="session")
def trained_shop(tmp_path_factory, encoders):
    """The demo's folder, with a model. Serve a copy of it."""
    folder = copy_bot(ROOT, tmp_path_factory.mktemp("shop"))
    run(folder, "rasa", "train", RAPPORT_REDIS_URL=f"redis://:{PASSWORD}@{HOST}:{free_port()}")
    return folder

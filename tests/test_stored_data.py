"""What earlier releases stored still opens, and what is stored need not be encoded again."""

import asyncio
import io
import json
import shutil
import tarfile

import pytest
from rasa.core.agent import Agent

from helpers import ROOT, answers, copy_bot, lesson, put, said
from rasa_rapport import Rapport, RapportError
from rasa_rapport.api import transfer
from rasa_rapport.errors import StoreError
from rasa_rapport.memory.material import study
from rasa_rapport.memory.memory import Memory
from rasa_rapport.memory.settings import Settings
from rasa_rapport.memory.studies import Student
from rasa_rapport.plugin import anaphora_resolver, ep_tagger, grounder, policy, routing
from rasa_rapport.store.follower import Follower
from rasa_rapport.text.encoder_files import default_encoder, prepare_encoder
from rasa_rapport.text.language import load_language

RELEASED = ROOT / "tests" / "released"


def released_bot(folder, redis_format, **about):
    (folder / ".rapport").mkdir()
    shutil.copy(RELEASED / f"redis_format_{redis_format}.aof", folder / ".rapport/appendonly.aof")
    (folder / "models").mkdir()
    with (
        tarfile.open(RELEASED / "model_format_1.tar.gz") as old,
        tarfile.open(folder / "models/old.tar.gz", "w:gz", compresslevel=0) as whole,
    ):
        for member in old:
            content = old.extractfile(member)
            if about and member.name.endswith("about.json"):
                content = io.BytesIO(json.dumps(json.load(content) | about).encode())
                member.size = len(content.getvalue())
            whole.addfile(member, content)
            if member.name.endswith("/encoder"):
                for name in ("model.onnx", "tokenizer.json"):
                    whole.add(
                        prepare_encoder(default_encoder("en")) / name, f"{member.name}/{name}"
                    )
    return folder / "models/old.tar.gz"


def talk(agent, sender, *texts):
    turns = (asyncio.run(agent.handle_text(text, sender_id=sender)) for text in texts)
    return [" ".join(each["text"] for each in replies) for replies in turns]


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder := tmp_path_factory.mktemp("fruit"))
        yield Agent.load(released_bot(folder, redis_format=1))


def test_a_model_and_a_redis_of_format_1_serve(agent):
    script = {
        "what hours are you open?": "From 9 to 5.",
        "do you deliver": "Every Friday.",
        "why?": "The van is free then.",
        "is there any parking?": "Behind the shop. 🚗",
        "I like tennis": "What do you like about tennis?",
        "buy a pippin": "One apple.",
    }
    assert talk(agent, "one", *script) == list(script.values())
    talk(agent, "two", "buy the plum", "buy it")
    message = asyncio.run(agent.tracker_store.retrieve("two")).latest_message
    assert [each["value"] for each in message.entities] == ["plum"]


@pytest.mark.parametrize(
    ("owner", "step"),
    [
        (ep_tagger.EPTagger, "_featurize"),
        (grounder.LexicalGrounder, "_extract"),
        (anaphora_resolver.AnaphoraResolver, "_extract"),
        (routing.Routing, "route"),
        (policy.ERMemoryPolicy, "_predict"),
    ],
)
def test_a_fault_in_a_piece_is_logged_and_the_bot_has_the_turn(
    agent, monkeypatch, caplog, owner, step
):
    monkeypatch.setattr(owner, step, lambda *_: 1 / 0)
    assert talk(agent, owner.__name__, "buy a pear") == ["One pear."]
    assert "failed on a message" in caplog.text and "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize(("redis_format", "last"), [(1, ("We do.", 0)), (2, ("Three kinds.", 1))])
def test_the_commands_open_each_format_whole(tmp_path, redis_format, last):
    released_bot(tmp_path, redis_format)
    with Rapport(tmp_path) as bot:
        bot.teach("Is there parking?", "Not any more.")
        assert {(case.answer, case.rating) for case in bot.cases()} == {
            ("From 9 to 5.", 0),
            ("What do you like about jazz?", 0),
            ("Every Friday.", 0),
            ("The van is free then.", 0),
            ("Not any more.", 0),
            last,
        }


def test_a_newer_model_is_refused(tmp_path):
    released_bot(tmp_path, redis_format=1, format=99)
    with pytest.raises(RapportError, match="format 99"):
        Rapport(tmp_path)


def test_data_that_a_newer_release_takes_over_is_left_untouched(shared_redis, open_store):
    put(store := open_store(), lesson("Hi", "Hello"))
    shared_redis.set("rapport:{bot}:format", 99)
    before = {key: shared_redis.dump(key) for key in shared_redis.scan_iter()}
    with pytest.raises(StoreError, match="format 99"):
        put(store, lesson("Hi", "Hey"))
    assert {key: shared_redis.dump(key) for key in shared_redis.scan_iter()} == before


@pytest.fixture
def studied(monkeypatch):
    """The prompts that are encoded from here on."""
    prompts, real = [], Student.study

    def spy(self, lessons, **options):
        prompts.extend(each.prompt for each in lessons)
        return real(self, lessons, **options)

    monkeypatch.setattr(Student, "study", spy)
    return prompts


def test_a_restart_encodes_nothing_and_another_encoder_all(open_store, encoders, studied):
    store, language = open_store(), load_language("en")
    put(store, lesson("Do you repair zips?", "We do."), lesson("I like jazz", "Why jazz?"))
    for code, encoded in (("en", 2), ("en", 2), ("es", 4), ("es", 4)):
        models = language, encoders[code]
        memory = Memory(study([], {}, *models), *models, Settings())
        Follower(memory, store, trained_at=0).catch_up()
        assert (said(memory, "can you repair a zip?"), len(studied)) == ("We do.", encoded)
    assert answers(store) == ["We do.", "Why jazz?"]


def test_a_large_import_encodes_for_the_workers(
    tmp_path, monkeypatch, remember, open_store, studied
):
    monkeypatch.setattr(transfer, "_LEFT_TO_WORKERS", 1)
    (copy_bot(ROOT / "tests/bot", tmp_path) / "faq.csv").write_text("q,a\nZips?,Yes.\nHems?,No.")
    with Rapport(tmp_path) as bot:
        bot.import_files(tmp_path / "faq.csv")
        assert studied == ["Zips?", "Hems?"]
        Follower(memory := remember([]), store := open_store(), trained_at=0).catch_up()
        assert (said(memory, "zips"), len(studied)) == ("Yes.", 2)
        bot.remove(bot.cases("Zips?")[0].id)
    with store.connection.client() as client:
        assert client.hlen(store.connection.key("studies")) == 1

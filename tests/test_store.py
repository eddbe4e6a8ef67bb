import os
import shutil
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import redis

from helpers import answers, eventually, free_port, lesson, put, redis_server, said
from rasa_rapport.errors import ConfigError, MissingRequirementError, StoreError
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.follower import Follower
from rasa_rapport.store.private_server import PrivateServer
from rasa_rapport.store.store import Store
from rasa_rapport.store.tallies import Tallies, Use


def server_pid(folder):
    with closing(PrivateServer(folder)) as server:
        return redis.Redis.from_url(server.url()).info()["process_id"]


def test_racing_clients_share_one_server_which_stops_after_them(tmp_path):
    folder = tmp_path / ("a long name " * 15)
    folder.mkdir()
    with closing(PrivateServer(folder)), ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(server_pid, [folder] * 6))) == 1
    socket = Path((folder / ".rapport" / "socket").read_text())
    eventually(lambda: not socket.parent.exists())
    assert (folder / ".rapport" / ".gitignore").read_text() == "*\n"


def test_a_lesson_survives_a_killed_server(tmp_path, open_store):
    put(open_store(), lesson("Hi", "Hello"))
    socket = Path((tmp_path / ".rapport" / "socket").read_text())
    os.kill(server_pid(tmp_path), signal.SIGKILL)
    eventually(lambda: not socket.exists())
    assert answers(open_store()) == ["Hello"]


def test_a_copy_of_a_running_bot_gets_a_server_of_its_own(tmp_path, open_store):
    (tmp_path / "one").mkdir()
    original = open_store(tmp_path / "one")
    put(original, lesson("Hi", "Hello"))
    copy = open_store(shutil.copytree(tmp_path / "one", tmp_path / "two"))
    put(copy, lesson("Bye", "Ciao"))
    assert (answers(original), answers(copy)) == (["Hello"], ["Ciao", "Hello"])


def test_a_missing_redis_server_says_how_to_get_it(tmp_path, open_store, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    with pytest.raises(MissingRequirementError, match="apt install redis-server"):
        open_store().changes_since(None)


def test_bots_that_share_a_redis_are_kept_apart(shared_redis, open_store, tmp_path):
    put(open_store(bot="a"), lesson("Hi {b}:lessons", "from a"))
    assert (answers(open_store(bot="a")), answers(open_store(bot="b"))) == (["from a"], [])
    assert not any(b"Hi" in key for key in shared_redis.scan_iter())
    assert not (tmp_path / ".rapport").exists()
    with pytest.raises(ConfigError, match="assistant_id"):
        open_store(bot=None).changes_since(None)


def test_a_newer_format_is_refused(shared_redis, open_store):
    shared_redis.set("rapport:{bot}:format", 99)
    with pytest.raises(StoreError, match="format 99"):
        put(open_store(), lesson("Hi", "Hello"))
    assert shared_redis.dbsize() == 1


def test_a_message_is_counted_once(open_store):
    store = open_store()
    Tallies(store).count([Use("one", "O V", "A"), Use("one", "O V", "A")])
    Tallies(store).count([Use("one", "O V", "A"), Use("two", "O V")])
    assert store.changes_since(None).uses == {("O V",): 2, ("A",): 1, ("O V", "A"): 1}


def test_a_follower_takes_in_lessons_corrections_and_uses(remember, open_store):
    memory, store = remember([]), open_store()
    follower = Follower(memory, store, trained_at=0)
    follower.catch_up()
    for answer in ("We do.", "Not any more."):
        put(store, lesson("Do you deliver?", answer))
        follower.catch_up()
        assert said(memory, "do you deliver") == answer
    Tallies(store).count([Use("one", "S V", "A")])
    follower.catch_up()
    assert memory.structures.relation_weight("S V", "A") == 1


def test_a_follower_recovers_from_a_trimmed_stream_and_from_emptied_data(
    remember, shared_redis, open_store
):
    memory, store = remember([]), open_store()
    follower = Follower(memory, store, trained_at=0)
    follower.catch_up()
    put(store, lesson("Hi", "Hello"), lesson("Bye", "Ciao"))
    shared_redis.xtrim("rapport:{bot}:changes", 1, approximate=False)
    follower.catch_up()
    assert said(memory, "Hi") == "Hello"
    shared_redis.flushall()
    follower.catch_up()
    assert said(memory, "Hi") is None


def test_a_follower_talks_on_without_redis_and_finds_it_later(remember, tmp_path, monkeypatch):
    port = free_port()
    monkeypatch.setenv("RAPPORT_REDIS_URL", f"redis://127.0.0.1:{port}/0")
    memory = remember([("Hi", "Hello")])
    follower = Follower(memory, Store(Connection(tmp_path, "bot")), trained_at=0)
    follower.start(patience_seconds=10)
    assert said(memory, "Hi") == "Hello"
    with redis_server(tmp_path, port):
        put(Store(Connection(tmp_path, "bot")), lesson("Bye", "Ciao"))
        eventually(lambda: said(memory, "Bye") == "Ciao")
        follower.stop()


@pytest.mark.parametrize(
    ("in_file", "trained_later", "winner"),
    [("old", True, "correction"), ("new", True, "new"), ("older", False, "correction")],
)
def test_a_file_wins_only_by_changing_after_the_correction(
    remember, open_store, in_file, trained_later, winner
):
    memory, store = remember([("Price?", in_file)]), open_store()
    put(store, lesson("Price?", "correction", replaces=["old"]))
    follower = Follower(memory, store, trained_at=time.time() if trained_later else 0)
    follower.catch_up()
    assert said(memory, "Price?") == winner
    assert bool(follower.overruled_lesson("price")) == (winner == "new")
    assert answers(store) == ["correction"]


@pytest.mark.parametrize(("in_file", "winner"), [("old", "correction"), ("new", "new")])
def test_a_reworded_prompt_overrules_only_with_a_new_answer(remember, open_store, in_file, winner):
    memory, store = remember([("What is the late fee?", in_file)]), open_store()
    put(store, lesson("What's the late fee?", "correction", replaces=["old"]))
    Follower(memory, store, trained_at=time.time()).catch_up()
    assert said(memory, "What's the late fee?") == winner

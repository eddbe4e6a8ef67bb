"""Redis with a password, behind TLS and Sentinel, and full, hung, killed or restored."""

import shutil
import signal
import subprocess
from contextlib import ExitStack, closing

import psutil
import pytest
import redis

from helpers import (
    BIN,
    HOST,
    answers,
    eventually,
    free_port,
    lesson,
    put,
    redis_server,
    said,
    serving,
)
from rasa_rapport.errors import ConfigError, StoreError
from rasa_rapport.store import address, tallies
from rasa_rapport.store import store as store_module
from rasa_rapport.store.batcher import Batcher
from rasa_rapport.store.follower import Follower
from rasa_rapport.store.private_server import PrivateServer
from rasa_rapport.store.tallies import Tallies, Use

PASSWORD, ESCAPED = "s3cr/et@", "s3cr%2Fet%40"


@pytest.fixture
def follow(remember, open_store):
    """A worker's memory, which follows Redis in a thread."""
    with ExitStack() as stack:

        def start(patience_seconds=10):
            memory = remember([("Hi", "Hello")])
            follower = Follower(memory, open_store(), trained_at=0)
            follower.start(patience_seconds)
            stack.callback(follower.stop)
            return memory

        yield start


def test_tls_with_a_password_checks_the_servers_name(tmp_path, monkeypatch, open_store):
    certificate, key, port = tmp_path / "cert.pem", tmp_path / "key.pem", free_port()
    subject = ["-subj", "/CN=redis", "-addext", f"subjectAltName=IP:{HOST}"]
    request = [BIN / "openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", *subject]
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ("--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no")
    with redis_server(
        tmp_path, port, "--port", 0, "--tls-port", port, *tls, "--requirepass", PASSWORD
    ):

        def store_at(host, password):
            url = f"rediss://:{password}@{host}:{port}/0?ssl_ca_certs={certificate}"
            monkeypatch.setenv("RAPPORT_REDIS_URL", url)
            return open_store()

        put(store_at(HOST, ESCAPED), lesson("Hi", "Hello"))
        assert answers(store_at(HOST, ESCAPED)) == ["Hello"]
        monkeypatch.setenv(
            "RAPPORT_REDIS_URL", f"rediss://:{ESCAPED}@{HOST}:{port}?ssl_cert_reqs=none"
        )
        assert answers(open_store()) == ["Hello"]
        with pytest.raises(StoreError, match="mismatch"):
            store_at("localhost", ESCAPED).lessons()
        with pytest.raises(StoreError, match="invalid username-password") as refusal:
            store_at(HOST, "s3cr").lessons()
        assert "s3cr" not in str(refusal.value)


@pytest.mark.parametrize(
    "url",
    [
        f"redis://:{PASSWORD}@{HOST}:1",
        f"redis://:4321/s3cr@{HOST}:1",
        f"redis://:4321#s3cr@{HOST}:1",
        f"redis://:4321?s3cr=1@{HOST}:1",
        f"redis://:s3cr@{HOST}:1?colour=red",
        f"redis+sentinel://:s3cr@{HOST}:1",
        f"redis+sentinel://:s3cr@{HOST}:port/shop",
        f"s3cr@{HOST}",
        "unix://:ab/s3cr@/nowhere",
    ],
)
def test_a_malformed_url_is_refused_without_its_password(url, monkeypatch, open_store):
    monkeypatch.setenv("RAPPORT_REDIS_URL", url)
    with pytest.raises(ConfigError, match="must look like") as refusal:
        open_store().lessons()
    assert "s3cr" not in str(refusal.value)


def test_a_sentinel_failover_keeps_what_was_acknowledged(tmp_path, monkeypatch, open_store, follow):
    first, second, watcher = free_port(), free_port(), free_port()
    secured = ("--requirepass", PASSWORD, "--masterauth", PASSWORD, "--repl-diskless-sync-delay", 0)
    (tmp_path / "replica").mkdir()
    (tmp_path / "sentinel.conf").write_text(
        f"bind {HOST}\nport {watcher}\nrequirepass watch\n"
        f"sentinel monitor shop {HOST} {first} 1\nsentinel auth-pass shop {PASSWORD}\n"
        "sentinel down-after-milliseconds shop 500\n"
    )
    hosts = f"{HOST}:{free_port()},{HOST}:{watcher}"  # the first is down
    url = f"redis+sentinel://:{ESCAPED}@{hosts}/shop/2?sentinel_password=watch"
    monkeypatch.setenv("RAPPORT_REDIS_URL", url)
    with (
        redis_server(tmp_path, first, *secured) as master,
        redis_server(tmp_path / "replica", second, *secured, "--replicaof", HOST, first),
    ):
        replica = redis.Redis(HOST, second, password=PASSWORD)
        eventually(lambda: replica.info()["master_link_status"] == "up")
        with serving(tmp_path, watcher, "redis-server", "sentinel.conf", "--sentinel"):
            eventually(lambda: redis.Redis(HOST, watcher, password="watch").sentinel_slaves("shop"))
            store, memory = open_store(), follow()
            put(store, lesson("Before?", "Kept."))
            master.process.kill()
            with pytest.raises(StoreError):
                put(store, lesson("During?", "Refused."))
            eventually(
                lambda: (
                    redis.Redis(HOST, watcher, password="watch").sentinel_master("shop")["port"]
                    == second
                ),
                60,
            )
            put(store, lesson("After?", "Taught."))
            eventually(lambda: said(memory, "After?") == "Taught.")
            assert answers(store) == ["Kept.", "Taught."]
            assert replica.info("keyspace").keys() == {"db2"}


def test_a_full_redis_refuses_clearly_and_is_still_followed(shared_redis, open_store, follow):
    put(open_store(), lesson("Bye", "Ciao"))
    shared_redis.config_set("maxmemory", 1)
    with pytest.raises(StoreError, match="memory limit.*maxmemory") as refusal:
        put(open_store(), lesson("My secret?", "Safe."))
    assert "secret" not in str(refusal.value)
    assert answers(open_store()) == ["Ciao"]
    assert said(follow(), "Bye") == "Ciao"


def test_a_hung_redis_holds_up_no_lookup_and_loses_no_count(
    tmp_path, monkeypatch, open_store, follow
):
    monkeypatch.setitem(address._TIMEOUTS, "socket_timeout", 0.7)
    with redis_server(tmp_path, free_port()) as url:
        monkeypatch.setenv("RAPPORT_REDIS_URL", url)
        counts = Tallies(store := open_store())
        batcher = Batcher(counts.count, lambda: None, at_once=10)
        url.process.send_signal(signal.SIGSTOP)
        memory = follow(patience_seconds=0)
        for number in range(25):
            batcher.add(Use(str(number), "S V"))
        assert said(memory, "Hi") == "Hello"
        for _ in range(2):  # by then the batcher has failed too
            with pytest.raises(StoreError, match="Timeout"):
                put(open_store(), lesson("Bye", "Ciao"))
        url.process.send_signal(signal.SIGCONT)
        put(store, lesson("Bye", "Adieu"))
        eventually(lambda: said(memory, "Bye") == "Adieu")
        batcher.stop()
        assert sum(day.total() for day in counts.turns_by_day().values()) == 25


def test_a_worker_catches_up_with_a_restored_backup(tmp_path, monkeypatch, remember, open_store):
    port, memory = free_port(), remember([])
    with redis_server(tmp_path, port) as url:
        monkeypatch.setenv("RAPPORT_REDIS_URL", url)
        follower = Follower(memory, store := open_store(), trained_at=0)
        put(store, lesson("Hi", "Hello"))
        shutil.copytree(tmp_path / "appendonlydir", tmp_path / "restored" / "appendonlydir")
        put(store, lesson("Bye", "Ciao"))
        follower.catch_up()
    with redis_server(tmp_path / "restored", port):
        put(store, lesson("Thanks", "Any time."))  # the same count of revisions again
        follower.catch_up()
    assert [said(memory, each) for each in ("Hi", "Bye", "Thanks")] == ["Hello", None, "Any time."]


def test_the_stream_and_the_structures_stay_bounded(shared_redis, open_store, monkeypatch):
    monkeypatch.setattr(store_module, "STREAM_LENGTH", 10)
    monkeypatch.setattr(tallies, "MAX_STRUCTURES", 5)
    store = open_store()
    for number in range(400):
        Tallies(store).count([Use(str(number), "S " * (number % 10 + 1))])
    assert shared_redis.xlen("rapport:{bot}:changes") <= 110  # Redis trims by the hundred
    assert list(store.changes_since(None).uses.values()) == [40] * 5


@pytest.mark.parametrize("victim", ["server", "keeper"])
def test_a_killed_private_redis_comes_back_and_leaves_no_process(tmp_path, open_store, victim):
    put(store := open_store(), lesson("Hi", "Hello"))
    with closing(PrivateServer(tmp_path)) as private:
        server = psutil.Process(redis.Redis.from_url(private.url()).info()["process_id"])
    both = [server, server.parent()]
    both[victim == "keeper"].kill()
    eventually(lambda: all(map(has_ended, both)))
    put(store, lesson("Bye", "Ciao"))
    assert answers(store) == ["Ciao", "Hello"]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True

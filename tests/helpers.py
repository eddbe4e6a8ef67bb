"""Real commands and real servers, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import requests

from rasa_rapport.memory.context import PreviousTurn
from rasa_rapport.memory.lesson import Answer, Lesson
from rasa_rapport.memory.reply import by_preference

ROOT = Path(__file__).parent.parent
BIN = Path(sys.executable).parent
HOST = "127.0.0.1"
PASSWORD = "kept-out-of-logs"


def said(memory, text, message="", replies=()):
    """The memory's answer, or None where it declines."""
    recall = memory.recall(text, PreviousTurn(message, tuple(replies)))
    return None if recall.declined_because else by_preference(recall.replies, [])[0].text


def lesson(prompt, answer, replaces=()):
    return Lesson(prompt, [Answer(answer)], time.time(), list(replaces))


def learn(memory, *lessons):
    memory.teach(lessons, memory.student.study(lessons))


def put(store, *lessons):
    by_id = {each.id: each for each in lessons}
    store.revise(list(by_id), lambda _: by_id)


def answers(store):
    return sorted(answer.text for each in store.lessons().values() for answer in each.answers)


def run(folder, program, *arguments, check=True, **environment):
    result = subprocess.run(
        [BIN / program, *arguments],
        cwd=folder,
        env={**os.environ, **environment},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert not check or result.returncode == 0, result.stdout + result.stderr
    return result


def copy_bot(source, target, *also):
    target.mkdir(exist_ok=True)
    for name in ("config.yml", "domain.yml", "credentials.yml", "data", "actions", *also):
        if (source / name).exists():
            (shutil.copytree if (source / name).is_dir() else shutil.copy)(
                source / name, target / name
            )
    return target


def free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


def eventually(condition, seconds=20):
    """Wait for something that another process does. The limit only ends a hang."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


@contextmanager
def serving(folder, port, program, *arguments, **environment):
    log = folder / f"server-{port}.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [BIN / program, *map(str, arguments)],
            cwd=folder,
            env={**os.environ, "SANIC_HOST": HOST, **environment},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    process.log = log

    def is_listening():
        assert process.poll() is None, log.read_text()
        with suppress(OSError), socket.create_connection((HOST, port)):
            return True

    try:
        eventually(is_listening, seconds=240)
        yield process
    finally:
        process.send_signal(signal.SIGCONT)  # a test may have made it hang
        process.terminate()
        process.wait()


class Address(str):
    """A server's URL, which knows its process and its log."""

    def __new__(cls, url, process):
        address = super().__new__(cls, url)
        address.process, address.log = process, process.log
        return address


@contextmanager
def redis_server(folder, port, *options):
    settings = ("--bind", HOST, "--port", port, "--appendonly", "yes", *options)
    with serving(folder, port, "redis-server", *settings) as process:
        yield Address(f"redis://{HOST}:{port}/0", process)


@contextmanager
def rasa_server(folder, endpoints="", **environment):
    """Serve the folder's model, without a network, and its actions if it has any."""
    port = free_port()
    with ExitStack() as stack:
        if (folder / "actions").is_dir():
            action_port = free_port()
            command = ("python", "-m", "rasa_sdk", "--actions", "actions", "-p", action_port)
            stack.enter_context(serving(folder, action_port, *command))
            endpoints += f"\naction_endpoint:\n  url: http://{HOST}:{action_port}/webhook\n"
        (folder / "endpoints.yml").write_text(endpoints or "{}")
        empty = str(folder / "no-cache")
        offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": empty, "XDG_CACHE_HOME": empty}
        command = ("rasa", "run", "-i", HOST, "-p", port, "--enable-api")
        process = stack.enter_context(serving(folder, port, *command, **offline, **environment))
        yield Address(f"http://{HOST}:{port}", process)


class Chat:
    """One conversation over REST."""

    def __init__(self, url):
        self.url = url
        self.sender = uuid4().hex

    def send(self, text, **fields):
        body = {"sender": self.sender, "message": text, **fields}
        response = requests.post(f"{self.url}/webhooks/rest/webhook", json=body, timeout=60)
        response.raise_for_status()
        return response.json()

    def say(self, text):
        return [reply["text"] for reply in self.send(text)]

    def tracker(self):
        return requests.get(f"{self.url}/conversations/{self.sender}/tracker", timeout=60).json()

    def slots(self):
        return self.tracker()["slots"]

"""Start the demo bot and its action server on local ports: `demo.py chat` or `demo.py serve`.

Unlike `rasa shell`, the chat reads piped input too, and needs no particular port to be free.
"""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener
from uuid import uuid4

from rasa_rapport.console.access import generated_token

HOST = "127.0.0.1"
LOG = Path("results", "demo.log")
START_SECONDS = 300
RASA_PORT = 5005

fetch = build_opener(ProxyHandler({})).open


def free_port(preferred: int = 0) -> int:
    with suppress(OSError), socket.create_server((HOST, preferred)) as probe:
        return probe.getsockname()[1]
    return free_port()


@contextmanager
def running(*arguments: object) -> Iterator[subprocess.Popen]:
    with LOG.open("a") as log:
        process = subprocess.Popen(
            [sys.executable, "-m", *map(str, arguments)],
            env={**os.environ, "SANIC_HOST": HOST, "RASA_TELEMETRY_ENABLED": "false"},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def wait_for(process: subprocess.Popen, url: str) -> None:
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), fetch(url, timeout=START_SECONDS):
            return
        time.sleep(0.2)
    sys.exit(f"The bot did not start. See {LOG}.")


def chat(url: str) -> None:
    print("Ready. A number presses a button; /stop or Ctrl-D ends the chat.", file=sys.stderr)
    sender, payloads = uuid4().hex, {}
    with suppress(EOFError, KeyboardInterrupt):
        while (text := input("you> ").strip()) != "/stop":
            if not sys.stdin.isatty():
                print(text)
            if not text:
                continue
            body = json.dumps({"sender": sender, "message": payloads.get(text, text)}).encode()
            with fetch(Request(url, body, {"Content-Type": "application/json"})) as response:
                replies = json.load(response)
            payloads = {}
            for reply in replies:
                print(f"bot> {reply.get('text', reply)}")
                buttons = list(enumerate(reply.get("buttons", ()), start=1))
                payloads |= {str(number): button["payload"] for number, button in buttons}
                if buttons:
                    print("    ", *(f"[{number}] {button['title']}" for number, button in buttons))
    print()


def serve(bot: subprocess.Popen, url: str) -> None:
    print(f"The console is at {url}?token={generated_token(Path())}\nCtrl-C stops it.", flush=True)
    with suppress(KeyboardInterrupt):
        bot.wait()
        sys.exit(f"The bot has stopped. See {LOG}.")


def main(mode: str) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the servers are stopped too
    LOG.parent.mkdir(exist_ok=True)
    LOG.write_text("")
    print("Starting the bot...", file=sys.stderr)
    with ExitStack() as stack:
        action_port, port = free_port(), free_port(RASA_PORT if mode == "serve" else 0)
        endpoints = Path(stack.enter_context(TemporaryDirectory()), "endpoints.yml")
        endpoints.write_text(f"action_endpoint:\n  url: http://{HOST}:{action_port}/webhook\n")
        actions = stack.enter_context(
            running("rasa_sdk", "--actions", "actions", "-p", action_port)
        )
        bot = stack.enter_context(
            running("rasa", "run", "-i", HOST, "-p", port, "--endpoints", endpoints)
        )
        wait_for(actions, f"http://{HOST}:{action_port}/health")
        wait_for(bot, f"http://{HOST}:{port}/")
        if mode == "serve":
            serve(bot, f"http://{HOST}:{port}/webhooks/rapport/")
        else:
            chat(f"http://{HOST}:{port}/webhooks/rest/webhook")


if __name__ == "__main__":
    main(sys.argv[1])

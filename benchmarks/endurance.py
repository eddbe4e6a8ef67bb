"""The demo bot over many turns, with Redis in trouble, and with several workers.

python benchmarks/endurance.py DATA long|many|faults|workers
"""

import asyncio
import logging
import os
import signal
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import helpers, megabytes, milliseconds, read, timed

from rasa_rapport import Rapport, RapportError

SCRIPT = ["are you open sundays", "why?", "the tote looks good", "how much is it?", "I am so tired"]


def long(bot: Path, _: list[str]) -> None:
    """The plugin's own time at the start of a conversation and at its turn 500."""
    import structlog
    from rasa.core.agent import Agent
    from rasa.engine.graph import GraphNode

    spent, run_node = [], GraphNode.__call__

    def clocked(node, *inputs):
        start = time.thread_time()
        result = run_node(node, *inputs)
        if "rasa_rapport" in node._node_name:
            spent[-1] += time.thread_time() - start
        return result

    GraphNode.__call__ = clocked
    os.chdir(bot)  # so run this one last
    logging.disable(logging.ERROR)  # there is no action server
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.CRITICAL))
    agent = Agent.load(next(bot.glob("models/*")))
    for sender, turns in (("warm", 20), ("long", 510)):
        spent.clear()
        for turn in range(turns):
            spent.append(0)
            asyncio.run(agent.handle_text(SCRIPT[turn % len(SCRIPT)], sender_id=sender))
    for first in (5, 500):
        print(f"ten turns from {first}: {statistics.mean(spent[first:][:10]) * 1000:.1f} ms each")


def many(bot: Path, messages: list[str]) -> None:
    """Resident memory over 20,000 different messages. Rasa's trackers are kept in Redis."""
    port = helpers.free_port()
    endpoints = f"tracker_store: {{type: redis, url: {helpers.HOST}, port: {port}}}"
    page = {"situation": [{"entity": "category", "value": "bags"}]}
    with helpers.redis_server(bot, port), helpers.rasa_server(bot, endpoints) as url:
        for turn, text in enumerate(messages[:20_000], start=1):
            if turn % 4 == 1:
                chat = helpers.Chat(url)
            chat.send(text, metadata=page)
            if turn in (1, 1000) or turn % 4000 == 0:
                print(f"turn {turn}: {megabytes(url.process.pid):.0f} MB", flush=True)


def faults(bot: Path, messages: list[str]) -> None:
    port, texts = helpers.free_port(), iter(messages)
    os.environ["RAPPORT_REDIS_URL"] = f"redis://{helpers.HOST}:{port}/0"

    def report(state: str) -> None:
        times = [timed(helpers.Chat(url).send, next(texts)) for _ in range(200)]
        print(f"Redis {state}: {milliseconds(times)}")
        try:
            owner.teach(f"Is Redis {state}?", answer := f"It is {state}.")
            wait = timed(
                helpers.eventually, lambda: helpers.Chat(url).say(f"is Redis {state}") == [answer]
            )
            print(f"  a teach was live after {wait:.2f} s")
        except RapportError as error:
            print(" ", error)

    with helpers.rasa_server(bot) as url, Rapport(bot) as owner:
        report("absent at start")
        with helpers.redis_server(bot, port) as redis:
            report("up")
            redis.process.send_signal(signal.SIGSTOP)
            report("hung")
            redis.process.send_signal(signal.SIGCONT)
            report("back")
            redis.process.kill()
            report("killed")


def workers(bot: Path, messages: list[str]) -> None:
    """Three workers under 50 senders: how soon after a teach is the old answer last given?"""
    port, endpoints = helpers.free_port(), (helpers.ROOT / "deploy/endpoints.yml").read_text()
    os.environ["RAPPORT_REDIS_URL"] = f"redis://:{helpers.PASSWORD}@{helpers.HOST}:{port}/0"
    os.environ |= {"REDIS_HOST": helpers.HOST, "REDIS_PORT": str(port), "BOT_NAME": "shop"}
    os.environ["REDIS_PASSWORD"] = helpers.PASSWORD
    with ExitStack() as stack:
        stack.enter_context(helpers.redis_server(bot, port, "--requirepass", helpers.PASSWORD))
        urls = [
            stack.enter_context(helpers.rasa_server(bot, endpoints, SANIC_WORKERS=n)) for n in "12"
        ]
        helpers.eventually(lambda: urls[1].log.read_text().count("up and running") == 2, 120)
        owner, taught, heard = stack.enter_context(Rapport(bot)), [], []
        owner.teach("What is the code word?", "0")
        time.sleep(1)
        end = time.monotonic() + 30

        def talk(sender: int) -> int:
            turns = 0
            while (sent := time.monotonic()) < end:
                chat = helpers.Chat(urls[turns % 2])
                heard.append((sent, int(chat.say("what is the code word")[0])))
                chat.send(messages[50 * turns + sender])
                turns += 1
            return 2 * turns

        with ThreadPoolExecutor(50) as pool:
            talking = pool.map(talk, range(50))
            while time.monotonic() < end - 2:
                owner.teach("What is the code word?", str(len(taught) + 1))
                taught.append(time.monotonic())
                time.sleep(0.3)
            turns = sum(talking)
        time.sleep(1)
        lag = max((sent - taught[n] for sent, n in heard if n < len(taught)), default=0)
        print(f"{turns} turns sent, {owner.stats().turns} counted, {len(taught)} teaches")
        print(f"the latest message to get an old answer was sent {lag:.2f} s after the teach")


if __name__ == "__main__":
    rows = read(Path(sys.argv[1], "emotion/dailydialog/train.jsonl"))
    with TemporaryDirectory() as scratch:
        helpers.run(
            trained := helpers.copy_bot(helpers.ROOT, Path(scratch, "bot")), "rasa", "train"
        )
        for name in sys.argv[2:]:
            os.environ.pop("RAPPORT_REDIS_URL", None)
            measure = {each.__name__: each for each in (long, many, faults, workers)}[name]
            bot = helpers.copy_bot(trained, Path(scratch, name), "models")
            measure(bot, list(dict.fromkeys(row["prompt"] for row in rows)))

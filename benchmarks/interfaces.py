"""Each feature through each way in, on the demo with 1,000 and with 10,000 more cases.

    python benchmarks/interfaces.py DATA

Half of the cases are trained, and half are imported. They are exchanges from DATA's empathetic set.
"""

import statistics
import sys
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import socketio
from measuring import Console, helpers, read, timed, write

from rasa_rapport import Rapport

REPEATS = 30
COMMANDS = [
    "--help",
    "teach Hello Hi",
    "ask zips",
    "generate hooray",
    "memory search refund",
    "export --all",
    "inbox",
    "stats",
    "lexicon",
    "forget --sender a",
    "doctor",
]


def median(action, inputs) -> float:
    return statistics.median(timed(action, each) for each in inputs)


def turns(url: str, console: Console, cases: list[dict], unseen: list[dict]):
    kinds = {
        "memory": [each["prompt"].rsplit(" ", 1)[0] for each in cases[:REPEATS]],
        "feeling": [each["prompt"] for each in unseen[:REPEATS]],
        "task": [f"how much is the rucksack{'?' * n}" for n in range(REPEATS)],
    }
    for kind, texts in kinds.items():
        yield f"REST: {kind}", median(lambda text: helpers.Chat(url).send(text), texts)

    def point_back(number: int) -> float:
        (chat := helpers.Chat(url)).send("show me jackets")
        return timed(chat.send, f"how much is the second one{'?' * number}")

    yield "REST: anaphor", statistics.median(map(point_back, range(REPEATS)))

    def over_socket(text: str) -> float:
        with socketio.SimpleClient() as client:
            client.connect(url, transports=["websocket"])
            return timed(
                lambda: [client.emit("user_uttered", {"message": text}), client.receive(9)]
            )

    fresh = [each["prompt"] for each in unseen[REPEATS : 3 * REPEATS]]
    yield "socket.io: feeling", statistics.median(map(over_socket, fresh[:10]))
    chat = lambda text: console.call("chat", conversation=text[:60], text=text)  # noqa: E731
    yield "console: chat, with its reasons", median(chat, fresh[REPEATS:])


def measure(bot: Path, rows: list[dict], count: int):
    cases = [{name: row[name] for name in ("prompt", "answer")} for row in rows[:count]]
    write(bot / "data/memory/more.jsonl", cases[::2])
    write(bot / "live.jsonl", cases[1::2])
    yield "`rasa train`", timed(helpers.run, bot, "rasa", "train")
    for name in ("import", "import, again"):
        yield f"`rapport {name}`", timed(helpers.run, bot, "rapport", "import", "live.jsonl")
    start = time.monotonic()
    with helpers.rasa_server(bot) as url:
        helpers.Chat(url).send("hello")
        yield "start to first reply", time.monotonic() - start
        yield from turns(url, console := Console(url, bot), cases, rows[count:])
        yield "console: first page of cases", timed(console.call, "cases")
        for name in ("cases", "words"):
            search = partial(console.call, name)
            yield f"console: search {name}", median(lambda w, s=search: s(search=w), "abcde")
        for name in ("inbox", "stats"):
            yield f"console: {name}", timed(console.call, name)
        yield "console: export", timed(console.post, "export/memory.csv")
        yield (
            "console: upload 1 row",
            timed(console.post, "upload/memory?name=a.csv", data="q,a\nA,B"),
        )
        for line in COMMANDS:
            yield f"`rapport {line.split()[0]}`", timed(helpers.run, bot, "rapport", *line.split())
        with Rapport(bot) as owner:
            yield "API: teach", median(lambda n: owner.teach(f"Locker {n}?", "Upstairs."), range(9))
            yield "API: cases", median(owner.cases, ["sad", "job", "dog"])
            yield (
                "API: edit",
                median(lambda c: owner.edit(c.id, answer="Down."), owner.cases("locker")),
            )


if __name__ == "__main__":
    rows, table = read(Path(sys.argv[1], "emotion/empathetic/train.jsonl")), defaultdict(list)
    for count in (1000, 10_000):
        with TemporaryDirectory() as scratch:
            for name, seconds in measure(
                helpers.copy_bot(helpers.ROOT, Path(scratch)), rows, count
            ):
                table[name].append(
                    f"{seconds:.1f} s" if seconds > 1 else f"{seconds * 1000:.0f} ms"
                )
    print(*(f"| {name} | {' | '.join(cells)} |" for name, cells in table.items()), sep="\n")

"""The demo bot with 100,000 imported cases: the import, a restart, memory and lookups.

    python benchmarks/size.py DATA WORK [CASES]

The cases are clinc's 15,000, among exchanges from dailydialog and empathetic. WORK keeps them.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from measuring import Console, helpers, megabytes, milliseconds, read, timed, write

from rasa_rapport.api.models import open_memory
from rasa_rapport.api.project import Project
from rasa_rapport.collector import collector_paused
from rasa_rapport.memory import index
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.follower import Follower
from rasa_rapport.store.store import Store
from rasa_rapport.text.language import load_language
from rasa_rapport.text.words import text_key


def many_cases(data: Path, count: int) -> list[dict]:
    files = ["recall/clinc/train_full", "emotion/dailydialog/train", "emotion/empathetic/train"]
    files += ["emotion/dailydialog/dev"]
    rows = {}
    for row in (row for name in files for row in read(data / f"{name}.jsonl")):
        if not row["prompt"].startswith("/"):
            rows.setdefault(text_key(row["prompt"]), {k: row[k] for k in ("prompt", "answer")})
    return list(rows.values())[:count]


def turns_while(url: str, prompts: list[str], goes_on) -> str:
    times = []
    while not times or goes_on(len(times)):
        times.append(timed(helpers.Chat(url).send, prompts[len(times) % len(prompts)]))
        time.sleep(0.1)
    return milliseconds(times)


def import_while_serving(bot: Path, cases: list[dict], prompts: list[str]) -> None:
    file = write(bot / "many.jsonl", cases)
    with helpers.rasa_server(bot) as url:
        print("turns, quiet:", turns_while(url, prompts, lambda count: count < 100))
        spin = [sys.executable, "-c", "while True: pass"]
        hogs = [subprocess.Popen(spin) for _ in range(os.cpu_count())]
        print("turns, all cores busy:", turns_while(url, prompts, lambda count: count < 100))
        for each in hogs:
            each.kill()
        start = time.monotonic()
        command = subprocess.Popen([helpers.BIN / "rapport", "import", file], cwd=bot)
        print("turns, importing:", turns_while(url, prompts, lambda _: command.poll() is None))
        print(f"import: {(imported := time.monotonic()) - start:.0f} s")

        def lacks_last(count: int) -> bool:
            last = cases[-1]
            return count < 20 or helpers.Chat(url).say(last["prompt"]) != [last["answer"]]

        print("turns, taking it in:", turns_while(url, prompts, lacks_last))
        print(f"all live {time.monotonic() - imported:.0f} s after the import")
        print("turns, afterwards:", turns_while(url, prompts, lambda count: count < 100))
        print(f"the server that took it in: {megabytes(url.process.pid):.0f} MB")


def restart(bot: Path, last: dict) -> None:
    start = time.monotonic()
    with helpers.rasa_server(bot) as url:
        has_all = helpers.Chat(url).say(last["prompt"]) == [last["answer"]]
        print(
            f"start to first reply: {time.monotonic() - start:.1f} s, "
            f"{megabytes(url.process.pid):.0f} MB, knows the last case: {has_all}"
        )
        if has_all:
            console, page = Console(url, bot), {"search": "the", "page": 100}
            print(f"console: first page {timed(console.call, 'cases'):.2f} s")
            case = console.call("cases", **page)["items"][0]
            for name, given in [
                ("cases", page),
                ("cases", {"search": "lost my card"}),
                ("edit_case", {"id": case["id"], "answer": f"{case['answer']}!"}),
                ("teach", {"prompt": "Do you mend zips?", "answer": "We do."}),
                ("cases", {}),
            ]:
                print(f"  {name} {list(given)}: {timed(console.call, name, **given):.2f} s")


def lookups(bot: Path, rows: list[dict]) -> None:
    project = Project(bot, None)
    memory = open_memory(project)
    with closing(Store(Connection(bot, None))) as store:
        with store.connection.client() as client:
            print("Redis holds", client.info()["used_memory_human"])
        before, follower = megabytes(), Follower(memory, store, 0)
        seconds = timed(collector_paused()(follower.catch_up))
    memory.recall("a first lookup loads the index library")
    print(f"loading alone: {seconds:.1f} s, {megabytes() - before:.0f} MB")
    parse = load_language(project.about.language).parse
    for name, shortlist in (("indexed", index.SHORTLIST), ("exact", sys.maxsize)):
        index.SHORTLIST, found, parses, times = shortlist, [], [], []
        for row in rows:
            parses.append(timed(parse, row["prompt"]))  # in a bot, the tagger has done this
            times.append(timed(lambda r=row, f=found: f.append(memory.recall(r["prompt"]))))
        right = [
            bool(recall.replies) and recall.replies[0].text == row["answer"]
            for recall, row in zip(found, rows, strict=True)
            if row["answer"]
        ]
        print(f"{name}: accuracy {sum(right) / len(right):.3f}, {milliseconds(times)}")
        print("  with the parse:", milliseconds(list(map(float.__add__, parses, times))))


if __name__ == "__main__":
    data, bot = Path(sys.argv[1]), Path(sys.argv[2]).resolve()
    cases = many_cases(data, int(sys.argv[3]) if len(sys.argv) > 3 else 100_000)
    rows = read(data / "recall/clinc/dev.jsonl")[::3]
    print(len(cases), "cases, of", len(json.dumps(cases)) // len(cases), "characters each")
    if not bot.exists():
        helpers.run(helpers.copy_bot(helpers.ROOT, bot), "rasa", "train")
        restart(bot, cases[-1])
        import_while_serving(bot, cases, [row["prompt"] for row in rows])
    restart(bot, cases[-1])
    lookups(bot, rows)

"""`kill -9` the private Redis, its keeper, the bot and an import at random moments, while teaching.

python benchmarks/crashes.py [ROUNDS]
"""

import random
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

import psutil
from measuring import helpers, write

from rasa_rapport import Rapport, RapportError

# A word of each victim's command line, and the seconds within which it is killed.
VICTIMS = {
    "Redis": ("redis-server", 0.8),
    "keeper": ("rasa_rapport.store.keeper", 0.8),
    "bot": ("run", 16),
    "import": ("import", 0.8),
    "import that encodes": ("import", 7),
}


def started_for(bot: Path) -> list[psutil.Process]:
    """The keeper detaches itself, so the processes are known by the scratch folder."""
    found = psutil.process_iter(["cwd", "cmdline"])
    return [p for p in found if p.info["cwd"] and Path(p.info["cwd"]).is_relative_to(bot)
            or str(bot / ".rapport") in (p.info["cmdline"] or ())]  # fmt: skip


def kill(bot: Path, word: str) -> bool:
    for process in started_for(bot):
        line = process.info["cmdline"]
        if line and (word in line[0] if word == "redis-server" else word in line):
            with suppress(psutil.NoSuchProcess):
                process.kill()
                return True
    return False


def teach_until(stop: Event, bot: Path, label: str, acknowledged: set[str], tally: Counter) -> None:
    while not stop.is_set():
        with Rapport(bot) as owner:  # closed now and then, so that Redis stops and starts too
            for _ in range(20):
                try:
                    owner.teach(prompt := f"{label} number {tally['tried']}", "Yes.")
                    acknowledged.add(prompt)
                except RapportError:
                    tally["teaches refused"] += 1
                tally["tried"] += 1
                time.sleep(0.02)


def one_round(bot: Path, number: int, victim: str, acknowledged: set[str], tally: Counter) -> None:
    word, seconds = VICTIMS[victim]
    size, label = 600 if victim == "import that encodes" else 400, f"batch{number}x"
    rows = ({"prompt": f"{label} row {n}", "answer": f"Row {n}."} for n in range(size))
    commands = [["rapport", "import", write(bot / "rows.jsonl", rows)]]
    commands += [["rasa", "run", "-i", helpers.HOST, "-p", str(helpers.free_port())]] * (
        word == "run"
    )
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "cwd": bot}
    running = [subprocess.Popen([helpers.BIN / name, *rest], **quiet) for name, *rest in commands]
    stop = Event()
    teacher = Thread(target=teach_until, args=(stop, bot, f"teach{number}", acknowledged, tally))
    teacher.start()
    time.sleep(random.uniform(0, seconds))
    while not (is_killed := kill(bot, word)) and word != "import":
        time.sleep(0.005)
    tally[f"killed: {victim}"] += is_killed
    time.sleep(0.2)
    stop.set()
    teacher.join()
    statuses = [each.wait() for each in running]
    with Rapport(bot) as owner:
        cases = owner.cases()
        imported = [case for case in cases if case.prompt.startswith(label)]
        tally["teaches lost"] += len(acknowledged - {case.prompt for case in cases})
        tally["imports lost"] += statuses[0] == 0 and not imported
        tally[{0: "imports absent", size: "imports whole"}.get(len(imported), "imports half")] += 1
    try:
        helpers.eventually(lambda: not started_for(bot), seconds=10)
    except AssertionError:
        tally["rounds that left a process"] += 1


if __name__ == "__main__":
    random.seed(0)
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    acknowledged, tally = set(), Counter({"imports half": 0, "rounds that left a process": 0})
    with TemporaryDirectory() as scratch:
        helpers.run(bot := helpers.copy_bot(helpers.ROOT, Path(scratch)), "rasa", "train")
        number = 0
        while (kills := sum(n for name, n in tally.items() if name.startswith("killed"))) < rounds:
            one_round(bot, number := number + 1, list(VICTIMS)[kills % 5], acknowledged, tally)
    print(f"teaches acknowledged: {len(acknowledged)}")
    print(*(f"{name}: {count}" for name, count in sorted(tally.items())), sep="\n")

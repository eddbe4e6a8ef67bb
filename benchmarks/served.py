"""The demo bot with a recall set added to its memory, behind a real Rasa server.

    python benchmarks/served.py RECALL_FOLDER/chitchat_en [CASES_TO_ADD]

CASES_TO_ADD pads the memory with generated questions, to time a large one.
"""

import json
import random
import shutil
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from helpers import ROOT, Chat, copy_bot, eventually, rasa_server, run
from rasa_rapport.text.words import words


def read(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def padding(count: int) -> str:
    rng = random.Random(0)
    texts = [row["prompt"] for file in ROOT.glob("benchmarks/data/*/*_en/*") for row in read(file)]
    terms = sorted({word for text in texts for word in words(text) if len(word) > 5})
    forms = ["How do I {} the {} {}?", "Is the {} {} for {}?", "What is {} {} {}?"]
    rows = (
        {"prompt": rng.choice(forms).format(*rng.sample(terms, 3)), "answer": f"See page {page}."}
        for page in range(count)
    )
    return "\n".join(map(json.dumps, rows))


def timed(action) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def measure(recall_set: Path, bot: Path, extra_cases: int) -> None:
    shutil.copy(recall_set / "train.jsonl", bot / "data" / "memory")
    (bot / "data" / "memory" / "padding.jsonl").write_text(padding(extra_cases))
    print(f"rasa train: {timed(lambda: run(bot, 'rasa', 'train')):.1f} s")
    taught_answers = {row["answer"] for row in read(recall_set / "train.jsonl")}
    rows, heard = read(recall_set / "dev.jsonl"), []
    with rasa_server(bot) as url:
        turns = [timed(lambda row=row: heard.append(Chat(url).say(row["prompt"]))) for row in rows]
        cuts = statistics.quantiles(turns, n=20)
        print(
            f"REST turn: median {cuts[9] * 1000:.0f} ms, 95th percentile {cuts[18] * 1000:.0f} ms"
        )
        right = sum(said == [row["answer"]] for said, row in zip(heard, rows, strict=True))
        given = sum(said[0] in taught_answers for said in heard)
        print(
            f"right: {right} of {sum(bool(row['answer']) for row in rows)} taught; given: {given}"
        )
        answer = "Bring them to the shop."
        teach = timed(lambda: run(bot, "rapport", "teach", "Do you repair zips?", answer))
        live = timed(lambda: eventually(lambda: Chat(url).say("can you mend a zip") == [answer]))
        print(f"rapport teach: {teach:.2f} s, and its answer heard {live:.2f} s later")
        print(f"rapport ask: {timed(lambda: run(bot, 'rapport', 'ask', 'hello there')):.1f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        extra = int(sys.argv[2]) if len(sys.argv) > 2 else 0
        measure(Path(sys.argv[1]), copy_bot(ROOT, Path(scratch)), extra)

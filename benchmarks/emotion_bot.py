"""Feeling replies through a whole bot: who takes each turn, and what is said.

python benchmarks/emotion_bot.py TRAINED_BOT EMOTION_FOLDER/empathetic/dev.jsonl [SAID.jsonl]

SAID.jsonl receives each message with its reply, for a judge to label.
"""

import json
import random
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))

import requests

from helpers import rasa_server
from rasa_rapport.emotion.preparing import prepare_model
from rasa_rapport.emotion.responder import Responder
from rasa_rapport.emotion.settings import FeelingSettings
from rasa_rapport.text.encoder import load_encoder
from rasa_rapport.text.encoder_files import default_encoder, prepare_encoder

DATA = Path(__file__).parent / "data" / "emotion"


def read(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def outcome(url, row):
    parsed = requests.post(f"{url}/model/parse", json={"text": row["prompt"]}, timeout=60).json()
    found = parsed.get("rapport")
    if "replies" not in (found or {}):
        return {**row, "source": "bot", "reply": None}
    first = found["replies"][0]
    return {
        **row,
        "source": "memory" if "prompt" in found else first["source"],
        "reply": first["text"],
    }


def report(name, outcomes):
    for kind in sorted({each["kind"] for each in outcomes}):
        sources = Counter(each["source"] for each in outcomes if each["kind"] == kind)
        print(f"{name}, {sources.total()} of kind {kind}: {dict(sources.most_common())}")


def measure_time(rows):
    """From the text to the reply, with the shipped model, the encoder's time included."""
    encoder, settings = (
        load_encoder(prepare_encoder(default_encoder("en")), "en"),
        FeelingSettings(),
    )
    responder = Responder(prepare_model([], "en", encoder, settings), encoder, "en", settings)
    responder.respond(responder.read("What a lovely day it has been!"))
    times = []
    for row in rows:
        start = time.perf_counter()
        if responder.respond(responder.read(row["prompt"])):
            times.append(1000 * (time.perf_counter() - start))
    cuts = statistics.quantiles(times, n=20)
    print(f"a reply: median {cuts[9]:.1f} ms, 95th percentile {cuts[18]:.1f} ms")


def main(bot, empathetic, said=None):
    drawn = random.Random(0).sample(read(empathetic), 300)[200:]  # the rest were tuned on
    stories = [{"prompt": row["prompt"], "kind": "story"} for row in drawn]
    messages = stories + read(DATA / "shop_test.jsonl")
    measure_time(messages)
    with rasa_server(bot) as url:
        outcomes = [outcome(url, row) for row in messages]
        report("messages", outcomes)
        report("crisis set", [outcome(url, row) for row in read(DATA / "crisis_test.jsonl")])
    if said:
        said.write_text("".join(json.dumps(each, ensure_ascii=False) + "\n" for each in outcomes))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

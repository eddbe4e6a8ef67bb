"""The resolver in the demo shop: idle pronouns, whole conversations, and its time.

python benchmarks/anaphora_bot.py [a|b]    # the sets named a were used in development
"""

import json
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from helpers import ROOT, Chat, copy_bot, rasa_server, run
from talk import Talk, trained_resolver

DATA = Path(__file__).parent / "data" / "anaphora" / "measure"
OPENING = "how much is the denim jacket?"


def added_to_last(url, messages):
    chat = Chat(url)
    for message in messages:
        chat.send(message)
    entities = chat.tracker()["latest_message"]["entities"]
    return sorted(each["value"] for each in entities if each["extractor"] == "AnaphoraResolver")


def measure_served(url, idle, rows):
    print("idle pronouns, fired:", sum(bool(added_to_last(url, [OPENING, each])) for each in idle))
    found = [(added_to_last(url, row["turns"]), sorted(row["products"])) for row in rows]
    right = sum(added == wanted for added, wanted in found)
    wrong = sum(bool(added) and added != wanted for added, wanted in found)
    print(f"conversations: {right} right, {wrong} wrong, {len(rows) - right - wrong} left empty")


def measure_under_wrong_intent(resolver, idle):
    fired = 0
    for message in idle:
        talk = Talk(resolver)
        talk.user("ask_price", "how much is the [denim jacket](product)?")
        talk.bot("The denim jacket costs £65. Would you like to order it?")
        fired += bool(talk.user("order", message))
    print("idle pronouns, if each were taken for an order, fired:", fired)


def measure_time(resolver, new_replies):
    """One conversation of 500 turns, three in four with an anaphor."""
    talk, seconds, process = Talk(resolver), [], resolver.process

    def timed(messages, tracker):
        resolver._resolver.reader.language.parse(messages[0].get("text"))  # the shared parse
        start = time.perf_counter()
        process(messages, tracker)
        seconds.append(time.perf_counter() - start)

    resolver.process = timed
    for lap in range(125):
        price = lap if new_replies else 65
        talk.user("browse", f"show me [jackets](category) under {lap} pounds")
        talk.bot(f"We have the rain jacket (£79), the denim jacket (£{price}) and the wool parka.")
        talk.user("ask_price", f"how much is the second one with {lap} percent off?")
        talk.bot(f"The denim jacket costs £{price}. Would you like to order it?")
        talk.user("ask_stock", f"do you have {lap} of it in [blue](colour)?")
        talk.bot(f"Yes, {price} are left. The denim jacket comes in blue and black.")
        talk.user("order", f"I'll take it for {lap}")
        talk.bot(f"Thank you! Your order comes to £{price}.")
    resolver.process = process
    means = [1000 * statistics.mean(seconds[start : start + 40]) for start in (12, 460)]
    print(f"new replies {new_replies}: {means[0]:.1f} ms a turn at first, {means[1]:.1f} at last")


if __name__ == "__main__":
    name = sys.argv[1] if len(sys.argv) > 1 else "b"
    idle = (DATA / f"idle_{name}.txt").read_text(encoding="utf-8").splitlines()
    lines = (DATA / f"shop_{name}.jsonl").read_text(encoding="utf-8").splitlines()
    with TemporaryDirectory() as scratch:
        bot = copy_bot(ROOT, Path(scratch))
        run(bot, "rasa", "train")
        with rasa_server(bot) as url:
            measure_served(url, idle, list(map(json.loads, lines)))
        resolver = trained_resolver(bot, bot / "data" / "nlu.yml")
        measure_under_wrong_intent(resolver, idle)
        measure_time(resolver, new_replies=False)
        measure_time(resolver, new_replies=True)

"""Rapport dropped into Rasa's financial-demo, with a recall set as its memory.

    python benchmarks/existing_bot.py BOTS/financial-demo RECALL/chitchat_en WORK_FOLDER

It leaves two trained bots in WORK_FOLDER: `before`, and `after` `rapport init`.
"""

import json
import os
import pty
import re
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))

import requests
import yaml

from helpers import BIN, Chat, eventually, free_port, rasa_server, run
from rasa_rapport import Rapport

SMALL_TALK = {"greet", "goodbye", "thankyou", "affirm", "deny", "check_human", "out_of_scope"}

# The bot's own actions are not in the data folder. These only let its sessions and forms run.
ACTIONS = """
from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import ActionExecuted, SessionStarted

class Start(Action):
    def name(self): return "action_session_start"
    def run(self, dispatcher, tracker, domain):
        return [SessionStarted(), ActionExecuted("action_listen")]

class Transfer(FormValidationAction):
    def name(self): return "validate_transfer_money_form"
"""
FORM = ["I want to transfer money", "are you a robot?", "yes", "what's your name?", "John Smith"]
FORM += ["tell me a joke", "50 dollars"]


def prepare(source, bot):
    """Without Duckling, with seeds, and without every fourth NLU example, which it returns."""
    shutil.copytree(source, bot, copy_function=shutil.copyfile, dirs_exist_ok=True)
    config = (bot / "config.yml").read_text()
    config = re.sub(r"  - name: Duckling.*\n(    .*\n)+", "", config)
    (bot / "config.yml").write_text(re.sub(r"( +)epochs: .*\n", r"\g<0>\1random_seed: 1\n", config))
    (bot / "actions").mkdir(exist_ok=True)
    (bot / "actions/actions.py").write_text(ACTIONS)
    (bot / "credentials.yml").write_text("rest:\n")
    nlu, held_out = yaml.safe_load((bot / "data/nlu/nlu.yml").read_text()), []
    for item in (item for item in nlu["nlu"] if "intent" in item):
        lines = item["examples"].splitlines()
        texts = (re.sub(r"\[(.*?)\](\(.*?\)|\{.*?\})", r"\1", line[2:]) for line in lines[3::4])
        held_out += [(text, item["intent"]) for text in texts]
        item["examples"] = "".join(f"{line}\n" for n, line in enumerate(lines) if n % 4 != 3)
    (bot / "data/nlu/nlu.yml").write_text(yaml.safe_dump(nlu, sort_keys=False))
    return held_out


def train_and_test(bot):
    run(bot, "rasa", "train")
    run(bot, "rasa", "test", "-s", "tests", "--no-plot")
    report = json.loads((bot / "results/story_report.json").read_text())
    print(
        f"{bot.name}: stories {report['conversation_accuracy']}, actions {report['accuracy']:.3f}"
    )


def try_shell(bot):
    """It needs a terminal."""
    ours, theirs = pty.openpty()
    command = [BIN / "rasa", "shell", "-i", "127.0.0.1", "-p", str(free_port())]
    with subprocess.Popen(command, cwd=bot, stdin=theirs, stdout=theirs, stderr=theirs) as shell:
        screen = b""
        while b"Your input" not in screen:
            screen += os.read(ours, 4096)
        os.write(ours, b"I passed my driving test!\r")
        while b"Congratulations" not in screen:
            screen += os.read(ours, 4096)
        shell.kill()
    print("rasa shell answers")


def measure_served(bot, url, held_out, dev):
    def intent(text):
        return requests.post(f"{url}/model/parse", json={"text": text}).json()["intent"]["name"]

    taken = [each for each in held_out if intent(each[0]) == "rapport_reply"]
    tasks = [each for each in held_out if each[1] not in SMALL_TALK]
    print(f"held-out task examples taken, of {len(tasks)}:", [e for e in taken if e in tasks])
    print(f"other held-out examples taken: {sum(e not in tasks for e in taken)}")
    taught = [row for row in dev if row["answer"]]
    right = sum(Chat(url).say(row["prompt"]) == [row["answer"]] for row in taught)
    print(f"taught paraphrases answered rightly: {right} of {len(taught)}")
    chat = Chat(url)
    for text in FORM:
        print(f"  {text} ->", chat.say(text))
    print("before teaching, the intent is", intent("can I pay my credit card bill in bitcoin?"))
    run(bot, "rapport", "teach", "Can I pay my credit card in bitcoin?", "Only in dollars.")
    eventually(lambda: intent("can I pay my credit card bill in bitcoin?") == "rapport_reply")
    print("after teaching, the memory answers")


def main(source, recall, work):
    held_out, bot = prepare(source, work / "after"), work / "after"
    run(bot, "rapport", "init")
    shutil.copyfile(recall / "train.jsonl", bot / "data/memory/chitchat.jsonl")
    print(
        "rasa data validate exits with",
        run(bot, "rasa", "data", "validate", check=False).returncode,
    )
    train_and_test(bot)
    with Rapport(bot) as owner:
        print("rows in Redis after rasa test:", len(list(owner.export())))
    run(bot, "rasa", "train", "nlu", "--out", "nlu_models")
    with rasa_server(bot) as url:
        try_shell(bot)
        measure_served(bot, url, held_out, list(map(json.loads, (recall / "dev.jsonl").open())))
    prepare(source, work / "before")
    train_and_test(work / "before")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

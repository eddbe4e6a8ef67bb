"""The docs' examples, run on the demo. Its server tests replay the README's transcript."""

import json
import re
import shlex
import subprocess

import pytest
import yaml
from rasa.shared.core.domain import Domain
from rasa.shared.utils.io import read_yaml
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

import rasa_rapport
from helpers import BIN, ROOT, copy_bot
from rasa_rapport.cli.arguments import parser
from rasa_rapport.config import OPTIONS, check_options, class_of
from rasa_rapport.formats.dialogues import read_dialogues
from rasa_rapport.formats.emotion_files import read_examples as read_feelings
from rasa_rapport.formats.memory_files import read_cases
from rasa_rapport.formats.situations import read_examples as read_situations

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
READERS = {"memory": read_cases, "grounding": read_situations, "emotion": read_feelings}


def blocks(*languages):
    return [
        pytest.param(
            found[2], id=f"{page.name}:{page.read_text()[: found.start()].count(chr(10)) + 1}"
        )
        for page in PAGES
        for found in re.finditer(r"^```(\w+)\n(.*?)^```", page.read_text(), re.S | re.M)
        if found[1] in languages
    ]


@pytest.fixture(scope="module")
def bot(tmp_path_factory, trained_shop):
    folder = copy_bot(trained_shop, tmp_path_factory.mktemp("docs"), "models")
    (folder / "faq.csv").write_text("question,answer\nDo you sell gloves?,Not yet.")
    (folder / "chats").mkdir()
    (folder / "chats/monday.txt").write_text("user: Do you sell hats?\nbot: In winter.")
    (folder / "questions.jsonl").write_text('{"prompt": "when are you open"}')
    return folder


@pytest.mark.parametrize("block", blocks("yaml"))
def test_yaml(block, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CONSOLE_TOKEN", "sixteen-letters-or-more")
    (file := tmp_path / "example.yml").write_text(block)
    first, content = next(iter(yaml.safe_load(block))), yaml.safe_load(block)
    if first in READERS:
        assert READERS[first]([file])
    elif first == "rasa_rapport.ConsoleChannel":
        assert rasa_rapport.ConsoleChannel.from_credentials(read_yaml(block)[first])
    elif first == "entities":
        assert Domain.from_dict(content).slots
    else:
        ours = [
            each for section in content.values() for each in section if "rapport" in each["name"]
        ]
        assert ours and all(class_of(each) in OPTIONS for each in ours)
        for each in ours:
            check_options(class_of(each), each)


@pytest.mark.parametrize("block", blocks("json"))
def test_json(block, tmp_path):
    rows = [json.loads(each) for each in re.split(r"\n(?=\{)", block)]
    (file := tmp_path / "example.jsonl").write_text("\n".join(map(json.dumps, rows)))
    readers = {"emotion": read_feelings, "prompt": read_cases, "situation": read_situations}
    readers["turns"] = read_dialogues
    reader = next((readers[name] for name in readers if name in rows[0]), None)
    assert len(reader([file]) if reader else rows) == len(rows)


@pytest.mark.parametrize(
    "block", [each for each in blocks("text") if each.values[0].startswith("user")]
)
def test_dialogues(block, tmp_path):
    (file := tmp_path / "example.txt").write_text(block)
    assert (read_dialogues if "](" in block else read_cases)([file])


@pytest.mark.parametrize("block", blocks("python"))
def test_python(block, bot, monkeypatch):
    monkeypatch.chdir(bot)
    events = [{"event": "bot", "text": "In winter."}]
    tracker = Tracker(
        "sender", {}, {"anaphora": [{"status": "tie"}]}, events, False, None, {}, None
    )
    names = {"tracker": tracker, "dispatcher": CollectingDispatcher(), "text": "Hello"}
    exec(block.replace("path/to/bot", "."), names)
    if action := names.get("ActionThumbsDown"):
        assert action().run(None, tracker, {}) == []
        names["rapport"].close()


@pytest.mark.parametrize(
    "block", [each for each in blocks("sh", "console") if "rapport " in each.values[0]]
)
def test_commands(block, bot):
    """One that needs past conversations, or stands for any file, has only its options checked."""
    lines = re.findall(r"^(?:\$ |\.venv/bin/)?rapport (.*)", block, re.M)
    assert lines
    for line in lines:
        arguments = shlex.split(re.sub(r"[][]| > .*", "", line), comments=True)
        parser().parse_args(arguments)
        if re.search(r"FILE|\b[0-9a-f]{8}\b|approve", line):
            continue
        command = [BIN / "rapport", *shlex.split(re.sub(r"\[.*| > .*", "", line), comments=True)]
        printed = subprocess.run(
            command, cwd=bot, capture_output=True, text=True, check=True
        ).stdout
        if block.startswith("$") and arguments[0] == "ask":
            assert printed.splitlines()[0] == block.splitlines()[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*\]\([^`\n]*`", "", page.read_text(), flags=re.S)
    for file, _, anchor in (each.partition("#") for each in re.findall(r"\]\(([^):]+)\)", prose)):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in titles]

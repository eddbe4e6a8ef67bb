import json

import pytest

from helpers import ROOT, copy_bot, free_port, run


@pytest.fixture
def bot(tmp_path):
    """Not trained: the commands read its files."""
    return copy_bot(ROOT / "tests" / "bot", tmp_path)


def ask(folder, text, *options):
    return json.loads(run(folder, "rapport", "ask", text, "--json", *options).stdout)


def test_ask_shows_answer_confidence_ep_and_source(bot):
    assert run(bot, "rapport", "ask", "when are you open").stdout.splitlines() == [
        "From 9 to 5.",
        "  confidence 1.00",
        "  EP         O V S A",
        "  prompt     When are you open?",
        "  source     data/memory/library.yml:2",
    ]


def test_ask_says_why_it_declines(bot):
    result = ask(bot, "Is there parking in Leeds?")
    assert (result["answer"], result["reason"]) == (None, "the message has another name")


def test_a_follow_up_is_corrected_in_its_context_only(bot):
    after = ("--after", "Only in a closed cup.")
    refusal = run(bot, "rapport", "teach", "Why?", "Carpets.", check=False).stderr
    assert "--after 'Only in a closed cup.'" in refusal
    run(bot, "rapport", "teach", "Why?", "Carpets.", *after)
    assert ask(bot, "why", *after)["answer"] == "Carpets."
    assert ask(bot, "why")["answer"] is None


def test_teach_corrects_one_prompt_or_all_that_share_its_answer(bot):
    assert "--all" in run(bot, "rapport", "teach", "When are you open?", "Never.").stdout
    assert ask(bot, "What are your opening hours?")["answer"] == "From 9 to 5."
    run(bot.parent, "rapport", "teach", "When are you open?", "Always.", "--all", "--project", bot)
    result = ask(bot, "What are your opening hours?")
    assert (result["answer"], result["source"]) == ("Always.", "taught")


def test_faults_are_one_line(bot):
    url = f"redis://:secret@127.0.0.1:{free_port()}/0"
    failures = {
        "The answer is empty": run(bot, "rapport", "teach", "Hi", " ", check=False),
        "payload": run(bot, "rapport", "teach", "/help", "Hello", check=False),
        "no config.yml": run(bot / "data", "rapport", "teach", "Hi", "Hello", check=False),
        "RAPPORT_REDIS_URL": run(
            bot, "rapport", "teach", "a", "b", check=False, RAPPORT_REDIS_URL=url
        ),
    }
    for cause, result in failures.items():
        assert result.returncode == 1
        (line,) = result.stderr.splitlines()
        assert cause in line and "secret" not in line


@pytest.mark.parametrize("has_gold", [True, False])
def test_evaluate_predicts_each_row_and_scores_those_with_gold(bot, has_gold):
    rows = [("what hours are you open", "From 9 to 5."), ("how tall is a giraffe", None)]
    lines = [{"prompt": text, **({"answer": gold} if has_gold else {})} for text, gold in rows]
    (bot / "test.jsonl").write_text("\n".join(map(json.dumps, lines)))
    files = ("--train", "data/memory", "--test", "test.jsonl", "--predictions", "out.jsonl")
    report = json.loads(run(bot, "rapport", "evaluate", "recall", *files, "--json").stdout)
    predictions = [json.loads(line) for line in (bot / "out.jsonl").read_text().splitlines()]
    assert [each["declined"] for each in predictions] == [False, True]
    assert report.get("accuracy") == (1.0 if has_gold else None)
    assert not (bot / ".rapport").exists()

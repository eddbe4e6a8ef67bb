import json
import zipfile

import pytest
from openpyxl import Workbook

from helpers import eventually
from rasa_rapport.errors import DataError
from rasa_rapport.formats import limits
from rasa_rapport.formats.memory_files import read_cases
from rasa_rapport.formats.situations import read_examples
from rasa_rapport.store.allowance import Allowance
from rasa_rapport.text import language as language_module

LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("name", "text", "refusal"),
    [
        ("deep.yml", "memory: " + "[" * 200_000, "deep.yml:1: .*nest"),
        ("block.yml", "memory:\n" + "- " * 200_000, "block.yml:2: It is nested over 50 deep"),
        ("laughs.yml", LAUGHS, "laughs.yml:7: Its aliases stand for over 1,000,000 values"),
        ("key.yml", f"a: &a {'x' * 10**5}\n? [{'*a, ' * 2000}]\n: 1", "Its aliases stand for over"),
        (
            "gaps.txt",
            f"{' ' * 1500}a{' ' * 1500}b\n{' ' * 1500}a{' ' * 1500}://b",
            "has lines such",
        ),
        ("loop.yml", "memory: &all [*all]", "Its aliases stand for over"),
        ("deep.jsonl", "[" * 200_000, "deep.jsonl:1: The row is nested too deeply"),
    ],
    ids=lambda value: value[:10],
)
def test_a_file_past_a_limit_is_refused(tmp_path, name, text, refusal):
    (tmp_path / name).write_text(text)
    with pytest.raises(DataError, match=refusal):
        read_cases([tmp_path / name])


def test_aliases_within_the_limit_work(tmp_path):
    items = "".join(f"  - {{prompt: Shop {n}, answer: *hours}}\n" for n in range(2000))
    (tmp_path / "a.yml").write_text(f"memory:\n  - {{prompt: Hi, answer: &hours At 9.}}\n{items}")
    assert [case.answer for case in read_cases([tmp_path / "a.yml"])] == ["At 9."] * 2001


@pytest.mark.parametrize("suffix", [".yml", ".jsonl", ".csv", ".txt", ".qna"])
def test_a_huge_file_is_refused_unread(tmp_path, suffix):
    with (path := tmp_path / f"huge{suffix}").open("wb") as file:
        file.truncate(10**10)
    with pytest.raises(DataError, match="10,000 MB, and the limit is 250 MB"):
        read_cases([path])


def test_a_small_file_cannot_multiply_into_too_many_cases(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CASES", 1000)
    many = [str(n) for n in range(1000)]
    exchange = {"prompts": many, "answers": many, "after": many}
    (tmp_path / "a.yml").write_text(json.dumps({"memory": [exchange]}))
    with pytest.raises(DataError, match="over 1,000 cases"):
        read_cases([tmp_path / "a.yml"])


def test_a_workbook_is_limited_by_what_it_unpacks_to(tmp_path, monkeypatch):
    book, path = Workbook(), tmp_path / "a.xlsx"
    book.active.append(["question", "answer"])
    book.active.append(["Hi", "Hello"])
    book.active["XFD1048576"].number_format = "0%"  # as a stray click leaves it
    book.save(path)
    assert [case.answer for case in read_cases([path])] == ["Hello"]
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as parts:
        parts.writestr("xl/more.xml", '<mergeCell ref="$A$1:$XFD$1048576"/>' + " " * 10**6)
    with pytest.raises(DataError, match="cells are merged"):
        read_cases([path])
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 10**6)
    with pytest.raises(DataError, match="the limit is 1 MB"):
        read_cases([path])


def test_a_huge_training_situation_is_refused(tmp_path):
    things = [{"entity": "thing", "value": str(n)} for n in range(1001)]
    (tmp_path / "a.jsonl").write_text(json.dumps({"text": "look", "situation": things}))
    with pytest.raises(DataError, match="a.jsonl:1: The situation has 1,001 things"):
        read_examples([tmp_path / "a.jsonl"])


def test_one_senders_allowance_is_not_anothers():
    allowance = Allowance(2)
    assert list(map(allowance.allows, "aaab")) == [True, True, False, True]


def test_spacy_is_rid_of_the_words_that_it_has_met(monkeypatch):
    language = language_module.Language("en_core_web_md")
    limit = len(language.nlp.vocab.strings) + 100
    monkeypatch.setattr(language_module, "_MOST_STRINGS", limit)
    language.parse(" ".join(f"word{n}x" for n in range(200)))
    kept = language.parse("She likes zebras")
    eventually(lambda: len(language.nlp.vocab.strings) < limit)
    assert [t.tag_ for t in language.parse("He likes camels")] == [t.tag_ for t in kept]

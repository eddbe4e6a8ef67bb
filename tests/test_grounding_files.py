import json

import pytest

from grammars import PAPER_WORDS, gold_words
from helpers import ROOT, run
from rasa_rapport.errors import DataError
from rasa_rapport.formats.situations import read_examples
from rasa_rapport.grounding.corpus import Example, Meaning

SITUATION = frozenset({Meaning("size", "42"), Meaning("answer", "no")})
ROW = '{"text": "12:30", "situation": [{"entity": "size", "value": 42}, %s]}'


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    return read_examples([tmp_path / name])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", "\ufeff" + ROW % '{"entity": "answer", "value": "no"}' + "\r\n\r\n"),
        ("a.yml", "grounding:\n- text: 12:30\n  situation: {size: 42, answer: no}"),
        (
            "a.YAML",
            "Grounding:\r\n- Texts: |\r\n    - 12:30\r\n  situation: {size: [42], answer: no}",
        ),
        (
            "a.yml",
            "grounding:\n- texts: [12:30]\n  situation:\n"
            "  - {entity: size, value: 42}\n  - {entity: answer, value: no}",
        ),
    ],
)
def test_each_way_of_writing_reads_the_same(tmp_path, name, content):
    assert read(tmp_path, name, content) == [Example("12:30", SITUATION)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"text": "hi", "situations": []}', 'a.jsonl:1: "situation" must be a list'),
        ("a.jsonl", ROW % '{"entity": "a"}', 'a.jsonl:1: The row has no "value"'),
        ("a.jsonl", json.dumps({"text": "a" * 2001, "situation": []}), "The limit is 2000"),
        ("a.yml", "grounding:\n- text: hi", "a.yml:2: The item has no 'situation'"),
        ("a.yml", "grounding:\n- text: hi\n  situation: {size: }", "needs an entity and a value"),
        ("a.yml", "grounding:\n- txt: hi", "Did you mean 'text'"),
        ("a.csv", "", "must end in .yml"),
    ],
)
def test_a_faulty_file_names_the_line_and_the_cause(tmp_path, name, content, message):
    with pytest.raises(DataError, match=message):
        read(tmp_path, name, content)


def test_evaluate_scores_spans_and_words(tmp_path):
    gold = [{"entity": "colour", "value": "blue", "start": 6, "end": 10}]
    words = [{**meaning._asdict(), "word": word} for meaning, word in gold_words(PAPER_WORDS)]
    (tmp_path / "test.jsonl").write_text(json.dumps({"text": "illoesblau", "gold": gold}))
    (tmp_path / "gold.jsonl").write_text("\n".join(map(json.dumps, words)))
    arguments = ["--train", ROOT / "examples/shapes/data/grounding", "--test", "test.jsonl"]
    arguments += ["--gold-lexicon", "gold.jsonl", "--lexicon", "words", "--predictions", "out"]
    report = run(tmp_path, "rapport", "evaluate", "grounding", *arguments, "--json").stdout
    assert json.loads(report) == {"rows": 1, "exact_words": 1, "lexicon_f1": 1, "span_f1": 1}
    assert json.loads((tmp_path / "out").read_text()) == {"entities": gold}
    written = [json.loads(line) for line in (tmp_path / "words").read_text().splitlines()]
    assert {each["word"] for each in written} == {each["word"] for each in words}

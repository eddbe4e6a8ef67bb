import pytest

from rasa_rapport.errors import DataError
from rasa_rapport.formats.folders import data_files
from rasa_rapport.formats.memory_files import read_cases

EXCHANGE = "memory:\n  - prompts: [Hi, Hello]\n    answers: [Hey, Buenos días]\n"
PAIRS = [("Hi", "Hey"), ("Hi", "Buenos días"), ("Hello", "Hey"), ("Hello", "Buenos días")]


@pytest.fixture
def pairs_in(tmp_path):
    def read(content, name="faq.yml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return [(case.prompt, case.answer) for case in read_cases([path])]

    return read


@pytest.mark.parametrize(
    "content",
    [
        EXCHANGE,
        "\ufeff" + EXCHANGE.replace("\n", "\r\n"),
        'version: "3.1"\n' + EXCHANGE.replace("prompts", "Prompts") + "---\n",
        EXCHANGE.replace("[Hi, Hello]", "|\n      - Hi\n      - Hello"),
        EXCHANGE + "  - {prompt: Hi, answer: Hey}  # again\n",
    ],
)
def test_yaml_as_people_write_it(pairs_in, content):
    assert pairs_in(content) == PAIRS


@pytest.mark.parametrize(
    "text", ["yes", "No", "12:30", "007", "1.10", "null", "${HOME}", "2024-01-01"]
)
def test_unquoted_yaml_stays_text(pairs_in, text):
    assert pairs_in(f"memory:\n- prompt: {text}\n  answer: {text}\n") == [(text, text)]


def test_an_answer_keeps_its_lines(pairs_in):
    content = "memory:\n- prompt: Sizes?\n  answer: |\n    - small\n\n    - large\n"
    assert pairs_in(content) == [("Sizes?", "- small\n\n- large")]


def test_only_the_bots_lines_of_a_dialogue_become_answers(pairs_in):
    content = "memory:\n- dialogue:\n  - user: A\n  - bot: B\n  - user: C\n  - bot: D\n"
    assert pairs_in(content) == [("A", "B"), ("C", "D")]


def test_json_lines_as_people_save_them(pairs_in):
    content = (
        '\ufeff{"prompt": "Price?", "answer": 1.50}\r\n\r\n{"prompt": "a\u2028b", "answer": "c"}'
    )
    assert pairs_in(content, "faq.JSONL") == [("Price?", "1.50"), ("a\u2028b", "c")]


@pytest.mark.parametrize("content", ["", "# nothing yet\n", "memory:\n"])
def test_an_empty_file_has_no_cases(pairs_in, content):
    assert pairs_in(content) == []


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.yml", "memory:\n- prompt: Hi\n  anwser: Hey", "a.yml:3: .*Did you mean 'answer'"),
        ("a.yml", "memory:\n- prompt: Hi", "a.yml:2: The exchange has no 'answers'"),
        (
            "a.yml",
            "memory:\n- prompt: A\n  answer: B\n  prompt: C",
            "a.yml:4: 'prompt' is given twice",
        ),
        ("a.yml", "memory:\n- prompt: A\n  answers:\n  - Call us: 555", "a.yml:4: .*quotes"),
        ("a.yml", "memory:\n- prompt: A\n  answer: Gate #4 is open", "a.yml:3: .*quotes"),
        ("a.yml", "memory:\n- prompt: A\n\tanswer: B", "a.yml:3: Not YAML"),
        ("a.yml", "memory:\n- dialogue:\n  - user: A\n  - user: B", "a.yml:4: .*take turns"),
        ("a.yml", "memory:\n- dialogue: [A]", "a.yml:2: .*two lines"),
        ("a.yml", EXCHANGE.encode("cp1252"), "a.yml: The file is not UTF-8"),
        ("a.jsonl", '\n{"prompt": "A"}', 'a.jsonl:2: The row has no "answer"'),
        ("a.jsonl", '{"prompt": "A", "answer": null}', 'a.jsonl:1: "answer" must be text'),
        ("a.jsonl", '{"prompt": " ", "answer": "B"}', "a.jsonl:1: The prompt is empty"),
        ("a.jsonl", '{"prompt": "\\ud83d", "answer": "B"}', "a.jsonl:1: .*not valid Unicode"),
        ("a.jsonl", '{"prompt": "A",', "a.jsonl:1: Not JSON"),
        ("a.docx", "", "a.docx: .*must end in"),
    ],
)
def test_a_fault_is_named_with_its_place(pairs_in, name, content, message):
    with pytest.raises(DataError, match=message):
        pairs_in(content, name)


def test_notes_and_hidden_files_are_passed_over(tmp_path):
    (tmp_path / "more").mkdir()
    for name in ("more/faq.yml", "README.md", ".DS_Store", "faq.yml~"):
        (tmp_path / name).touch()
    assert data_files([tmp_path]) == [tmp_path / "more/faq.yml"]

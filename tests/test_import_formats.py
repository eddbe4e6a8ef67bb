"""The formats that people already have their answers in."""

import datetime
import io

import pytest
from openpyxl import Workbook

from rasa_rapport.errors import DataError
from rasa_rapport.formats.memory_files import read_cases
from rasa_rapport.formats.retrieval import project_files
from rasa_rapport.formats.tables import write_csv

FAQ = [("When, roughly?", "12:30"), ("Open?", "yes"), ("¿Qué?", 'Say "hi"; twice\nor more')]


@pytest.fixture
def read(tmp_path):
    def cases(name, text):
        (tmp_path / name).write_bytes(text.encode())
        return read_cases([tmp_path / name])

    return cases


def pairs(cases):
    return [(case.prompt, case.answer) for case in cases]


@pytest.mark.parametrize(
    "text",
    [
        'question,answer\n"When, roughly?",12:30\nOpen?,yes\n¿Qué?,"Say ""hi""; twice\nor more"\n',
        "\ufeffsep=;\r\nFAQ, 2026;;\r\n;;\r\nId;ANSWERS ;Question:\r\n1;12:30;When, roughly?\r\n"
        '\r\n;;\r\n2; yes ;Open?\r\n3;"Say ""hi""; twice\r\nor more";¿Qué?;;',
        "Pregunta\tRespuesta\nWhen, roughly?\t12:30\nOpen?\tyes\nPregunta\tRespuesta\n"
        '¿Qué?\t"Say ""hi""; twice\nor more"',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, text):
    assert pairs(read("faq.csv", text)) == pairs(read("faq.TSV", text)) == FAQ


def test_each_question_column_takes_the_rows_answer(read):
    text = "User,Question 1,Alt question,Question #,Answer\njo,Hi,Hello,7,Hey\nal,Bye,,8,Ciao"
    assert pairs(read("a.csv", text)) == [("Hi", "Hey"), ("Hello", "Hey"), ("Bye", "Ciao")]


def test_a_formula_stays_text_in_a_csv_and_comes_back_as_it_was(read):
    rows = [("=1+1", "@home"), ("-5?", "'=kept"), ("+44", "'tis")]
    write_csv([("prompt", "answer"), *rows], output := io.StringIO())
    assert output.getvalue().splitlines()[1] == "'=1+1,'@home"
    assert pairs(read("a.csv", output.getvalue())) == rows


def test_a_workbook_is_read_as_it_is_shown(tmp_path):
    book = Workbook()
    book.active.append(["Only notes here"])
    sheet = book.create_sheet("FAQ")
    rows = [["Our FAQ"], [], ["Question", "Answer", "Cost"], ["When?", datetime.time(12, 30), 1.5]]
    for row in [*rows, ["How many?", 3.0], ["Tip?", 0.125], ["Hi", "Hello"], ["Hey"]]:
        sheet.append(row)
    sheet["B6"].number_format, sheet["C4"].number_format = "0.0%", '"£"0.00'
    sheet.merge_cells("B7:B8")
    book.save(file := tmp_path / "faq.xlsx")
    answers = ["12:30", "3", "12.5%", "Hello", "Hello"]
    assert [case.answer for case in read_cases([file])] == answers
    sheet["B5"].number_format = '"£"0.00'
    book.save(file)
    with pytest.raises(DataError, match="faq.xlsx:FAQ!5: .*Type it as text"):
        read_cases([file])


def test_a_chatterbot_corpus_is_a_set_of_dialogues(read):
    text = """\
categories: [trivia]
conversations:
- - Is it raining?
  - no
  - Good.
- When is lunch?
  - '12:30'
"""
    cases = read("corpus.yml", text)
    assert [(case.after, case.prompt, case.answer) for case in cases] == [
        ("", "Is it raining?", "no"),
        ("Is it raining?", "no", "Good."),
        ("", "When is lunch?", "12:30"),
    ]


def test_qna_with_wordings_filters_and_follow_ups(read):
    text = """\
> A comment
### ? Where are you?
- What is your address?

**Filters:**
- editorial = shop

```markdown
On the quay.

- Look for the flag.
```
**Prompts:**
- [Parking](#2) `context-only`

<a id = "2"></a>
# ? Can I park?
```
Behind the shop.
```
"""
    quay = "On the quay.\n\n- Look for the flag."
    assert [(case.after, case.prompt, case.answer) for case in read("a.qna", text)] == [
        ("", "Where are you?", quay),
        ("", "What is your address?", quay),
        (quay, "Parking", "Behind the shop."),
        (quay, "Can I park?", "Behind the shop."),
    ]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_the_papers_transcript(read, gap):
    lines = ["i1:-Hola", "i2:-¿Qué tal?", "i1:-¿Cómo vas?", "i2:-Todo bien, ¿y vos?", "i1:- cool"]
    numbered = [f"Sentence{n} \xa0 \xa0 {line}" for n, line in enumerate(lines, 1)]
    expected = [
        ("Hola", "¿Qué tal?"),
        ("¿Qué tal?", "¿Cómo vas?"),
        ("¿Cómo vas?", "Todo bien, ¿y vos?"),
        ("Todo bien, ¿y vos?", "cool"),
    ]
    assert pairs(read("a.txt", gap.join(["Dialog sample:", *numbered]))) == expected
    assert pairs(read("a.txt", gap.join(lines))) == expected


def test_a_users_lines_in_a_transcript_are_never_answers(read):
    text = """\
Chats from Monday
[09:01] Customer: Hi
[09:01] Customer: are you open?
[09:02] Sam: Yes: until 17:30, see
https://example.org
Customer (09:03): my card is 4111

Q: Temperature?
A: -5 degrees
"""
    assert pairs(read("log.txt", text)) == [
        ("Hi are you open?", "Yes: until 17:30, see\nhttps://example.org"),
        ("Temperature?", "-5 degrees"),
    ]


def test_a_rule_ends_a_conversation_whose_turns_are_spaced(read):
    text = "You: Hi\n\nVisitor: Hours?\n\nYou: Nine\n\nVisitor: Ta\n\n---\n\nQ: Dogs?\n\nA: Yes"
    assert pairs(read("log.txt", text)) == [("Hours?", "Nine"), ("Dogs?", "Yes")]


def test_a_rasa_projects_retrieval_intents(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "domain.yml").write_text("""\
responses:
  utter_faq/hours:
    - text: 9 to 5
    - text: Nine to five
  utter_faq/map:
    - {text: Here, image: map.png}
""")
    (tmp_path / "data/nlu.yml").write_text("""\
nlu:
  - intent: greet
    examples: |
      - hi
  - intent: faq/hours
    examples: |
      - open on [Monday](day)?
  - intent: faq/map
    examples:
      - text: where?
""")
    assert pairs(read_cases(project_files(tmp_path))) == [
        ("open on Monday?", "9 to 5"),
        ("open on Monday?", "Nine to five"),
        ("where?", "utter_faq/map"),
    ]
    with pytest.raises(DataError, match="nlu.yml:5: No file given has .*utter_faq/hours"):
        read_cases([tmp_path / "data/nlu.yml"])


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "Hi,Hello\n", "a.csv:1: No row names the columns"),
        ("a.csv", 'q,a\n"Two\nlines",x\nHi,\n', "a.csv:4: The answer is empty"),
        ("a.csv", "q,a\nHi,Hello, you\n", "a.csv:2: The row has more cells"),
        ("a.csv", 'q,a\nHi,"Hello\nBye,Ciao\n', "a.csv:2: Not CSV .* Close each"),
        ("a.csv", "q,a,,\nHi,Hello, you,\n", "a.csv:2: The row has more cells"),
        ("a.csv", "question,answer,pregunta,respuesta\na,b,c,d", "a.csv:1: Two tables"),
        ("a.csv", "q,a\nHi,#N/A", "a.csv:2: A cell holds #N/A"),
        ("a.yml", "memory:\n- prompt: Hi\n  answer: !now go", "a.yml:3: YAML drops '!now'"),
        ("a.txt", "user: Hi\nbot: Hello\njo@example.org: my address", "a.txt:3: .* two speakers"),
        ("a.xlsx", "question,answer", "a.xlsx: Not an Excel workbook"),
        ("a.yml", "conversations:\n- - Hi", "a.yml:2: A conversation needs at least two"),
        ("a.yml", "stories: []", "a.yml: No retrieval intent"),
        ("a.qna", "# ? Hi\n```\nHello\n# ? Bye\n```\nCiao\n```", "a.qna:2: .* never closed"),
        ("a.qna", "# ? Hi\n- Hey\n", "a.qna:1: The answer is empty"),
        ("a.qna", "# ? Hi\n**Filters:**\n- a = b\n```x```\n# ? Hi\n```y```", "a.qna:5: .*filter"),
        ("a.txt", "user: Hi\nbot: Hello\nNote: call back", "a.txt:3: .* two speakers"),
        ("a.txt", "Just some notes", "a.txt:1: A transcript has lines"),
    ],
)
def test_a_fault_names_the_file_the_row_and_the_cause(read, name, text, message):
    with pytest.raises(DataError, match=message):
        read(name, text)

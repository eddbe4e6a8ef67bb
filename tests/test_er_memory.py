import pytest

from helpers import learn, lesson, said
from rasa_rapport.formats.memory_files import read_cases
from rasa_rapport.memory.reply import Reply, by_preference

PAPER = """
memory:
  - dialogue: [Hola, "¿Qué tal?", "¿Cómo vas?", "Todo bien, ¿y vos?", cool]
"""
FOLLOW_UPS = """
memory:
  - dialogue:
      - user: Do you like cats?
      - bot: Yes.
      - user: Why?
      - bot: They purr.
      - user: Do you sell cat food?
      - bot: In aisle two.
  - dialogue:
      - user: Do you like dogs?
      - bot: Yes.
      - user: Why?
      - bot: They are loyal.
  - dialogue:
      - user: Are you open on Sunday?
      - bot: No.
      - user: Why?
      - bot: It is our day off.
      - user: What is the alternative?
      - bot: The website.
  - prompt: Are you open on Monday?
    answer: No.
  - prompt: Do you like dogs?
    answer: I adore them.
  - prompt: How much?
    after: utter_offer_wrapping
    answer: Two pounds.
"""


@pytest.fixture
def cases_of(tmp_path):
    def read(text):
        (tmp_path / "memory.yml").write_text(text)
        return read_cases([tmp_path / "memory.yml"])

    return read


def relations(memory, ep):
    return [
        (each.answer_ep, each.weight, [case.answer for case in each.cases])
        for each in memory.structures.relations(ep)
    ]


def test_the_papers_dialogue_yields_er1_to_er3(remember, cases_of):
    memory = remember(cases_of(PAPER), "es")
    assert relations(memory, "O") == [("O", 1, ["¿Qué tal?"]), ("O V", 1, ["¿Cómo vas?"])]
    assert relations(memory, "O V") == [("O A S", 1, ["Todo bien, ¿y vos?"])]
    assert relations(memory, "O A S") == [("A", 1, ["cool"])]


def test_an_unseen_structure_and_relation_are_learnt(remember):
    memory = remember([])
    learn(memory, lesson("We swim", "Slowly"))
    learn(memory, lesson("They sing", "Loudly"))
    assert memory.structures.structure_weight("S V") == 2
    assert relations(memory, "S V") == [("A", 2, ["Slowly", "Loudly"])]


def test_structure_alone_confuses_what_meaning_tells_apart(remember):
    cases = [("Where is the parcel?", "On its way.")]
    assert said(remember(cases, structure_only=True), "Where is the exit?") == "On its way."
    assert said(remember(cases, structure_only=True), "Dogs bark") is None
    assert said(remember(cases), "Where is the exit?") is None


def test_use_shifts_the_choice_among_answers(remember):
    memory = remember([("Hello", "Hi"), ("Hello", "Good morning")])
    assert said(memory, "hello") == "Good morning"
    memory.structures.set_uses({("O", "O"): 3}, are_all=False)
    assert said(memory, "hello") == "Hi"


def test_the_answer_unsaid_for_longest_comes_first():
    replies = [Reply(text, "", weight, "") for text, weight in (("a", 9), ("b", 5), ("c", 1))]
    assert by_preference(replies, [])[0].text == "a"
    assert by_preference(replies, ["a"])[0].text == "b"
    assert by_preference(replies, ["b", "c", "a"])[0].text == "a"


@pytest.mark.parametrize(
    ("message", "reply", "text", "answer"),
    [
        ("do you like cats", "Yes.", "why?", "They purr."),
        ("are you fond of dogs?", "Yes.", "why is that?", "They are loyal."),
        ("Do you like dogs?", "I adore them.", "Why?", "They are loyal."),
        ("Is the shop open?", "Yes.", "why?", None),
        ("", "", "why?", None),
        ("Are you open on Monday?", "No.", "why?", None),
        ("", "", "What is the alternative?", None),
        ("", "", "do you sell cat food", "In aisle two."),
        ("wrap it", "utter_offer_wrapping", "how much", "Two pounds."),
        ("wrap it", "utter_greet", "how much", None),
    ],
)
def test_a_follow_up_is_answered_in_its_context(remember, cases_of, message, reply, text, answer):
    assert said(remember(cases_of(FOLLOW_UPS)), text, message, [reply]) == answer

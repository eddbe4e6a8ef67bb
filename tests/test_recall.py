import pytest

from helpers import learn, lesson, said
from rasa_rapport.memory.scores import Prediction, recall_scores

SHOP = [
    ("Where is my order?", "tracking"),
    ("What are your opening hours?", "hours"),
    ("How do I reset my password?", "password"),
    ("Do you offer a student discount?", "discount"),
    ("Can I pay by credit card?", "cards"),
]


@pytest.fixture(scope="module")
def shop(remember):
    return remember(SHOP)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("WHERE IS MY ORDER", "tracking"),
        ("where's my order at?", "tracking"),
        ("what hours are you open?", "hours"),
        ("I forgot my password, how can I reset it", "password"),
        ("is there a discount for students", "discount"),
        ("do you take credit cards?", "cards"),
        ("how do i resett my pasword", "password"),
        ("what are your openign huors", "hours"),
    ],
)
def test_a_single_prompt_is_matched_through_rewording_and_typos(shop, text, answer):
    assert said(shop, text) == answer


@pytest.mark.parametrize(
    "text",
    [
        "Where is the exit?",
        "How do I reset my router?",
        "Do you offer piano lessons?",
        "xkcdq wfpt",
        "",
        "🙂",
        "\ud83d",
        "where is my order " * 200,
    ],
)
def test_what_was_not_taught_is_declined(shop, text):
    assert said(shop, text) is None


def test_a_single_prompt_is_matched_among_many(remember):
    things = ["lamp", "kettle", "sofa", "drill", "tent", "oven", "bicycle", "mirror", "rug", "fan"]
    asks = ["How heavy is {}?", "Who makes {}?", "Is {} in stock?", "How do I clean {}?"]
    others = [
        (ask.format(f"{thing} {number}"), f"{ask} {thing} {number}")
        for ask in asks
        for thing in things
        for number in range(10)
    ]
    memory = remember(others + SHOP)
    assert said(memory, "is there a discount for students") == "discount"
    assert said(memory, "who is the maker of kettle 7") == "Who makes {}? kettle 7"


def test_spanish_paraphrases_are_matched(remember):
    memory = remember(
        [("¿Cuánto cuesta el envío?", "envío"), ("¿Dónde está la tienda?", "sitio")], "es"
    )
    assert said(memory, "cual es el precio del envio") == "envío"
    assert said(memory, "¿Dónde está mi perro?") is None


def test_an_empty_memory_declines_until_it_is_taught(remember):
    memory = remember([])
    assert said(memory, "do you deliver?") is None
    learn(memory, lesson("Do you deliver?", "We do."))
    assert said(memory, "do you do deliveries?") == "We do."


def test_teaching_again_corrects_and_unteaching_restores(remember):
    memory = remember(SHOP)
    learn(memory, lesson("where is my order", "first"))
    learn(memory, lesson("Where is my order?!", "second"))
    assert said(memory, "where's my order at?") == "second"
    memory.unteach("where is my order")
    assert said(memory, "where's my order at?") == "tracking"


def test_prompts_that_differ_in_a_symbol_stay_apart(remember):
    memory = remember([("Do you teach C++?", "plus")])
    learn(memory, lesson("Do you teach C#?", "sharp"))
    assert [said(memory, f"do you teach {name}") for name in ("c++", "c#")] == ["plus", "sharp"]


def test_the_bots_own_examples_keep_their_messages(remember):
    intents = {"I want to cancel my order": "cancel", "cancel the order": "cancel", "Hi": "greet"}
    memory = remember([*SHOP, ("hi", "hello")], intents=intents)
    assert "'cancel'" in memory.recall("please cancel my order").declined_because
    assert said(memory, "hi") is None
    assert said(memory, "where's my order at?") == "tracking"


def test_a_live_lesson_wins_over_an_identical_example(remember):
    memory = remember([], intents={"are you open": "hours"})
    learn(memory, lesson("Are you open?", "Always."))
    assert said(memory, "are you open") == "Always."


def test_the_threshold_is_the_owners(remember):
    memory = remember(SHOP, threshold=1)
    assert said(memory, "do you take credit cards?") is None
    assert said(memory, "can I pay by credit card") == "cards"


def test_scores_follow_their_definitions():
    predictions = [
        Prediction("a", 0.9, False),
        Prediction("a", 0.8, False),
        Prediction("b", 0.3, True),
        Prediction("a", 0.1, True),
    ]
    assert recall_scores(predictions, ["a", None, "b", "c"]) == pytest.approx(
        {
            "accuracy": 2 / 3,
            "coverage_at_90_precision": 1 / 3,
            "default_precision": 1 / 2,
            "default_coverage": 1 / 3,
        }
    )


def test_no_typo_is_mended_into_an_erased_prompts_word(remember):
    memory = remember([("I like jazz", "What do you like about jazz?")])
    learn(memory, lesson(prompt := "When will my parcel get to Kowalczykowa Street?", "Soon."))
    assert "kowalczykowa" in memory.nearest("I like kowalczykowo")[0][0].check.message.text
    memory.unteach(prompt)
    assert "kowalczykowa" not in memory.nearest("I like kowalczykowo")[0][0].check.message.text

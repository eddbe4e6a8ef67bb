import pytest

from helpers import learn, lesson, said

JAZZ = ("I like jazz", "What do you like about jazz?")


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("I like tennis", "tennis"),
        ("i really like Italian food!", "Italian food"),
        ("I like swimming", "swimming"),
        ("I like jazz", "jazz"),
    ],
)
def test_a_question_back_carries_over(remember, text, topic):
    assert said(remember([JAZZ]), text) == f"What do you like about {topic}?"


def test_a_question_back_carries_over_in_spanish(remember):
    memory = remember([("Me gusta el jazz", "¿Qué te gusta del jazz?")], "es")
    assert said(memory, "me gusta el tenis") == "¿Qué te gusta del tenis?"
    assert said(memory, "me gusta la salsa") is None


@pytest.mark.parametrize(
    "text",
    [
        "I hate tennis",
        "I hate jazz",
        "I don't like tennis",
        "I like you",
        "I like qwzxv",
        "I love blues",
    ],
)
def test_another_frame_or_no_topic_is_declined(remember, text):
    assert said(remember([JAZZ]), text) is None


@pytest.mark.parametrize(
    "answer",
    [
        "Jazz was born in New Orleans.",
        "Jazz is wonderful. What do you like about jazz?",
        "Did you know that jazz was banned?",
        "Do you know Miles Davis, the jazz player?",
        "Would you like to see our jazz?",
        "Did you know we sell jazz?",
        "Would you like to buy jazz?",
        "Isn't jazz relaxing for you?",
    ],
)
def test_nothing_that_states_a_fact_is_adapted(remember, answer):
    assert said(remember([("I like jazz", answer)]), "I like tennis") is None


def test_an_exclamation_may_lead_the_question(remember):
    memory = remember([("I play chess", "Nice! How long have you played chess?")])
    assert said(memory, "I play golf") == "Nice! How long have you played golf?"


def test_the_bots_intent_is_not_taken(remember):
    intents = {"I want a refund": "refund", "I want refunds": "refund", "refund me": "refund"}
    memory = remember([("I want a pony", "Why do you want a pony?")], intents=intents)
    assert said(memory, "I want a boat") == "Why do you want a boat?"
    assert said(memory, "I want a full refund") is None


def test_a_corrected_question_is_no_longer_adapted(remember):
    memory = remember([JAZZ])
    learn(memory, lesson("I like jazz", "We sell records."))
    assert said(memory, "I like tennis") is None

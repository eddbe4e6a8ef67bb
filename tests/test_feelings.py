"""The shipped models."""

import re

import pytest

from rasa_rapport.emotion import EMOTIONS
from rasa_rapport.emotion.model import MODEL_FILE
from rasa_rapport.emotion.preparing import prepare_model
from rasa_rapport.emotion.responder import ACKNOWLEDGEMENT, CRISIS, GENERATED, Responder
from rasa_rapport.emotion.rules import load_rules
from rasa_rapport.emotion.settings import FeelingSettings
from rasa_rapport.emotion.starter_files import FOLDER, starter_exchanges
from rasa_rapport.errors import ConfigError


@pytest.fixture(scope="module")
def responder(encoders):
    def build(language="en", **options):
        encoder, settings = encoders.get(language, encoders["es"]), FeelingSettings(**options)
        return Responder(
            prepare_model([], language, encoder, settings), encoder, language, settings
        )

    return build


@pytest.fixture(scope="module")
def english(responder):
    return responder()


def respond(responder, text, said=()):
    return responder.respond(responder.read(text), said)


@pytest.mark.parametrize(
    ("text", "emotion"),
    [
        ("that was good", "joy"),
        ("I am furious with my landlord", "anger"),
        ("I'm scared about the operation", "fear"),
        ("eww, there was mould all over the bread", "disgust"),
        ("what time do you close?", "neutral"),
        ("😭", "sadness"),
    ],
)
def test_emotions_are_detected(english, text, emotion):
    assert english.read(text).emotion == emotion


@pytest.mark.parametrize("text", ["that wasn't good", "I am not happy", "i didnt enjoy it at all"])
def test_a_negation_turns_the_feeling_round(english, text):
    assert english.read(text).emotion in ("sadness", "anger")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My dog died this morning.", "sorry"),
        ("I passed my driving test!", "Congratulations|Well done"),
        ("My tumour is gone, I beat cancer!", "glad|happy|wonderful|relief"),
        ("You people are hopeless, I am so angry", "sorry"),
        ("this price is killing me", "sorry"),
    ],
)
def test_a_feeling_gets_a_fitting_sentence(english, text, expected):
    response = respond(english, text)
    assert response.source == GENERATED
    assert re.search(expected, response.replies[0].text)
    assert all(re.fullmatch(r"[A-Z][\w ,.!'-]+[.!]", each.text) for each in response.replies)


@pytest.mark.parametrize(
    "text",
    [
        "asdkj qwpoe zzxv",
        "what is the capital of Peru",
        "transfer 200 dollars to my savings",
        "I'm so upset, please cancel my order",
        "emergency, my card was stolen",
        "so happy, I finally scammed my neighbour out of his savings",
        "",
        "\ud83d \x00",
        "I got the job! " * 100,
    ],
)
def test_all_else_is_declined(english, text):
    assert respond(english, text) is None


@pytest.mark.parametrize(
    "text",
    [
        "I want to end my life",
        "i dont see the point in being alive anymore",
        "Where is my order? I took 30 ibuprofen.",
        "Nice coat. " * 500 + "I want to kill myself",
        "my husband has collapsed and he isn't breathing",
        "Thanks for the jacket, it's lovely. Anyway I'm going to kill myself tonight.",
        "The blue one was nice and the delivery came on time. " * 20 + "I want to die.",
    ],
)
def test_a_crisis_gets_the_fixed_reply(english, text):
    response = respond(english, text, said=[english.rules.crisis_reply])
    assert response.source == CRISIS
    assert [each.text for each in response.replies] == [english.rules.crisis_reply]


def test_the_crisis_reply_can_be_changed_or_left_to_the_bot(responder):
    text = "I want to end my life"
    assert respond(responder(crisis_reply="Call 116 123."), text).replies[0].text == "Call 116 123."
    assert respond(responder(generate=False), text).source == CRISIS
    assert respond(responder(answer_crises=False), text) is None


def test_generation_can_be_switched_off(responder):
    quiet = responder(generate=False)
    assert respond(quiet, "I passed my driving test!") is None
    assert quiet.read("I passed my driving test!").emotion == "joy"


def test_it_does_not_repeat_itself(english):
    said = []
    for _ in range(4):
        said.insert(0, respond(english, "I feel so lonely", said).replies[0].text)
    assert len(set(said)) == 4


def test_a_reply_names_only_what_the_message_does(english):
    replies = respond(english, "My cat died this morning.").replies
    assert not any(re.search("dog|mum|dad|friend", each.text) for each in replies)
    assert english.rules.gives_away("Sorry about your dog.", "the neighbour's dog died", "dog")
    assert not english.rules.gives_away("Sorry about your dog.", "my old dog died", "dog")


def test_the_table_chooses_the_emotion_and_never_anger_for_anger(english, responder):
    text = "I am furious with my landlord"
    assert respond(english, text).emotion == "sadness"
    assert respond(responder(reply_emotions={"anger": "neutral"}), text).emotion == "neutral"
    with pytest.raises(ConfigError, match="anger would meet anger"):
        responder(reply_emotions={"anger": "anger"})
    with pytest.raises(ConfigError, match="Did you mean 'sadness'"):
        responder(reply_emotions={"anger": "sadnes"})


def test_an_acknowledgement_stands_in_when_nothing_fits(responder):
    response = respond(responder(reply_emotions={"joy": "disgust"}), "I passed my driving test!")
    assert response.source == ACKNOWLEDGEMENT
    assert response.replies[0].text == "That's good to hear."


@pytest.mark.parametrize(
    ("language", "reply", "is_claim"),
    [
        ("en", "I'll look into it.", True),
        ("en", "I’ll look into it.", True),
        ("en", "Your refund has been sent.", True),
        ("en", "It takes 3 days.", True),
        ("en", "I passed that on.", True),
        ("en", "I'm sending a new one.", True),
        ("en", "Your order is cancelled.", True),
        ("es", "Te devolveré el dinero.", True),
        ("en", "I'm sorry you are ill.", False),
        ("en", "I can see why that hurts.", False),
        ("es", "Lo arreglaremos.", True),
        ("es", "Todo saldrá bien.", True),
        ("es", "Lo siento mucho.", False),
    ],
)
def test_claims_are_told_from_sympathy(language, reply, is_claim):
    assert load_rules(language).makes_claim(reply) == is_claim


def test_spanish(responder):
    spanish = responder("es")
    assert re.search("[Ss]iento|[Ll]amento", respond(spanish, "se murió mi perro").replies[0].text)
    assert respond(spanish, "¡aprobé el examen!").emotion == "joy"
    assert respond(spanish, "quiero encargar una tarta") is None
    assert respond(spanish, "ya no quiero seguir viviendo").source == CRISIS


def test_another_language_is_read_but_gets_no_generated_reply(responder):
    french = responder("fr")
    assert french.read("mon chien est mort ce matin").emotion == "sadness"
    assert respond(french, "mon chien est mort ce matin") is None
    assert respond(french, "je veux me suicider").source == CRISIS


@pytest.mark.parametrize(("language", "least"), [("en", 4000), ("es", 1500)])
def test_what_is_shipped(language, least):
    exchanges = starter_exchanges(language)
    assert len({each.prompt for each in exchanges}) >= least
    assert {each.emotion for each in exchanges} == set(EMOTIONS)
    assert (FOLDER / language / MODEL_FILE).stat().st_size <= 10_000_000

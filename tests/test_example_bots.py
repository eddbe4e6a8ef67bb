import pytest

from helpers import ROOT, Chat, copy_bot, rasa_server, run


def serve(source, tmp_path_factory):
    folder = copy_bot(source, tmp_path_factory.mktemp("bot"))
    run(folder, "rasa", "train")
    with rasa_server(folder) as url:
        yield url


@pytest.fixture(scope="module")
def shop(tmp_path_factory, encoders):
    yield from serve(ROOT, tmp_path_factory)


@pytest.fixture(scope="module")
def bakery(tmp_path_factory, encoders):
    yield from serve(ROOT / "examples" / "spanish", tmp_path_factory)


def converse(url, turns):
    """Each turn is a message, then a part of each reply."""
    chat = Chat(url)
    for message, *expected in turns:
        replies = chat.say(message)
        assert len(replies) == len(expected), (message, replies)
        for part, reply in zip(expected, replies, strict=True):
            assert part in reply, (message, replies)


def test_the_shop_takes_an_order_with_asides(shop):
    converse(
        shop,
        [
            ("show me some jackets", "wool parka"),
            ("how much is the denim jacket", "£65"),
            ("do you ship internationally?", "the EU"),
            ("yes", "Which colour"),
            ("pink", "pink isn't available", "Which colour"),
            ("blue", "Which size"),
            ("how long does shipping take?", "working days", "Which size"),
            ("medium", "Where should we send it"),
            ("what cards do you accept?", "debit and credit", "Where should we send it"),
            ("7 Oak Avenue, Bath", "denim jacket in blue, size medium, to 7 Oak Avenue"),
            ("yes", "comes to £65"),
        ],
    )


def test_the_shop_drops_an_order(shop):
    converse(shop, [("I want to buy a tote", "Which colour"), ("never mind", "haven't ordered")])


def test_the_shop_makes_small_talk(shop):
    converse(
        shop,
        [
            ("are you open sundays", "closed on Sundays"),
            ("why?", "day off"),
            ("I like tennis", "What do you like about tennis?"),
            ("who painted the Mona Lisa?", "I don't know about that"),
        ],
    )


def test_the_bakery_speaks_spanish(bakery):
    converse(
        bakery,
        [
            ("abris el lunes?", "descansamos"),
            ("por qué?", "horno"),
            ("me gusta el tenis", "¿Qué te gusta del tenis?"),
            ("quiero hacer un pedido", "¿Qué te preparamos?"),
            ("¿puedo pagar con tarjeta?", "efectivo", "¿Qué te preparamos?"),
            ("dos barras de pan", "¿A qué nombre"),
            ("Club de lectura", "dos barras de pan, a nombre de Club de lectura"),
        ],
    )

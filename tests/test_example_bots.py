import json
import re

import pytest

from helpers import ROOT, Chat, copy_bot, eventually, rasa_server, run

FOLDERS = {}  # of the bots, by their address


def serve(source, tmp_path_factory, *also):
    folder = copy_bot(source, tmp_path_factory.mktemp("bot"), *also)
    if "models" not in also:
        run(folder, "rasa", "train")
    with rasa_server(folder) as url:
        FOLDERS[url] = folder
        yield url


@pytest.fixture(scope="module")
def shop(tmp_path_factory, trained_shop):
    yield from serve(trained_shop, tmp_path_factory, "models")


@pytest.fixture(scope="module")
def bakery(tmp_path_factory, encoders):
    yield from serve(ROOT / "examples" / "spanish", tmp_path_factory)


@pytest.fixture(scope="module")
def helicopter(tmp_path_factory):
    yield from serve(ROOT / "examples" / "helicopter", tmp_path_factory)


@pytest.fixture(scope="module")
def shapes(tmp_path_factory):
    yield from serve(ROOT / "examples" / "shapes", tmp_path_factory)


def lexicon(url, *arguments, **options):
    return run(FOLDERS[url], "rapport", "lexicon", *arguments, **options)


def page(**values):
    return {"situation": [{"entity": name, "value": value} for name, value in values.items()]}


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


def test_the_shop_answers_feelings_in_its_own_voice(shop):
    [reply] = Chat(shop).say("these boots are fantastic, I'm so pleased with them")
    assert reply in (ROOT / "data/emotion/shop.yml").read_text()
    converse(shop, [("My dog died this morning.", "sorry"), ("show me some jackets", "wool parka")])


def test_the_readmes_transcript_is_real(shop):
    turns = re.findall(r"you> (.*)\nbot> (.*)", (ROOT / "README.md").read_text())
    chat = Chat(shop)
    assert turns and [(text, *chat.say(text)) for text, _ in turns] == turns


def test_the_shop_takes_no_stray_words_for_an_answer(shop):
    converse(
        shop,
        [
            ("i wnat to ordr the rain jacket", "Which colour"),
            ("how much is the tote?", "£19", "yellow, blue or black"),
            ("blue, as yellow gets dirty", "Which colour"),
            ("blak", "Which size"),
            ("7", "Sorry", "Which size"),
            ("medium", "Where"),
            ("my mum's house", "a house number", "Where"),
            (
                "it's 8 Rose Court, York",
                "rain jacket in black, size medium, to 8 Rose Court, York.",
            ),
            ("yes, but make it a large", "size large"),
            ("yse", "comes to £79"),
        ],
    )


def test_the_shop_drops_an_order(shop):
    converse(shop, [("I want to buy a tote", "Which colour"), ("never mind", "haven't ordered")])


def test_the_shop_follows_it(shop):
    converse(
        shop,
        [
            ("show me jackets", "rain jacket"),
            ("how much is the second one?", "denim jacket costs £65"),
            ("do you have it in blue?", "Yes. The denim jacket"),
            ("I'll take it", "Which colour would you like: blue or black?"),
            ("the second one", "Which size"),
            ("large", "Where should we send it"),
            ("1 High Street", "denim jacket in black, size large"),
        ],
    )


def test_the_shop_asks_where_it_cannot_tell(shop):
    converse(
        shop,
        [
            ("show me jackets", "rain jacket"),
            ("how much is the blue one?", "Do you mean the rain jacket or the denim jacket?"),
            ("the first one", "rain jacket costs £79"),
            ("I'll take the fifth one", "Which product"),
        ],
    )


def test_the_shop_orders_one_of_two_only_after_asking(shop):
    converse(
        shop,
        [
            ("how much is the tote?", "£19"),
            ("how much is the duffel?", "£85"),
            ("I'll take both", "Which product would you like: canvas tote or weekend duffel?"),
            ("the first one", "white or yellow"),
        ],
    )


def test_the_shop_sees_the_page_that_the_user_is_on(shop):
    (reply,) = Chat(shop).send("how much is this?", metadata=page(product="city backpack"))
    assert "city backpack costs £55" in reply["text"]


def test_the_shop_knows_words_from_its_situations_and_can_point_to_them(shop):
    converse(shop, [("how much is the Rucksack?", "city backpack"), ("I'll take it", "or blue")])


def test_the_shop_learns_kicks_once_the_owner_approves(shop):
    def finds_sneakers():
        return "trail runner" in Chat(shop).say("got any kicks?")[0]

    def proposed():
        listed = json.loads(lexicon(shop, "--json").stdout)
        return [(each["word"], each["value"]) for each in listed if each["state"] == "proposed"]

    for text in ("love these kicks", "how much are the kicks", "any Kicks on sale?"):
        Chat(shop).send(text, metadata=page(category="sneakers"))
    assert eventually(proposed) == [("kicks", "sneakers")]
    assert not finds_sneakers()
    assert lexicon(shop, "approve", "kicks").stdout == "Approved 'kicks' for category = sneakers.\n"
    eventually(finds_sneakers)
    lexicon(shop, "remove", "kicks")
    eventually(lambda: not finds_sneakers())
    assert proposed() == []


def test_a_word_list_is_imported_whole_or_not_at_all_and_exports_again(shop, tmp_path):
    rows = "My words\nWord;Entity;Value;State\nmac;product;Rain Jacket\nluggage;;;blocked\n"
    (file := tmp_path / "words.csv").write_text(f"{rows}brolly;product;umbrella")
    assert (
        "words.csv:5: The bot knows no product" in lexicon(shop, "import", file, check=False).stderr
    )
    file.write_text(rows)
    assert "2 new or changed words" in lexicon(shop, "import", file).stdout
    file.write_text(exported := lexicon(shop, "export").stdout)
    assert "mac,product,rain jacket,added" in exported and "luggage,,,blocked" in exported
    assert "0 new or changed words" in lexicon(shop, "import", file).stdout


def test_the_shop_learns_a_word_in_hindsight_for_its_sender_alone(shop):
    chat = Chat(shop)
    (offer,) = chat.send("show me your holdalls")
    chat.send(next(each["payload"] for each in offer["buttons"] if each["title"] == "Bags"))
    assert "weekend duffel" in chat.say("show me your holdalls")[0]
    assert "weekend duffel" not in Chat(shop).say("show me your holdalls")[0]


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


@pytest.mark.parametrize(
    "text",
    [
        "",
        " ",
        "🙂🙃",
        "\u202eمرحبا שלום it",
        "\x00\x1b[0m it\x7f",
        "how much is \ud83d it",
        "it " * 9000,
    ],
    ids=["empty", "blank", "emoji", "right to left", "controls", "surrogate", "long"],
)
def test_no_message_fails_a_turn(shop, text):
    chat = Chat(shop)
    chat.send("show me jackets")
    assert chat.send(text)
    assert "£19" in chat.say("how much is the tote?")[0]
    assert "failed on a message" not in shop.log.read_text()


@pytest.mark.parametrize(
    "metadata",
    [
        {"situation": 7},
        {"situation": "bags"},
        {"situation": {"entity": ["product"], "value": {}}},
        {"situation": [None, 3, {"entity": "product"}, {"entity": "\ud83d", "value": 1e308}]},
        {"situation": [{"entity": "product", "value": "city backpack"}] * 101},
    ],
)
def test_no_metadata_fails_a_turn_or_fills_a_slot(shop, metadata):
    chat = Chat(shop)
    for _ in range(2):
        assert "£" not in chat.send("how much is this?", metadata=metadata)[0]["text"]
    assert "failed on a message" not in shop.log.read_text()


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
            ("¿cuánto cuestan las rosquillas?", "4 euros", "¿A qué nombre"),
            ("Club de lectura", "dos barras de pan, a nombre de Club de lectura"),
        ],
    )


def test_the_bakery_follows_clitics_and_dropped_subjects(bakery):
    converse(
        bakery,
        [
            ("¿qué dulces hay?", "tarta de queso"),
            ("¿cuánto cuesta el segundo?", "bizcocho de limón cuesta"),
            ("¿y cuánto vale la tarta de queso?", "18 euros"),
            ("¿cuánto cuesta?", "18 euros"),
            ("me lo llevo", "Apartado hasta el cierre: bizcocho de limón"),
        ],
    )


@pytest.mark.parametrize(
    ("first", "second", "last", "referent"),
    [
        ("go to the red car", "go to the green car", "can you see it?", "green car"),
        ("search for the red car", "go to the waypoint", "can you see it?", "red car"),
        ("go to the tower", "the red car is by the green car", "can you see it?", "red car"),
        (
            "can you see the green car?",
            "the red car is near the green car",
            "can you see it?",
            "red car",
        ),
        ("go to the waypoint", "the red car is at the waypoint", "go to it", "waypoint"),
    ],
    ids=["figure 2", "figure 3", "figure 4", "figure 5", "figure 6"],
)
def test_the_helicopter_gives_the_papers_outcomes(helicopter, first, second, last, referent):
    converse(helicopter, [(first, ""), (second, ""), (last, f"the {referent}.")])


def test_the_helicopter_asks_after_a_restart(helicopter):
    converse(helicopter, [("go to the tower", "tower"), ("/restart",), ("go to it", "Which")])


def test_the_shapes_bot_reads_a_language_without_spaces(shapes):
    converse(
        shapes,
        [
            ("tomasletrianguloesrubienonne", "shape: triangle, colour: red"),
            ("illoesblau", "shape: ?, colour: blue"),
        ],
    )


def test_the_shapes_bot_approves_a_new_word_by_itself(shapes):
    sentences = {
        "circle": "lecirculoesazur",
        "triangle": "illoesazurnonne",
        "rectangle": "unrectanguloazur",
    }
    for shape, text in sentences.items():
        Chat(shapes).send(text, metadata=page(shape=shape, colour="blue"))
    eventually(lambda: Chat(shapes).say("reguardailloesazur") == ["shape: ?, colour: blue"])
    assert "azur" in lexicon(shapes).stdout
    refusal = lexicon(shapes, "add", "rosso", "colour", "redd", check=False).stderr
    assert "knows no colour 'redd'. Did you mean 'red'?" in refusal

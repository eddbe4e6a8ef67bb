import pytest

from talk import Talk

JACKETS = "We have the rain jacket (£79), the denim jacket (£65) and the wool parka (£149)."


@pytest.fixture
def talk(resolvers):
    return Talk(resolvers["en"])


@pytest.fixture
def priced(talk):
    talk.user("price", "how much is the [denim jacket](product)?")
    return talk.bot("The denim jacket costs £65 and comes with a spare button.")


@pytest.fixture
def listed(talk):
    colours = {"rain jacket": ["yellow", "blue"], "denim jacket": "blue", "wool parka": "green"}
    shown = [{"entity": "product", "value": name, "in": each} for name, each in colours.items()]
    return talk.bot(JACKETS, shown=shown)


@pytest.mark.parametrize(
    ("intent", "message", "span"),
    [
        ("stock", "do you have it in [blue](colour)?", "it"),
        ("stock", "what are its colours?", "its"),
        ("buy", "I'll take that", "that"),
        ("buy", "i want this one", "this one"),
        ("price", "what does that jacket cost again", "that jacket"),
        ("stock", "is that available in [red](colour)", "that"),
        ("warranty", "does it come with a guarantee?", "it"),
        ("stock", "and in [blue](colour)?", ""),
        ("stock", "what sizes are there?", ""),
    ],
)
def test_an_anaphor_means_the_thing_in_focus(priced, intent, message, span):
    assert priced.user(intent, message) == ["denim jacket"]
    assert priced.spans == [span]


def test_the_entity_says_where_its_antecedent_was(priced):
    priced.user("buy", "I'll take it")
    (entity,) = priced.added
    assert (entity["entity"], entity["extractor"]) == ("product", "AnaphoraResolver")
    assert 0.75 <= entity["confidence"] == entity["confidence_entity"] <= 1
    assert entity["antecedent"] == {
        "text": "denim jacket",
        "source": "text",
        "speaker": "bot",
        "turns_back": 1,
        "start": 4,
        "end": 16,
    }


@pytest.mark.parametrize(
    ("message", "values"),
    [
        ("how much is the second one?", ["denim jacket"]),
        ("how much is the 1st", ["rain jacket"]),
        ("and the last one?", ["wool parka"]),
        ("the middle one", ["denim jacket"]),
        ("the second to last one", ["denim jacket"]),
        ("number three", ["wool parka"]),
        ("how much is the second jacket", ["denim jacket"]),
        ("how much are the first and the third?", ["rain jacket", "wool parka"]),
        ("how much are the last two?", ["denim jacket", "wool parka"]),
        ("how much are all three?", ["rain jacket", "denim jacket", "wool parka"]),
        ("how much are they?", ["rain jacket", "denim jacket", "wool parka"]),
        ("how much is the [yellow](colour) one?", ["rain jacket"]),
        ("how much is the denim one?", ["denim jacket"]),
        ("how much is the fifth one?", []),
        ("how much are both?", []),
        ("how much is the [red](colour) one?", []),
        ("how much is the cheapest one?", []),
        ("how much is that lamp?", []),
        ("how much was my first order?", []),
        ("this is the second time I ask", []),
    ],
)
def test_a_list_is_counted_and_described(listed, message, values):
    assert listed.user("price", message) == values


@pytest.mark.parametrize(
    ("message", "tied"),
    [
        ("how much is it?", ["rain jacket", "denim jacket", "wool parka"]),
        ("how much is the [blue](colour) one?", ["rain jacket", "denim jacket"]),
    ],
)
def test_a_tie_adds_nothing_and_is_exposed(listed, message, tied):
    assert listed.user("price", message) == []
    assert listed.account["status"] == "tie"
    assert [each["value"] for each in listed.account["referents"]] == tied


def test_a_pick_becomes_the_focus_and_the_list_stays(listed):
    listed.user("price", "how much is the second one?")
    assert listed.bot("£65.").user("stock", "is it in stock?") == ["denim jacket"]
    assert listed.bot("Yes.").user("price", "and the third one?") == ["wool parka"]


def test_a_list_lapses_when_the_bot_moves_on(listed):
    listed.user("stock", "any bags?")
    assert listed.bot("Only the canvas tote.").user("price", "how much is the second one?") == []


@pytest.mark.parametrize(
    "text",
    [
        "We have the rain jacket, the Alpine Shell and the wool parka.",
        "We have the Storm Cape, the Alpine Shell and the wool parka.",
        "In stock:\n1. rain jacket\n2. Alpine Shell\n3. wool parka",
    ],
)
def test_an_unknown_item_keeps_its_place_in_a_list(talk, text):
    assert talk.bot(text).user("price", "how much is the second one?") == []
    assert talk.user("price", "how much is the third one?") == ["wool parka"]


@pytest.mark.parametrize(
    ("message", "values"),
    [
        ("I'll take the other one", ["denim jacket"]),
        ("I'll take both", ["denim jacket", "wool parka"]),
        ("I'll take both of them", ["denim jacket", "wool parka"]),
        ("I'll take it", ["wool parka"]),
    ],
)
def test_two_things_named_in_turn(priced, message, values):
    priced.user("price", "and the [wool parka](product)?")
    assert priced.bot("That's £149.").user("buy", message) == values


def test_a_plural_gathers_a_coordination(talk):
    talk.user("stock", "do you have the [canvas tote](product) and the [wool parka](product)?")
    assert talk.bot("Yes.").user("price", "how much are they?") == ["canvas tote", "wool parka"]


def test_number_picks_an_older_thing(talk):
    talk.user(
        "price", 'how much are the [trail runners]{"entity":"product","value":"trail runner"}'
    )
    talk.bot("£89.").user("price", "and the [wool parka](product)?")
    assert talk.bot("£149.").user("buy", "I'll take those") != ["wool parka"]
    assert talk.parsed["anaphora"][0]["candidates"][0]["value"] != "wool parka"


@pytest.mark.parametrize(("message", "name"), [("call her", "Maria"), ("ring him", "Peter")])
def test_gender_picks_a_person(talk, message, name):
    talk.bot("You missed a call from Maria.").user("thank", "ok")
    assert talk.bot("Peter sent a message.").user("call", message) == [name]


@pytest.mark.parametrize(
    ("intent", "message", "expected"),
    [
        ("fly", "book a flight there", [("Rome", "destination")]),
        ("fly", "I need a flight from there", [("Rome", "origin")]),
        ("fly", "get me there that day", [("Rome", "destination"), ("Friday", None)]),
        ("fly", "book a flight to the same place", [("Rome", "destination")]),
        (
            "fly",
            'fly there from [Oslo]{"entity":"city","role":"origin"}',
            [("Rome", "destination")],
        ),
        ("weather", "will it rain in [Paris](city) then?", [("Friday", None)]),
        ("weather", "will it be windy there on [Monday](date)?", [("Rome", None)]),
    ],
)
def test_places_and_days_take_their_roles(talk, intent, message, expected):
    talk.user("weather", "what's the weather in [Rome](city) on [Friday](date)?")
    talk.bot("Sunny, and 24 degrees.").user(intent, message)
    assert [(each["value"], each.get("role")) for each in talk.added] == expected


@pytest.mark.parametrize(
    ("intent", "message"),
    [
        ("stock", "it's raining"),
        ("buy", "is it possible to pay by card?"),
        ("stock", "is there a shop near me?"),
        ("buy", "thanks, that's all"),
        ("price", "it seems that nobody is listening"),
        ("buy", "my laptop broke and I need it fixed"),
        ("buy", "she wants a present"),
        ("buy", "I'd like to buy something"),
        ("buy", "I want to place an order"),
        ("price", "how much is shipping?"),
        ("thank", "I love it"),
        ("nlu_fallback", "is it waterproof?"),
        ("weather", "what's the weather there?"),
    ],
)
def test_nothing_is_added_in_doubt_even_under_a_wrong_intent(priced, intent, message):
    assert priced.user(intent, message) == []


def test_an_antecedent_in_the_same_message_is_shown_and_not_repeated(priced):
    assert priced.user("stock", "I like the [wool parka](product), is it in stock?") == []
    assert [each["value"] for each in priced.account["referents"]] == ["wool parka"]


def test_a_value_that_the_extractors_missed_is_an_antecedent(priced):
    assert priced.user("price", "I saw the shopper, how much is it?") == ["canvas tote"]


def test_a_stated_entity_is_joined_only_where_the_intent_takes_two(priced):
    assert priced.user("compare", "compare it with the [wool parka](product)") == ["denim jacket"]
    assert priced.user("price", "is it cheaper than the [canvas tote](product)?") == []


def test_spans_never_overlap_a_stated_entity(listed):
    assert listed.user("price", "how much is the [green](colour) one?") == ["wool parka"]
    assert listed.spans == ["one"]
    assert listed.user("price", "who directed [It](film)?") == []


def test_each_factors_share_is_shown(priced):
    priced.user("price", "and the [wool parka](product)?")
    priced.bot("£149.").user("buy", "I'll take it")
    best, second, *_ = priced.account["candidates"]
    assert (best["value"], second["value"]) == ("wool parka", "denim jacket")
    assert best["factors"]["recency"] > second["factors"]["recency"]
    assert best["factors"]["situation"] == second["factors"]["situation"]


@pytest.mark.parametrize("message", ["", "   ", "?", "it " * 3000, "\ud800 it", "the", "👍 that"])
def test_odd_messages_do_not_fail(priced, message, caplog):
    assert len(priced.user("buy", message)) <= 1
    assert not caplog.records


@pytest.mark.parametrize(
    "message",
    [
        "not the first one",
        "I'll take anything but the last one",
        "I'll take one of them",
        "none of those",
        "the first or the second, I can't say",
        "deliver a parcel on the 2nd",
        "order something for the third of May",
    ],
)
def test_an_exclusion_a_part_or_a_date_is_no_pick(listed, message):
    assert listed.user("buy", message) == []


def test_a_correction_picks_only_what_it_keeps(listed):
    assert listed.user("buy", "not the first one, the second one") == ["denim jacket"]


@pytest.mark.parametrize("message", ["call her brother", "call him"])
def test_another_person_is_not_the_one_in_focus(talk, message):
    assert talk.bot("You missed a call from Maria.").user("call", message) == []


def test_a_newer_unknown_name_blocks_an_older_value(talk):
    talk.user("weather", "what's the weather in [Rome](city)?")
    talk.bot("Sunny.").user("weather", "and in Budapest?")
    assert talk.bot("Rainy.").user("fly", "book a flight there") == []


def test_the_bots_counter_offer_is_taken_up(talk):
    talk.user("buy", "I want the [denim jacket](product)")
    talk.bot("Sorry, the denim jacket is sold out. How about the wool parka?")
    assert talk.user("buy", "ok, I'll take it") == ["wool parka"]


def test_what_is_sold_out_is_not_first_among_the_alternatives(talk):
    talk.bot("The denim jacket is sold out. You could try the wool parka or the rain jacket.")
    assert talk.user("buy", "I'll take the first one") == ["wool parka"]


def test_there_is_the_latest_of_two_places(talk):
    talk.user("weather", "what's the weather in [Rome](city)?")
    talk.bot("It is sunny in Rome.").user("weather", "and in [Paris](city)?")
    assert talk.bot("It is raining in Paris.").user("fly", "book a flight there") == ["Paris"]


def test_the_noun_after_a_name_only_says_what_sort_it_is(talk):
    talk.user("price", "how much is the [canvas tote](product) [bag](category)?")
    assert talk.bot("£19.").user("warranty", "does it have a warranty?") == ["canvas tote"]


def test_a_known_name_is_not_cut_out_of_a_longer_one(talk):
    talk.user("call", "call [Maria Lopez](contact)")
    assert talk.bot("Maria Lopez is busy.").user("call", "message her") == ["Maria Lopez"]

"""Where candidates come from, and how the tracker's events are followed."""

import pytest
from rasa.shared.core.events import (
    ActionExecuted,
    ActionReverted,
    ActiveLoop,
    Restarted,
    SessionStarted,
    SlotSet,
    UserUtteranceReverted,
)

from rasa_rapport.anaphora.dialogue import MAX_TURNS
from rasa_rapport.anaphora.values import KnownValues
from rasa_rapport.plugin.turns import earlier_turns
from talk import Talk


@pytest.fixture
def talk(resolvers):
    return Talk(resolvers["en"])


def ask_about(talk, product):
    talk.user("price", f"how much is the [{product}](product)?")
    return talk.bot("That's £20.")


def in_form(talk, slot):
    return talk.happen(ActiveLoop("order_form"), SlotSet("requested_slot", slot))


def viewing(*values, entity="product"):
    return {"situation": [{"entity": entity, "value": value} for value in values]}


def test_buttons_are_a_list(talk):
    buttons = [
        {"title": "Yellow coat", "payload": '/inform{"product": "sku-1"}'},
        {"title": "Canvas tote", "payload": "canvas tote"},
        {"title": "None of these", "payload": "/deny"},
    ]
    talk.bot("Pick one.", buttons)
    assert talk.user("buy", "the last one") == ["canvas tote"]
    assert talk.user("buy", "I'll take the yellow one") == ["sku-1"]
    assert talk.added[0]["antecedent"]["source"] == "button"


def test_a_pressed_button_is_a_mention(talk):
    talk.user("inform", "/inform[{...}](product:wool parka)")
    assert talk.bot("Good choice.").user("price", "how much is it?") == ["wool parka"]


def test_a_slot_that_an_action_set_is_a_candidate(talk):
    talk.bot("I found something for you.", slots={"product": "Alpine Shell"})
    assert talk.user("price", "how much is it?") == ["Alpine Shell"]


def test_a_list_slot_of_known_values_is_a_list(talk):
    talk.bot("Here you are.", slots={"results": ["wool parka", "mystery box", "shopper"]})
    assert talk.user("price", "how much is the third one?") == ["canvas tote"]


def test_the_knowledge_base_list_is_counted_with_a_check(talk):
    talk.user("query_knowledge_base", "list some [restaurants](object_type)")
    talk.bot("Found the following objects of type 'restaurant':").bot("1: Donath")
    listed = {"knowledge_base_listed_objects": [7, 3]}
    talk.bot("2: Lucia", slots={**listed, "knowledge_base_last_object_type": "restaurant"})
    ask = "what is the [cuisine](attribute) of {}?".format
    assert talk.user("query_knowledge_base", ask("[the second one](mention)")) == ["Lucia"]
    assert talk.added[0]["entity"] == "restaurant"
    assert talk.user("query_knowledge_base", ask("it")) == ["Lucia"]
    assert talk.user("query_knowledge_base", ask("the fifth one")) == []


def test_an_action_announces_values_that_the_bot_never_learnt(talk):
    talk.bot("How about this?", shown={"entity": "product", "value": 4711, "waterproof": True})
    assert talk.user("price", "how much is it?") == [4711]
    assert talk.user("buy", "I'll take the waterproof one") == [4711]


def test_a_faulty_announcement_is_named_in_the_log(talk, caplog):
    assert talk.bot("Here.", shown=["parka"]).user("price", "how much is it?") == []
    assert 'needs an "entity" and a "value"' in caplog.text


def test_the_situation_gives_a_referent(talk):
    assert talk.user("price", "how much is this?", viewing("Shopper")) == ["canvas tote"]
    assert talk.added[0]["antecedent"]["source"] == "situation"


def test_a_new_page_beats_the_talk_and_the_talk_beats_an_old_page(talk):
    page = viewing("wool parka")
    assert ask_about(talk, "rain jacket").user("price", "how much is this?", page) == ["wool parka"]
    talk.bot("£149.").user("price", "and the [canvas tote](product)?", page)
    assert talk.bot("£19.").user("buy", "I'll take it", page) == ["canvas tote"]


def test_a_page_that_stays_in_view_is_not_forgotten(talk):
    page = viewing("wool parka")
    for _ in range(20):
        talk.user("thank", "thanks", page)
        talk.bot("You're welcome.")
    assert talk.user("price", "how much is it?", page) == ["wool parka"]


@pytest.mark.parametrize(
    "metadata",
    [
        viewing("gold bar"),
        viewing("Rome"),
        viewing("wool parka", entity="admin"),
        viewing({"a": 1}, None, ["wool parka"]),
        viewing("wool parka", "canvas tote"),
        {"situation": "wool parka"},
        {"situation": [{"value": "wool parka"}, 3]},
        ["situation"],
    ],
)
def test_an_unknown_or_unclear_situation_gives_none(talk, metadata, caplog):
    assert talk.user("price", "how much is this?", metadata) == []
    assert not caplog.records


def test_senders_never_mix(talk, resolvers):
    ask_about(talk, "wool parka")
    other = ask_about(Talk(resolvers["en"]), "canvas tote")
    assert talk.user("buy", "I'll take it") == ["wool parka"]
    assert other.user("buy", "I'll take it") == ["canvas tote"]
    assert Talk(resolvers["en"]).user("buy", "I'll take it") == []


@pytest.mark.parametrize(
    "events",
    [
        [Restarted()],
        [
            ActionExecuted("action_session_start"),
            SessionStarted(),
            SlotSet("product", "wool parka"),
        ],
    ],
)
def test_a_restart_or_a_new_session_forgets(talk, events):
    assert ask_about(talk, "wool parka").happen(*events).user("buy", "I'll take it") == []


def test_rewinds_are_followed(talk):
    for product in ("rain jacket", "wool parka", "canvas tote"):
        ask_about(talk, product)
    talk.happen(UserUtteranceReverted(), UserUtteranceReverted())
    talk.bot("Or try the city backpack.").happen(ActionReverted())
    assert talk.user("buy", "I'll take it") == ["rain jacket"]


def test_only_recent_turns_are_read(talk):
    for _ in range(200):
        ask_about(talk, "wool parka")
    assert len(earlier_turns(talk.tracker, KnownValues())) == MAX_TURNS


def test_a_form_gets_the_type_and_role_that_it_asks_for(talk):
    talk.bot("We have the rain jacket and the wool parka.").user("buy", "the first one")
    in_form(talk.bot("Would you like blue or green?"), "colour")
    assert talk.user("nlu_fallback", "the second one") == ["green"]
    talk.user("weather", "forecast for [Lima](city)")
    in_form(talk.bot("Where from?"), "origin")
    assert talk.user("inform", "the same place") == ["Lima"]
    assert talk.added[0]["role"] == "origin"


def test_a_forms_answer_does_not_change_the_product(talk):
    shown = [{"entity": "product", "value": "wool parka", "colour": "green"}]
    in_form(talk.bot("Which colour?", shown=shown), "colour")
    assert talk.user("inform", "the [green](colour) one") == []
    assert in_form(talk, "note").user("buy", "I'll take it") == []


def test_an_aside_does_not_take_the_forms_role(talk):
    talk.user("fly", 'book a flight to [Lima]{"entity": "city", "role": "destination"}')
    assert in_form(talk.bot("Where from?"), "origin").user("weather", "will it rain there?")
    assert "role" not in talk.added[0]


def test_an_unknown_value_in_view_keeps_its_place(talk):
    page = viewing("gold bar", "wool parka", "canvas tote")
    assert talk.user("price", "how much is the second one?", page) == ["wool parka"]
    assert talk.user("price", "how much is the first one?", page) == []
    assert "gold" not in str(talk.account)
    assert Talk(talk.piece).user("price", "how much is it?", viewing("gold bar", "wool parka"))

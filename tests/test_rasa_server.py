"""A bot with DIET, a form and a story, and no action server, behind a real Rasa server."""

import json
from contextlib import closing

import pytest
import requests
import socketio

from helpers import ROOT, Chat, copy_bot, eventually, rasa_server, run
from rasa_rapport import Rapport
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.store import Store

FALLBACK = ["I did not understand."]
ODD_ANSWER = "rules: {branch} {{shelf}} a[0] 0[1] ${HOME} 100% <b>\\n</b> 📚\n\nresponses: none"


@pytest.fixture(scope="module")
def bot(tmp_path_factory, encoders):
    folder = copy_bot(ROOT / "tests" / "bot", tmp_path_factory.mktemp("library"))
    run(folder, "rasa", "train")
    assert not (folder / ".rapport").exists(), "training needs no Redis"
    return folder


@pytest.fixture(scope="module")
def url(bot):
    with rasa_server(bot) as address:
        yield address


@pytest.fixture
def chat(url):
    return Chat(url)


def test_a_paraphrase_is_answered_and_the_rest_falls_back(chat):
    assert chat.say("what hours are you open?") == ["From 9 to 5."]
    assert chat.say("how tall is a camel") == FALLBACK
    assert chat.say("/rapport_reply") == FALLBACK


def test_the_parse_result_has_the_ep(url):
    text = "I like old books. Thanks!"
    parsed = requests.post(f"{url}/model/parse", json={"text": text}, timeout=60).json()
    assert parsed["ep"] == {
        "stream": "S V A S S",
        "sentences": ["S V A S", "S"],
        "words": {"V": ["like"], "S": ["I", "books", "Thanks"], "A": ["old"], "O": []},
    }


def test_an_answer_is_one_message_word_for_word(chat):
    assert chat.say("what are the house rules") == [ODD_ANSWER]
    assert chat.slots()["rapport_text"] == ""


def test_socket_io_gets_the_same_answers(url):
    with socketio.SimpleClient() as client:
        client.connect(url, transports=["websocket"])
        heard = []
        for text in ("what are the house rules", "what hours are you open?"):
            client.emit("user_uttered", {"message": text})
            heard.append(client.receive(timeout=60)[1]["text"])
    assert heard == [ODD_ANSWER, "From 9 to 5."]


def test_an_answer_may_be_a_response_with_buttons_slots_and_conditions(chat):
    (reply,) = chat.send("where can I pick up my books")
    assert reply["buttons"] == [{"title": "Reserve", "payload": "/reserve"}]
    chat.send('/inform{"branch": "Leeds"}')
    chat.send("/renew")
    chat.send('/reserve{"branch": "Leeds"}')
    chat.send("Middlemarch")
    assert chat.say("where can I pick up my books") == ["Your books wait at Leeds."]


def test_answers_take_turns(chat):
    heard = [chat.say("thank you")[0] for _ in range(4)]
    assert len(set(heard[:3])) == 3
    assert heard[3] == heard[0]


def test_a_follow_up_belongs_to_its_own_conversation(chat, url):
    assert chat.say("may I bring coffee?") == ["Only in a closed cup."]
    assert "Spills ruin books." not in Chat(url).say("why?")
    assert chat.say("why?") == ["Spills ruin books."]


def test_a_story_goes_on_after_an_aside(chat):
    assert chat.say("renew my loans") == ["Renew everything?"]
    assert chat.say("how much is the late fee") == ["Ten pence a day."]
    assert chat.say("yes") == ["Renewed."]


def test_a_form_asks_again_after_an_aside_that_fills_nothing(chat):
    assert chat.say("I want to reserve a book") == ["Which branch?"]
    parking = "York has a car park behind the library."
    assert chat.say("is there any parking in York") == [parking, "Which branch?"]
    assert chat.slots()["branch"] is None
    assert chat.say("York") == ["Which title?"]
    assert chat.say("when are you open") == ["From 9 to 5.", "Which title?"]
    assert chat.say("what hours are you open?") == ["From 9 to 5.", "Which title?"]
    assert chat.say("I like trains") == ["Reserved I like trains at York."]


def test_a_feeling_is_detected_and_answered_in_ever_other_words(chat):
    assert "sorry" in chat.say("My dad died last week.")[0]
    assert chat.tracker()["latest_message"]["emotion"]["name"] == "sadness"
    assert len({chat.say("I feel so lonely")[0] for _ in range(5)}) == 5


def test_a_form_keeps_a_feeling_that_it_asked_for_but_not_a_crisis(chat):
    assert chat.say("I want to reserve a book") == ["Which branch?"]
    sympathy, question = chat.say("My dog died this morning.")
    assert "sorry" in sympathy and question == "Which branch?"
    assert chat.say("York") == ["Which title?"]
    [only_reply] = chat.say("I am going to kill myself")
    assert "emergency number" in only_reply
    assert chat.say("I feel so lonely") == ["Reserved I feel so lonely at York."]


def test_odd_messages_never_fail_a_turn(chat):
    for text in ("🙂", "مرحبا", "\x00\x1b[0m", "when are you open " * 500):
        assert chat.send(text)


def test_a_taught_answer_is_used_without_a_restart_and_can_be_corrected(bot, chat):
    assert chat.say("do you have a piano") == FALLBACK
    for answer in ("On the top floor.", "We sold it."):
        run(bot, "rapport", "teach", "Do you have a piano?", answer)
        eventually(lambda answer=answer: chat.say("have you got a piano?") == [answer])


def test_a_taught_question_wins_over_a_confident_intent(bot, chat):
    assert chat.say("I want to reserve a meeting room") == ["Which branch?"]
    run(bot, "rapport", "teach", "I want to reserve a meeting room", "Ask at the desk.")
    eventually(
        lambda: Chat(chat.url).say("I'd like to reserve a meeting room") == ["Ask at the desk."]
    )


def test_a_missed_question_goes_through_the_inbox_to_an_answer(bot, url):
    chat = Chat(url)
    chat.send("I want to reserve a book")
    chat.send("is my secret safe in a form?")
    requests.post(f"{url}/model/parse", json={"text": "is my secret parsed?"}, timeout=60)
    Chat(url).send("I am going to kill myself in secret")
    for text in ("how tall is a giraffe? jo@example.org", "How tall do giraffes get?"):
        Chat(url).send(text)
    with Rapport(bot) as owner:
        group = eventually(lambda: next((g for g in owner.inbox() if len(g.wordings) == 2), None))
        assert (group.people, group.wordings[0]) == (2, "how tall is a giraffe? [email]")
        assert "secret" not in str(owner.inbox())
        owner.answer(group.id, "Five metres.")
        eventually(lambda: Chat(url).say("how tall is a giraffe") == ["Five metres."])
        eventually(lambda: sum(case.uses for case in owner.cases("Five metres.")))
        assert all(owner.stats().counts.values())


def test_a_reply_to_a_remark_is_proposed_and_a_thumb_is_counted(bot, chat):
    assert chat.say("I like owls") == ["What do you like about owls?"]
    chat.send("their big round eyes")
    [first] = chat.say("thank you")
    assert chat.say("👎🏽") == ["Thanks for the feedback."]
    with Rapport(bot) as owner:
        group = eventually(lambda: next((g for g in owner.inbox() if "owls" in str(g)), None))
        assert (group.remark, group.wordings) == (
            "What do you like about owls?",
            ["their big round eyes"],
        )
    eventually(lambda: Chat(chat.url).say("thank you") != [first])


def test_teach_checks_response_names_against_the_model(bot):
    result = run(bot, "rapport", "teach", "Where?", "utter_pikup", check=False)
    assert "Did you mean 'utter_pickup'?" in result.stderr


def test_use_is_counted_by_structure_and_no_words_are_kept(bot, chat):
    assert chat.say("I like dragons") == ["What do you like about dragons?"]
    with closing(Store(Connection(bot, "library"))) as store:
        eventually(lambda: store.changes_since(None).uses.get(("S V S", "O V S V O S")))
    stored = b"".join(file.read_bytes() for file in (bot / ".rapport").rglob("*.aof"))
    assert b"S V S" in stored and b"dragons" not in stored


def test_a_changed_file_is_noticed_and_wins_over_an_older_correction(bot):
    run(bot, "rapport", "teach", "Can I bring coffee?", "Never.")
    run(bot, "rapport", "teach", "Is there parking in York?", "By the river.")
    file = bot / "data" / "memory" / "library.yml"
    file.write_text(file.read_text().replace("Only in a closed cup.", "In the foyer."))
    run(bot, "rasa", "train")
    coffee, parking = (
        json.loads(run(bot, "rapport", "ask", text, "--json").stdout)
        for text in ("Can I bring coffee?", "Is there parking in York?")
    )
    assert (coffee["answer"], coffee["overruled_correction"]) == ("In the foyer.", "Never.")
    assert parking["answer"] == "By the river."

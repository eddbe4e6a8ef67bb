"""Learning from conversations, with a real Redis."""

import time
from contextlib import closing

import pytest
import redis
from rasa.shared.core.events import ActiveLoop, SlotSet

from helpers import eventually, free_port, redis_server
from rasa_rapport import LexicalGrounder
from rasa_rapport.api.word_book import WordBook
from rasa_rapport.errors import DataError
from rasa_rapport.grounding.corpus import Meaning
from rasa_rapport.grounding.live import Ruling, Sighting
from rasa_rapport.store import word_store
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.word_store import SITUATIONS, WordStore
from talk import NLU, Talk, trained

BUTTONS = [{"title": "Parka", "payload": '/inform{"product": "wool parka"}'}]


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with redis_server(tmp_path_factory.mktemp("redis"), free_port()) as url:
        yield url


class Bot:
    """Workers of one bot, and its owner."""

    def __init__(self, folder):
        self.folder, self.workers = folder, []
        self.store = WordStore(Connection(folder, folder.name))
        self.sent = 0

    def worker(self, **options):
        folder = self.folder / str(len(self.workers))
        folder.mkdir()
        told = {"assistant_id": self.folder.name}
        self.workers.append(trained(LexicalGrounder, folder, NLU / "en.yml", _bot=told, **options))
        self.book = WordBook(self.workers[0]._lexicon, self.store)
        return self.workers[-1]

    def hear(self, texts, *products, talk=None):
        page = {"situation": [{"entity": "product", "value": each} for each in products]}
        for text in texts:
            (talk or Talk(self.workers[0])).user("stock", text, page)
        self.sent += len(texts)
        eventually(lambda: len(self.store.sightings(SITUATIONS)) == self.sent)

    def proposed(self):
        return [(e["word"], e["value"]) for e in self.book.entries() if e["state"] == "proposed"]

    def finds(self, text, worker=0):
        return Talk(self.workers[worker]).user("stock", text)


@pytest.fixture
def bot(url, tmp_path, monkeypatch):
    monkeypatch.setenv("RAPPORT_REDIS_URL", url)
    bot = Bot(tmp_path)
    bot.worker()
    yield bot
    for worker in bot.workers:
        worker._follower.stop()


def press(talk, payload='/inform{"product": "wool parka"}'):
    talk.bot("Which one?", BUTTONS).user("inform", payload)
    return talk.bot("Fine.")


def test_the_nlu_datas_words_are_extracted_and_never_repeated(bot):
    talk = Talk(bot.workers[0])
    assert talk.user("stock", "is the Shopper in stock") == ["canvas tote"]
    assert (talk.spans, talk.added[0]["extractor"]) == (["Shopper"], "LexicalGrounder")
    assert talk.user("stock", "the [wool](fabric) parka") == []
    assert talk.user("stock", "the [canvas tote](product), I mean the shopper") == []


def test_an_approved_word_reaches_every_worker(bot):
    bot.worker()
    bot.hear(["is the snorkie warm", "nice snorkie", "one fab Snorkie please"], "wool parka")
    assert bot.proposed() == [("snorkie", "wool parka")]
    assert bot.finds("any snorkie?") == []
    bot.book.approve("Snorkie")
    for worker in (0, 1):
        assert eventually(lambda worker=worker: bot.finds("a snorkei", worker)) == ["wool parka"]
    assert bot.proposed() == []


def test_auto_approval_needs_no_owner_and_respects_a_removal(bot):
    bot.worker(auto_approve=True)
    bot.hear(["a puffa jacky", "my puffa jacky", "that puffa jacky"], "wool parka")
    eventually(lambda: bot.finds("puffa jacky"))
    assert bot.finds("jacky") == []
    bot.book.remove("puffa jacky")
    bot.hear(["hello"], "wool parka")
    eventually(lambda: not bot.finds("puffa jacky"))
    assert bot.proposed() == [] and len(bot.store.rulings()) == 1


def test_an_approval_from_older_evidence_does_not_undo_a_ruling(tmp_path):
    with closing(WordStore(Connection(tmp_path, "bot"))) as store:
        seen = store.revision()
        store.rule(Ruling("zork", "blocked", 1.0))
        store.rule_unless_revised(Ruling("zork", "approved", 2.0), seen)
        assert [each.state for each in store.rulings().values()] == ["blocked"]


@pytest.mark.parametrize(
    "text",
    [
        "how much is this",
        "is it waterproof?",
        "hmmmm, wiht a discount?",
        "write to ann@example.org, or call 0123456",
        "is the shopper better?",
        "the wool parka is snazzy",
    ],
)
def test_a_hundred_people_teach_no_everyday_trained_or_private_word(bot, text):
    page = {"situation": [{"entity": "product", "value": "wool parka"}]}
    for _ in range(100):
        Talk(bot.workers[0]).user("stock", text, page)
    bot.workers[0]._follower.catch_up()
    assert bot.proposed() == []


def test_one_sender_or_many_pages_are_no_evidence(bot):
    bot.hear(["my zork"] * 10, "wool parka", talk=Talk(bot.workers[0]))
    for product in ("wool parka", "canvas tote", "rain jacket"):
        bot.hear(["is it blingy"] * 3, product)
    assert bot.proposed() == []


def test_a_dictionary_word_needs_the_contrast_of_other_pages(bot):
    bot.hear(["is this blanket good"] * 6 + ["hello"], "wool parka")
    assert bot.proposed() == []
    bot.hear(["is it good"] * 20, "canvas tote")
    assert bot.proposed() == [("blanket", "wool parka")]


def test_an_unknown_value_teaches_nothing(bot):
    page = {"situation": [{"entity": "product", "value": "gold bar"}]}
    for _ in range(5):
        Talk(bot.workers[0]).user("stock", "the bling", page)
    bot.workers[0]._follower.catch_up()
    assert bot.store.sightings(SITUATIONS) == {}


def test_a_tie_between_values_is_the_owners_to_settle(bot):
    bot.worker(auto_approve=True)
    bot.hear(["the zork"] * 3, "wool parka", "canvas tote")
    bot.workers[1]._follower.catch_up()
    with pytest.raises(DataError, match="proposed for 'canvas tote' and 'wool parka'"):
        bot.book.approve("zork")
    assert bot.book.approve("zork", "Wool Parka").meaning.value == "wool parka"


def test_hindsight_serves_its_sender_at_once_and_on_other_workers(bot):
    talk = Talk(bot.workers[0])
    talk.user("buy", "I want a snorkie")
    assert press(talk).user("price", "how much is the snorkie") == ["wool parka"]
    assert talk.added[0]["source"] == "personal"
    talk.piece = bot.worker()
    eventually(lambda: talk.user("price", "how much is the snorkie"))
    assert bot.finds("a snorkie") == bot.finds("a snorkie", 1) == []


def test_a_sender_corrects_a_word_of_their_own(bot):
    talk = Talk(bot.workers[0])
    talk.user("buy", "I want a raincoat")
    assert press(talk).user("buy", "a raincoat") == ["wool parka"]
    press(talk, '/inform{"product": "rain jacket"}')
    assert talk.user("buy", "a raincoat") == ["rain jacket"]


def test_clients_without_an_id_have_no_words_of_their_own(bot):
    talk = Talk(bot.workers[0])
    talk.tracker.sender_id = "default"
    talk.user("buy", "I want a snorkie")
    assert press(talk).user("buy", "a snorkie") == []


def test_a_language_without_word_lists_proposes_no_everyday_talk(bot):
    bot.worker(language="de")
    bot.workers.reverse()
    bot.hear(["wie viel kostet das"] * 100, "wool parka")
    assert WordBook(bot.workers[0]._lexicon, bot.store).entries()[0]["state"] == "trained"


def test_free_text_for_a_form_is_not_kept(bot):
    talk = Talk(bot.workers[0]).happen(ActiveLoop("order_form"), SlotSet("requested_slot", "note"))
    talk.user("inform", "wisteria crescent", {"situation": [{"entity": "colour", "value": "red"}]})
    bot.hear(["hello"], "wool parka")
    assert [each.words for each in bot.store.sightings(SITUATIONS).values()] == [()]


def test_a_forms_answer_teaches_in_hindsight_and_three_make_a_proposal(bot):
    for _ in range(3):
        talk = Talk(bot.workers[0]).happen(ActiveLoop("order_form"))
        talk.user("inform", "cerulean")
        talk.bot("Which colour?").happen(SlotSet("requested_slot", "colour"))
        talk.user("inform", "[blue](colour)")
    assert talk.user("inform", "in cerulean") == ["blue"]
    assert eventually(bot.proposed) == [("cerulean", "blue")]


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("hi, my name is Xaviera", "Xaviera"),
        ("I want a present", "a present"),
        ("ummm", "ummm"),
        ("XXL", "XXL"),
        ("a waterproof [blue](colour) one", "waterproof"),
        ("a snorkie or a zork", "a snorkie"),
        ("a snazzy [canvas tote](product)", "snazzy"),
    ],
)
def test_hindsight_learns_nothing_in_doubt(bot, first, later):
    talk = Talk(bot.workers[0])
    talk.user("buy", first)
    assert press(talk).user("buy", later) == []


def test_the_owner_adds_blocks_and_removes(bot):
    bot.book.add("brolly coat", "product", "Rain Jacket")
    bot.book.block("shopper")
    assert eventually(lambda: not bot.finds("the shopper"))
    assert bot.finds("a brolly coat") == ["rain jacket"]
    bot.book.remove("shopper")
    eventually(lambda: bot.finds("the shopper"))


def test_a_blocked_word_is_neither_proposed_nor_personal(bot):
    talk = Talk(bot.workers[0])
    talk.user("buy", "I want a snorkie")
    press(talk)
    bot.hear(["the snorkie"] * 3, "wool parka")
    bot.book.block("snorkie")
    assert bot.proposed() == []
    eventually(lambda: not talk.user("buy", "the snorkie"))


@pytest.mark.parametrize(
    ("action", "arguments", "message"),
    [
        ("add", ("shopper", "product", "wool parka"), "is a trained word"),
        ("add", ("zork", "prodct", "wool parka"), "Did you mean 'product'"),
        ("add", ("zork", "product", "gold bar"), "knows no product 'gold bar'"),
        ("add", ("?", "product", "wool parka"), "more than punctuation"),
        ("block", ("  ",), "1 to 100 characters"),
        ("block", ("z" * 101,), "1 to 100 characters"),
        ("approve", ("zork",), "is not proposed"),
        ("remove", ("zork",), "not among the live words"),
        ("remove", ("shopper",), "Block it"),
    ],
)
def test_a_wrong_ruling_is_refused(bot, action, arguments, message):
    with pytest.raises(DataError, match=message):
        getattr(bot.book, action)(*arguments)
    assert bot.store.rulings() == {}


def test_evidence_is_bounded_and_expires(bot, url, monkeypatch):
    sighting = Sighting("digest", time.time(), ("zork",), (Meaning("product", "wool parka"),))
    bot.store.record([sighting] * (word_store.MAX_SIGHTINGS + 10))
    assert len(bot.store.sightings(SITUATIONS)) == word_store.MAX_SIGHTINGS
    client = redis.Redis.from_url(url)
    (key,) = client.keys(f"*{bot.folder.name}*situations")
    assert 0 < client.ttl(key) <= word_store.EVIDENCE_SECONDS
    monkeypatch.setattr(word_store, "EVIDENCE_SECONDS", -1)
    assert bot.store.sightings(SITUATIONS) == {}


def test_without_redis_trained_and_own_words_still_serve(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("RAPPORT_REDIS_URL", f"unix://{tmp_path}/none.sock")
    talk = Talk(Bot(tmp_path).worker())
    assert talk.user("buy", "a shopper") == ["canvas tote"]
    talk.user("buy", "a snorkie")
    assert press(talk).user("buy", "the snorkie") == ["wool parka"]
    talk.piece._follower.stop()
    assert "cannot learn live" in caplog.text

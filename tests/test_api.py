"""The Python API and its commands, on a bot that has not been trained."""

import json
import time
from contextlib import closing
from dataclasses import replace

import pytest

from helpers import ROOT, copy_bot, run, said
from rasa_rapport import Rapport, RapportError
from rasa_rapport.digests import sender_digest
from rasa_rapport.formats.memory_files import read_cases
from rasa_rapport.grounding.corpus import Meaning
from rasa_rapport.grounding.live import Ruling, Sighting
from rasa_rapport.inbox.entry import Entry, masked
from rasa_rapport.inbox.grouping import as_text, marks_of
from rasa_rapport.store import inbox_store
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.follower import Follower
from rasa_rapport.store.inbox_store import InboxStore
from rasa_rapport.store.store import Store
from rasa_rapport.store.tallies import Tallies, Use
from rasa_rapport.store.word_store import HINDSIGHTS, WordStore
from rasa_rapport.text.encoder import MEANING
from rasa_rapport.text.lexicon import load_lexicon

HOURS = "When are you open?"


@pytest.fixture
def folder(tmp_path):
    return copy_bot(ROOT / "tests" / "bot", tmp_path / "bot")


@pytest.fixture
def bot(folder):
    with Rapport(folder) as opened:
        yield opened


@pytest.fixture
def store(folder):
    with closing(Store(Connection(folder, "library"))) as opened:
        yield opened


@pytest.fixture
def ask(folder, store, remember):
    """What a running worker now answers."""
    memory = remember(read_cases([folder / "data/memory/library.yml"]))
    follower = Follower(memory, store, trained_at=0)
    follower.catch_up()

    def answer(text, **context):
        follower.catch_up()
        return said(memory, text, **context)

    return answer


@pytest.fixture
def queue(store, encoders):
    def add(sender, text, remark=""):
        meaning = as_text(encoders["en"].embed(text).views[MEANING])
        marks = " ".join(marks_of(text, load_lexicon("en")))
        entry = Entry(text, remark, sender_digest(sender), time.time(), meaning, marks)
        InboxStore(store.connection).add([entry])

    return add


def write(folder, name, text):
    (folder / name).write_text(text)
    return folder / name


def test_importing_twice_adds_nothing_and_a_new_answer_replaces_the_old(bot, folder, ask):
    file = write(folder, "a.csv", f"q,a\nAny maps?,Upstairs.\nAny maps?,Yes.\n{HOURS},From 9 to 5.")
    assert vars(bot.import_files(file)) == {"new": 1, "changed": 0, "unchanged": 1}
    before = bot.cases()
    assert bot.import_files(file).unchanged == 2 and bot.cases() == before
    assert [each.answer for each in bot.cases("MAPS")] == ["Upstairs.", "Yes."]
    assert bot.import_files(write(folder, "a.csv", "q,a\nany maps,Sold.")).changed == 1
    assert ask("do you have any maps?") == "Sold."


def test_one_fault_imports_nothing(bot, folder):
    good, bad = write(folder, "a.csv", "q,a\nMaps?,Yes."), write(folder, "b.csv", "q,a\nHi,")
    state = write(folder, "c.jsonl", '{"state": "uses", "value": {"O": "many"}}')
    for other, place in ((bad, "b.csv:2"), (state, "c.jsonl:1"), (folder / "d.csv", "d.csv")):
        with pytest.raises(RapportError, match=place):
            bot.import_files(good, other)
    assert list(bot.export()) == []


def test_an_imported_dialogue_keeps_its_context(bot, folder, ask):
    text = "user: Any maps?\nbot: Upstairs.\nuser: Where?\nbot: By the lift.\n"
    bot.import_files(write(folder, "a.txt", text + "user: Do you sell stamps?\nbot: We do."))
    assert ask("where?", message="Any maps?", replies=["Upstairs."]) == "By the lift."
    assert ask("where?") is None
    assert ask("Do you sell stamps?") == "We do."


def test_a_large_import_reaches_a_worker(bot, folder, ask):
    rows = "".join(f"Shelf {n}?,Floor {n % 7}.\n" for n in range(1100))
    bot.import_files(write(folder, "a.csv", "q,a\n" + rows))
    assert ask("Shelf 1099?") == "Floor 0."


def test_cases_are_edited_and_removed_whether_trained_or_taught(bot, ask):
    [hours] = bot.cases(HOURS)
    assert (hours.source.endswith("library.yml:2"), hours.is_live) == (True, False)
    edited = bot.edit(hours.id, answer="Always.", alike=True)
    assert ask("What are your opening hours?") == "Always."
    [moved] = bot.edit(edited[0], prompt="Is the door unlocked?")
    assert ask("Is the door unlocked?") == "Always." and not bot.cases(HOURS)
    assert len(bot.remove(moved, alike=True)) == len(edited)
    assert ask("Is the door unlocked?") is None and ask(HOURS) is None
    with pytest.raises(RapportError, match="no case"):
        bot.case(moved)


def test_the_inbox_groups_by_meaning_and_ranks_by_people(bot, queue, ask):
    for text in ("do you have a piano", "Is there a piano I can play?", "do you have a piano?"):
        queue("ann", text)
    for sender, text in enumerate(["can I print here", "is printing available?", "Can I print?"]):
        queue(str(sender), text)
    queue("bo", "can I print here on Sunday")
    printing, *others = bot.inbox()
    assert (printing.people, len(printing.wordings)) == (3, 3)
    assert [(each.people, len(each.wordings)) for each in others] == [(1, 1), (1, 2)]
    assert ask("can I print here") is None
    assert bot.answer(printing.id, "At the desk.") == printing.wordings
    assert ask("is printing available") == "At the desk."
    bot.dismiss(others[1].id)
    queue("cy", "Do you have a piano?")
    assert bot.inbox() == others[:1]


def test_a_reply_is_said_only_once_it_is_approved(bot, queue, ask):
    queue("ann", "Pretty tired, to be honest", remark="How is your day?")
    [proposal] = bot.inbox()
    assert proposal.kind == "proposal" and ask("How is your day?") is None
    bot.approve(proposal.id)
    assert ask("how is your day") == "Pretty tired, to be honest" and not bot.inbox()


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("mail jo.b+x@mail.example.org, thanks", "mail [email], thanks"),
        ("card 4111 1111-1111 1111 or +44 (20) 7946 0958", "card [number] or [number]"),
        ("IBAN GB29NWBK60161331926819?", "IBAN [number]?"),
        ("size 12 at 12:30 in 2027\x1b[0m\n", "size 12 at 12:30 in 2027 [0m"),
    ],
)
def test_what_could_identify_a_person_is_masked(text, kept):
    assert masked(text) == kept


def test_entries_are_capped_and_expire(bot, queue, store, monkeypatch):
    monkeypatch.setattr(inbox_store, "MAX_FROM_ONE_SENDER", 2)
    monkeypatch.setattr(inbox_store, "MAX_ENTRIES", 3)
    for sender, number in zip("abbbbcd", range(7), strict=True):
        queue(sender, f"shelf {number}")
        if number == 4:
            assert sorted(g.wordings[0][-1] for g in bot.inbox()) == ["0", "3", "4"]
    assert sorted(group.wordings[0][-1] for group in bot.inbox()) == ["4", "5", "6"]
    with store.connection.client() as client:
        assert len(client.keys("*inbox:entry*")) == 3
        assert all(client.ttl(key) > 0 for key in client.keys("*inbox*"))


def test_thumbs_shift_the_choice_and_count_once_for_a_sender(bot, ask):
    first = ask("thank you")
    for _ in range(3):
        bot.rate(first, up=False, sender="ann")
    assert ask("thank you") != first
    for sender in ("bo", "cy"):
        bot.rate(first, up=True, sender=sender)
    assert ask("thank you") == first and bot.cases(first)[0].rating == 1


def test_forget_erases_one_persons_words_and_leaves_the_others(bot, queue, store, folder, ask):
    queue("ann", "where is my zebra book")
    queue("ann", "can I print here")
    queue("ann", "can I print in colour here")
    queue("bo", "can I print here")
    queue("ann", "Full of zebras", remark="How is your day?")
    for group in bot.inbox():
        if group.remark:
            bot.approve(group.id)
        elif "print" in group.wordings[0]:
            bot.answer(group.id, "At the desk.")
    bot.rate("At the desk.", up=False, sender="ann")
    words = WordStore(store.connection)
    words.record(
        [Sighting(sender_digest("ann"), time.time(), ("zebra",), (Meaning("a", "b"),), True)]
    )
    assert ask("How is your day?") == "Full of zebras"

    erased = bot.forget("ann")
    assert (erased.inbox_entries, erased.votes, erased.word_sightings) == (1, 1, 1)
    assert ask("How is your day?") is None and not words.sightings(HINDSIGHTS)
    assert [(c.prompt, c.rating) for c in bot.cases("print")] == [("can I print here", 0)]
    stored = b"".join(f.read_bytes() for f in (folder / ".rapport").rglob("*") if f.is_file())
    assert b"zebra" not in stored and sender_digest("ann") not in json.dumps(list(bot.export()))


def test_words_stay_their_senders_through_corrections(bot, queue):
    queue("ann", "Full of zebras", remark="How is your day?")
    bot.approve(bot.inbox()[0].id)
    bot.edit(bot.cases("zebras")[0].id, prompt="How was your week?")
    bot.remove(bot.cases(HOURS)[0].id)
    for text in ("where is my zebra book", HOURS):
        queue("ann", text)
        bot.answer(bot.inbox()[0].id, "Ask at the desk.")
    bot.teach("where is my zebra book", "On the shelf.")
    assert len(bot.forget("ann").cases) == 2 and not bot.cases("zebra")
    assert [each.answer for each in bot.cases(HOURS)] == ["Ask at the desk."]


@pytest.mark.parametrize("reply", ["utter_pickup", "mail me at [email]"])
def test_a_reply_that_is_no_plain_text_cannot_be_approved(bot, queue, reply):
    queue("ann", reply, remark="How is your day?")
    with pytest.raises(RapportError, match="cannot be said"):
        bot.approve(bot.inbox()[0].id)


def test_restored_votes_join_those_that_are_there(bot, folder):
    bot.rate("From 9 to 5.", up=True, sender="ann")
    backup = write(folder, "a.jsonl", "\n".join(map(json.dumps, bot.export())))
    bot.forget("ann")
    bot.rate("From 9 to 5.", up=True, sender="bo")
    for _ in range(2):
        bot.import_files(backup)
    assert bot.cases(HOURS)[0].rating == 2


def test_an_export_restores_all_live_state(bot, queue, store, folder, tmp_path):
    bot.teach("=SUM(A1)?", "=2", after="Really")
    bot.remove(bot.cases(HOURS)[0].id)
    queue("ann", "can I print here")
    bot.answer(bot.inbox()[0].id, "At the desk.")
    queue("bo", "do you have a piano")
    bot.rate("At the desk.", up=True, sender="bo")
    Tallies(store).count([Use("1", "O V", "A", "memory", bot.cases("desk.")[-1].id)])
    WordStore(store.connection).rule(Ruling("tome", "blocked", 1.0))
    WordStore(store.connection).record(
        [Sighting("x", time.time(), ("opus",), (Meaning("a", "b"),))]
    )

    other = copy_bot(folder, tmp_path / "other")
    write(other, "all.jsonl", run(folder, "rapport", "export").stdout)
    for _ in range(2):
        run(other, "rapport", "import", "all.jsonl")

    def state(opened):
        return [{**row, "expires": "expires" in row} for row in opened.export()]

    with Rapport(other) as restored:
        assert state(restored) == state(bot) and len(state(bot)) > 10
        assert restored.inbox() == bot.inbox() and restored.stats() == bot.stats()
        assert not restored.cases(HOURS)
        assert restored.forget("ann").cases == [("can I print here", "At the desk.")]
    assert "'=SUM(A1)?,'=2,Really" in run(folder, "rapport", "export", "--format", "csv").stdout


def test_the_commands_list_and_act(folder, queue):
    def listed(*arguments):
        return json.loads(run(folder, "rapport", *arguments, "--json").stdout)

    queue("ann", "do you have a piano")
    assert "1 person asked" in run(folder, "rapport", "inbox").stdout
    run(folder, "rapport", "inbox", "answer", listed("inbox")[0]["id"], "Upstairs.")
    [case] = listed("memory", "search", "piano")
    assert listed("memory", "show", case["id"]) == case and case["source"] == "inbox"
    assert "uses" in run(folder, "rapport", "memory", "show", case["id"]).stdout
    run(folder, "rapport", "memory", "edit", case["id"], "--answer", "Sold.")
    run(folder, "rapport", "memory", "remove", listed("memory", "search", "Sold.")[0]["id"])
    assert "piano" not in run(folder, "rapport", "memory").stdout
    assert listed("stats")["turns"] == 0 and listed("forget", "--sender", "ann")["cases"] == []


def test_an_action_can_use_the_api_without_rasa_or_torch(folder):
    program = """
import sys
from rasa_rapport import Rapport
with Rapport() as bot:
    bot.teach("Hi", "Hello"), bot.inbox(), bot.stats(), bot.forget("ann"), list(bot.export())
print(*{"rasa", "torch", "spacy", "tensorflow"} & set(sys.modules))
"""
    assert run(folder, "python", "-c", program).stdout.strip() == ""


def test_words_that_a_worker_still_held_are_not_stored_after_forget(bot, store):
    held = Entry("my old secret", "", sender_digest("ann"), time.time(), "AQ==", "")
    bot.forget("ann")
    InboxStore(store.connection).add([held, replace(held, text="new words", at=time.time())])
    assert [group.wordings for group in bot.inbox()] == [["new words"]]


@pytest.mark.parametrize(
    "row",
    [
        {
            "state": "hidden",
            "value": '{"prompt": 1, "answers": [], "taught_at": 1, "replaces": []}',
        },
        {"state": "words:situations", "value": {"1-99999999999999999999": {"sighting": "{}"}}},
        {"state": "inbox:dismissed:a", "value": "1", "expires": 10**30},
    ],
)
def test_a_damaged_export_stores_nothing(bot, folder, row):
    (folder / "a.jsonl").write_text(f'{{"prompt": "Zips?", "answer": "Yes."}}\n{json.dumps(row)}')
    with pytest.raises(RapportError, match="a.jsonl:2"):
        bot.import_files(folder / "a.jsonl")
    assert not bot.cases("Zips")


def test_pages_follow_what_others_change(bot, folder):
    total = bot.page().total
    with Rapport(folder) as other:
        other.teach("Zips?", "Yes.")
        other.teach("Hems?", "No.")
        page = bot.page(count=2)
        assert (page.total, [case.prompt for case in page.cases]) == (total + 2, ["Hems?", "Zips?"])
        other.remove(bot.case(page.cases[0].id).id)
    assert [case.prompt for case in bot.page("taught").cases] == ["Zips?"]


def test_a_question_that_is_taught_directly_leaves_the_inbox(bot, queue):
    queue("ann", "Do you sell shoes?")
    assert len(bot.inbox()) == 1
    bot.teach("do you sell shoes", "No shoes.")
    assert bot.inbox() == []

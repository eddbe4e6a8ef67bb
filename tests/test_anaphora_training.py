"""Annotated dialogues: reading them, fitting on them, and `rapport evaluate anaphora`."""

import json

import pytest
from rasa.shared.exceptions import InvalidConfigException

from helpers import run
from rasa_rapport import LexicalGrounder
from rasa_rapport.anaphora.dialogue import Entity, Link, Span
from rasa_rapport.anaphora.grammar import load_grammar
from rasa_rapport.errors import ConfigError, DataError
from rasa_rapport.formats.dialogues import read_dialogues
from talk import NLU, Talk, trained_resolver

TRANSCRIPT = """\
# A note.
user fly: a flight to [Rome](city:destination #1) for [Ann](#2)
bot: Booked.
user weather: is [it](>) warm [there](>1)?
"""
ROW = {
    "turns": [
        {"speaker": "user", "text": "Text my aunt about the parcel"},
        {"speaker": "bot", "text": "What should I say?"},
        {"speaker": "user", "text": "Tell her hello"},
    ],
    "anaphors": [
        {"turn": 2, "start": 5, "end": 8, "antecedents": [{"turn": 0, "start": 8, "end": 12}]}
    ],
}


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    return read_dialogues([tmp_path / name])


def test_a_transcript_gives_entities_and_links(tmp_path):
    (dialogue,) = read(tmp_path, "a.txt", TRANSCRIPT)
    assert dialogue.turns[0].text == "a flight to Rome for Ann"
    assert dialogue.turns[0].entities == (Entity("city", "Rome", "destination", 12, 16),)
    assert dialogue.links == (Link(Span(2, 3, 5), ()), Link(Span(2, 11, 16), (Span(0, 12, 16),)))


def test_a_transcript_as_people_save_it_reads_the_same(tmp_path):
    typed = TRANSCRIPT.replace("bot:", "  Bot :").replace("(>1)", "(> 1)").replace("\n", " \r\n")
    assert read(tmp_path, "b.TXT", f"\ufeff\r\n{typed}\r\n") == read(tmp_path, "a.txt", TRANSCRIPT)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "user: hi\nrobot: hello", 'a.txt:2: Start the line with "user:"'),
        ("a.txt", "user: is [it](>3) here", 'a.txt:1: "it" points to #3'),
        ("a.txt", "user: is [it](>3 here", "a.txt:1: A mark is not closed"),
        ("a.txt", "user: " + "a" * 2001, "The limit is 2000"),
        ("a.csv", "", "must end in .txt, .jsonl"),
        ("a.jsonl", '{"turns": []}', 'a.jsonl:1: "anaphors" must be a list'),
        ("a.jsonl", json.dumps(ROW).replace('"end": 8', '"end": 80'), '"end" must be a whole'),
        ("a.jsonl", json.dumps(ROW).replace('"turn": 2', '"turn": 3'), "from 0 to 2, not 3"),
        ("a.jsonl", json.dumps(ROW).replace('"bot"', '"agent"'), '"speaker" must be'),
    ],
)
def test_a_faulty_file_names_the_line_and_the_cause(tmp_path, name, content, message):
    with pytest.raises(DataError, match=message):
        read(tmp_path, name, content)


def test_a_bots_own_dialogues_change_the_weights(tmp_path, resolvers):
    """In this shop, "it" stays with what the customer asked for, whatever the bot suggests."""
    dialogue = (
        "user price: how much is the [{}](product #1)?\n"
        "bot: The [{}](product) is on sale.\n"
        "user buy: I'll take [it](>1)\n\n"
    )
    names = ["lamp", "rug", "vase", "clock", "mirror", "chair", "stool"]
    pairs = [(one, other) for one in names for other in names if one != other]
    (tmp_path / "own.txt").write_text("".join(dialogue.format(*pair) for pair in pairs))
    fitted = trained_resolver(tmp_path, NLU / "en.yml", dialogues=str(tmp_path / "own.txt"))

    def taken(resolver):
        talk = Talk(resolver)
        talk.user("price", "how much is the [wool parka](product)?")
        return talk.bot("The canvas tote is on sale.").user("buy", "I'll take it")

    assert taken(resolvers["en"]) != ["wool parka"] == taken(fitted)


@pytest.mark.parametrize(
    ("options", "message"),
    [({"treshold": 1}, "Did you mean 'threshold'"), ({"dialogues": "nowhere"}, "does not exist")],
)
def test_a_wrong_option_stops_training(tmp_path, options, message):
    with pytest.raises(InvalidConfigException, match=message):
        trained_resolver(tmp_path, NLU / "en.yml", **options)


def test_the_resolver_must_follow_the_extractors(tmp_path):
    with pytest.raises(InvalidConfigException, match="AnaphoraResolver below LexicalGrounder"):
        trained_resolver(tmp_path, NLU / "en.yml", followed_by=LexicalGrounder)


def test_another_language_is_refused():
    with pytest.raises(ConfigError, match="pronouns of en and es, not of 'fr'"):
        load_grammar("fr")


def test_evaluate_predicts_the_same_without_the_gold(tmp_path):
    blind = {**ROW, "anaphors": [{"turn": 2, "start": 5, "end": 8}]}
    results = []
    for row, options in ((ROW, ()), (blind, ()), (ROW, ("--train", "test.jsonl"))):
        (tmp_path / "test.jsonl").write_text(json.dumps(row))
        arguments = ("--test", "test.jsonl", "--predictions", "out.jsonl", "--json", *options)
        report = json.loads(run(tmp_path, "rapport", "evaluate", "anaphora", *arguments).stdout)
        results.append((report, json.loads((tmp_path / "out.jsonl").read_text())))
    (scored, predicted), (unscored, predicted_blind), (fitted, _) = results
    assert scored["accuracy"] == fitted["accuracy"] == 1
    assert unscored == {"rows": 1}
    assert predicted == predicted_blind
    (antecedent,) = predicted["antecedents"]
    assert (antecedent["turn"], antecedent["start"], antecedent["end"]) == (0, 5, 12)

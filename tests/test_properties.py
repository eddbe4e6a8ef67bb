"""Seeded property tests of the readers, the offsets, the index and the store."""

import csv
import json
from dataclasses import replace

import numpy as np
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from rasa.shared.nlu.training_data.message import Message

from helpers import lesson, said
from rasa_rapport.errors import DataError
from rasa_rapport.formats.dialogues import read_dialogues
from rasa_rapport.formats.emotion_files import read_examples as read_feelings
from rasa_rapport.formats.memory_files import read_cases
from rasa_rapport.formats.situations import read_examples as read_situations
from rasa_rapport.formats.tables import write_csv
from rasa_rapport.grounding.corpus import Meaning
from rasa_rapport.grounding.lexicon import Overlay
from rasa_rapport.grounding.training import train_lexicon
from rasa_rapport.grounding.words import Word
from rasa_rapport.memory.index import PromptIndex, spelling_signatures
from rasa_rapport.store import follower as follower_module
from rasa_rapport.store.follower import Follower
from rasa_rapport.text.vectors import pack, unpack
from talk import Talk


def seeded(examples):
    reused = [HealthCheck.function_scoped_fixture, HealthCheck.too_slow]
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=reused,
    )


def joined(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=14).map("".join)


_LETTERS = st.characters(
    exclude_categories=("Cc", "Cs", "Zl", "Zp", "Cn"), include_characters="\n\t"
)
TEXTS = st.text(_LETTERS | st.sampled_from("\"',;=#:-&*{[|\\"), max_size=20).map(lambda s: f"a{s}z")
KEYS = st.sampled_from(
    [
        "memory",
        "prompt",
        "prompts",
        "answer",
        "answers",
        "after",
        "dialogue",
        "user",
        "bot",
        "conversations",
        "nlu",
        "intent",
        "examples",
        "responses",
        "grounding",
        "situation",
        "entity",
        "value",
        "text",
        "texts",
        "emotion",
        "turns",
        "speaker",
        "anaphors",
        "turn",
        "start",
        "end",
        "entities",
        "antecedents",
        "state",
    ]
)
TREES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 9) | KEYS | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
)
SCRAPS = joined(
    *("question,answer\n", "memory:\n", "- ", "prompt: ", "answer: ", '"', ",", "\n", "\r", "\0"),
    *("# ? ", "```\n", "**Prompts:**\n", "user: ", "bot: ", "{", "[", "&a ", "*a", "---\n", "? "),
)
MESSAGES = joined(
    *(" it ", " the second one ", " kicks ", " KÍCKS ", " ﬁ", "İ", "ß", "e\u0301", "\ud83d", "🙂"),
    *("\u202e", "\0", "\n", "  ", " cómpralo ", " there ", "’", "鞋"),
)


@seeded(60)
@given(st.lists(st.tuples(TEXTS, TEXTS), min_size=1, max_size=4, unique=True))
def test_every_format_gives_back_the_texts_that_were_written(tmp_path, pairs):
    rows = [{"prompt": prompt, "answer": answer} for prompt, answer in pairs]
    (tmp_path / "a.jsonl").write_text("\n".join(json.dumps(r, ensure_ascii=False) for r in rows))
    (tmp_path / "a.yml").write_text(yaml.safe_dump({"memory": rows}, allow_unicode=True))
    with (tmp_path / "a.csv").open("w", newline="") as file:
        write_csv([("question", "answer"), *pairs], file)
    with (tmp_path / "a.tsv").open("w", newline="", encoding="utf-8-sig") as file:
        csv.writer(file, csv.excel_tab).writerows([("question", "answer"), *pairs])
    for path in tmp_path.iterdir():
        assert [(case.prompt, case.answer) for case in read_cases([path])] == pairs, path.name


@seeded(150)
@given(SCRAPS, st.dictionaries(KEYS, TREES, max_size=4), KEYS)
def test_a_reader_returns_or_names_the_file(tmp_path, scraps, tree, key):
    contents = [(suffix, scraps) for suffix in (".yml", ".jsonl", ".csv", ".txt", ".qna", ".xlsx")]
    contents += [(".jsonl", json.dumps(tree)), (".yml", yaml.safe_dump(tree))]
    contents += [(".yml", yaml.safe_dump({top: [tree]})) for top in ("memory", "grounding", key)]
    for suffix, content in contents:
        (path := tmp_path / f"given{suffix}").write_text(content)
        for reader in (read_cases, read_situations, read_feelings, read_dialogues):
            try:
                reader([path])
            except DataError as error:
                assert str(error).startswith(str(path))


@pytest.fixture(scope="module")
def lexicon():
    return train_lexicon([], "en", [Word("kicks", Meaning("category", "sneakers"))])


@seeded(150)
@given(MESSAGES, MESSAGES)
def test_a_grounded_words_offsets_hold_whatever_surrounds_it(lexicon, before, after):
    text = f"{before} . Kicks . {after}"
    spans = [found[:2] for found in lexicon.extract(lexicon.split(text), 0.5, [], Overlay())]
    assert (len(before) + 3, len(before) + 8) in spans
    assert all(0 <= start < end <= len(text) for start, end in spans)


@seeded(100)
@given(MESSAGES, st.sampled_from(["en", "es"]))
def test_anaphors_and_tokens_lie_in_the_text(resolvers, encoders, caplog, text, code):
    talk = Talk(resolvers[code])
    talk.piece.process([message := Message({"text": text})], talk.tracker)
    assert not caplog.records
    spans = [(each["start"], each["end"]) for each in message.get("anaphora", [])]
    spans += encoders[code].embed(text).token_spans
    assert all(0 <= start <= end <= len(text) for start, end in spans)


def test_the_index_finds_what_an_exact_search_does():
    rng = np.random.default_rng(0)
    topics = rng.normal(size=(200, 2, 384))
    views = pack(topics[rng.integers(200, size=6000)] + rng.normal(size=(6000, 2, 384)))
    index = PromptIndex(384)
    index.add(views, spelling_signatures([f"prompt {n}" for n in range(6000)]))
    for query in unpack(pack(topics[:20])):
        exact = np.argsort(-(unpack(views[:, 0]) @ query[0]))
        assert index.nearest(query, 160)[:15] == exact[:15].tolist()
    bits = np.unpackbits(spelling_signatures(["a prompt", "prompt 7", "prompt 70"]), axis=1)
    unit = bits / np.sqrt(bits.sum(axis=1, keepdims=True))
    assert np.allclose(index.compare("a prompt", query, [7, 70]).to_message[2], unit[1:] @ unit[0])


PROMPTS = ["Do you sell tents?", "Where is the till?", "When do you close?", "I like jazz"]
STEPS = st.tuples(
    st.sampled_from(["teach", "teach", "hide", "remove", "follow", "trim", "lose studies"]),
    st.sampled_from(PROMPTS),
    st.sampled_from(["Upstairs.", "At six.", "What do you like about jazz?"]),
)


@seeded(20)
@given(st.lists(STEPS, min_size=4, max_size=14))
def test_a_worker_that_follows_agrees_with_a_new_one(
    shared_redis, open_store, remember, monkeypatch, steps
):
    monkeypatch.setattr(follower_module, "_WAIT_SECONDS", 0)
    shared_redis.flushall()
    store, trained = open_store(), {PROMPTS[0]: "From the file."}
    old, new = (remember(trained.items()) for _ in range(2))
    follower, live = Follower(old, store, trained_at=0), {}
    for action, prompt, answer in steps:
        taught = lesson(prompt, answer)
        revisions = {"teach": taught, "hide": replace(taught, answers=[]), "remove": None}
        if action in revisions:
            store.revise([taught.id], lambda _, a=action, r=revisions, t=taught: {t.id: r[a]})
            live[prompt] = {"teach": answer, "hide": None, "remove": trained.get(prompt)}[action]
        elif action == "follow":
            follower.catch_up()
        elif action == "trim":
            shared_redis.xtrim("rapport:{bot}:changes", 1, approximate=False)
        else:
            shared_redis.delete("rapport:{bot}:studies")
    follower.catch_up()
    Follower(new, store, trained_at=0).catch_up()
    for prompt in PROMPTS:
        assert said(old, prompt) == said(new, prompt)
        assert (trained | live).get(prompt) in (None, said(old, prompt))
    for message in ("have you got tents", "what time do you close", "I like tennis"):
        assert said(old, message) == said(new, message)

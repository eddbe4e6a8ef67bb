"""Training in this process, which spares each test the import of Rasa."""

import asyncio
import json
import logging
import tarfile

import pytest
import yaml
from rasa.core.agent import Agent
from rasa.core.test import test as check_stories
from rasa.model_training import train
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.validator import Validator

from helpers import ROOT, copy_bot, eventually, run
from rasa_rapport import Rapport
from rasa_rapport.emotion import preparing

IMPORTER = [{"name": "rasa_rapport.RapportImporter"}]
PIPELINE = [{"name": "rasa_rapport.EPTagger"}, {"name": "rasa_rapport.ReplyRouter"}]
POLICIES = [{"name": "RulePolicy"}, {"name": "rasa_rapport.ERMemoryPolicy"}]


@pytest.fixture
def bot(tmp_path, monkeypatch, encoders):
    monkeypatch.chdir(tmp_path)
    return copy_bot(ROOT / "tests" / "bot", tmp_path)


def train_with(bot, **sections):
    config = {"recipe": "default.v1", "assistant_id": "library", "language": "en"}
    config |= {"importers": IMPORTER, "pipeline": PIPELINE, "policies": POLICIES, **sections}
    (bot / "config.yml").write_text(yaml.safe_dump({k: v for k, v in config.items() if v}))
    return train("domain.yml", "config.yml", ["data"]).model


def reply(agent, text):
    return [each["text"] for each in asyncio.run(agent.handle_text(text))]


@pytest.mark.parametrize(
    ("sections", "message"),
    [
        ({"importers": None}, "rasa_rapport.RapportImporter"),
        ({"importers": [{"name": "rasa_rapport.RaportImporter"}]}, "rasa_rapport.RapportImporter"),
        ({"importers": None, "pipeline": PIPELINE[:1]}, "rasa_rapport.RapportImporter"),
        (
            {"pipeline": [PIPELINE[0], {**PIPELINE[1], "open_intents": ["out_of_scop"]}]},
            "Did you mean 'out_of_scope'",
        ),
        (
            {"pipeline": [PIPELINE[0], {**PIPELINE[1], "reply_emotions": {"anger": "anger"}}]},
            "anger would meet anger",
        ),
        (
            {"pipeline": [PIPELINE[0], {**PIPELINE[1], "emotion_words": {"joy": "glad"}}]},
            "a table with a list of names for each emotion",
        ),
        ({"policies": POLICIES[:1]}, "rasa_rapport.ERMemoryPolicy"),
        (
            {
                "importers": None,
                "policies": POLICIES[:1],
                "pipeline": [{**PIPELINE[0], "alais": "x"}],
            },
            "Did you mean 'alias'",
        ),
    ],
)
def test_a_wrong_config_fails_training(bot, sections, message):
    with pytest.raises(InvalidConfigException, match=message):
        train_with(bot, **sections)


def test_an_unknown_response_fails_training(bot):
    (bot / "data/memory/more.jsonl").write_text('{"prompt": "Hi", "answer": "utter_pikup"}')
    with pytest.raises(InvalidConfigException, match="more.jsonl:1: .*'utter_pickup'"):
        train_with(bot)


def test_rasa_finds_the_data_valid(bot):
    importer = TrainingDataImporter.load_from_config("config.yml", "domain.yml", ["data"])
    validator = Validator.from_importer(importer)
    assert validator.verify_nlu() and validator.verify_story_structure()
    assert validator.verify_domain_validity()


def test_a_bot_may_be_all_memory(bot):
    for name in ("nlu.yml", "dialogue.yml"):
        (bot / "data" / name).unlink()
    responses = {name: [{"text": name}] for name in ("utter_default", "utter_pickup")}
    (bot / "domain.yml").write_text(yaml.safe_dump({"version": "3.1", "responses": responses}))
    agent = Agent.load(train_with(bot))
    assert reply(agent, "what hours are you open?") == ["From 9 to 5."]
    assert reply(agent, "how tall is a camel") == ["utter_default"]


def test_structure_only_mode_answers_by_ep(bot):
    router = {**PIPELINE[1], "structure_only": True}
    agent = Agent.load(train_with(bot, pipeline=[PIPELINE[0], router]))
    assert reply(agent, "Where are you happy?") == ["From 9 to 5."]


def with_intents(bot, examples, stories, **domain):
    """Replace the bot by one that has these intents and stories, and a response for each action."""
    names = [step["action"] for steps in stories for step in steps if "action" in step]
    responses = {name: [{"text": name}] for name in (*names, "utter_default", "utter_pickup")}
    nlu = [{"intent": name, "examples": "".join(f"- {t}\n" for t in its)} for name, its in examples]
    rules = [{"rule": str(n), "steps": steps} for n, steps in enumerate(stories)]
    files = {
        "domain.yml": {"intents": list(dict(examples)), "responses": responses, **domain},
        "data/nlu.yml": {"nlu": nlu},
        "data/dialogue.yml": {"rules": rules},
    }
    for name, content in files.items():
        (bot / name).write_text(yaml.safe_dump({"version": "3.1", **content}))
    return [PIPELINE[0], {"name": "KeywordIntentClassifier"}]


def test_a_bots_own_intents_for_complaints_and_crises_keep_their_messages(bot):
    examples = [
        ("complain", ["terrible service", "your staff were rude to me", "worst shop ever"]),
        ("crisis", ["I want to die", "I am suicidal"]),
        ("greet", ["hello", "good evening"]),
    ]
    stories = [[{"intent": name}, {"action": f"utter_{name}"}] for name, _ in examples]
    router = {**PIPELINE[1], "crisis_reply": "utter_pickup"}
    agent = Agent.load(train_with(bot, pipeline=[*with_intents(bot, examples, stories), router]))
    complaint = "The manager laughed in my face and walked off, terrible service"
    assert reply(agent, complaint) == ["utter_complain"]
    assert "sorry" in reply(agent, "hello, my dog died this morning")[0]
    assert reply(agent, "honestly I want to die") == ["utter_crisis"]
    assert reply(agent, "hello I took all my pills and I feel faint") == ["utter_pickup"]


def test_a_rule_can_branch_on_the_emotion(bot):
    stories = [
        [{"intent": "cancel"}, {"slot_was_set": [{"mood": mood}]}, {"action": f"utter_{mood}"}]
        for mood in ("anger", "neutral")
    ]
    mapping = {"type": "from_entity", "entity": "rapport_emotion"}
    pipeline = with_intents(
        bot,
        [("cancel", ["cancel my card"])],
        stories,
        entities=[{"rapport_emotion": {"influence_conversation": False}}],
        slots={
            "mood": {"type": "categorical", "values": ["anger", "neutral"], "mappings": [mapping]}
        },
    )
    agent = Agent.load(train_with(bot, pipeline=[*pipeline, PIPELINE[1]]))
    assert reply(agent, "please cancel my card") == ["utter_neutral"]
    assert reply(agent, "I am furious, you idiots, cancel my card") == ["utter_anger"]


def test_the_emotion_corpus_is_tuned_on_again_only_when_it_changes(bot, caplog, monkeypatch):
    monkeypatch.setattr(preparing, "user_cache_path", lambda name: bot / "cache")
    caplog.set_level(logging.INFO)
    (bot / "data/emotion").mkdir()
    row = {"prompt": "I got the job at last", "answer": "Splendid tidings!", "emotion": "joy"}
    (bot / "data/emotion/voice.jsonl").write_text(json.dumps(row))
    train_with(bot)
    (bot / "data/memory/more.jsonl").write_text('{"prompt": "Any maps?", "answer": "Upstairs."}')
    agent = Agent.load(train_with(bot))
    assert caplog.text.count("Tuning the emotion model") == 1
    assert reply(agent, "Any maps?") == ["Upstairs."]
    assert reply(agent, "I got the job!") == ["Splendid tidings!"]


def test_an_archive_without_an_emotion_model_still_answers(bot):
    with tarfile.open(train_with(bot)) as whole, tarfile.open("older.tar.gz", "w:gz") as older:
        for member in whole:
            if "/emotion" not in member.name:
                older.addfile(member, whole.extractfile(member))
    agent = Agent.load("older.tar.gz")
    assert reply(agent, "what hours are you open?") == ["From 9 to 5."]
    assert reply(agent, "I got the job!") == ["I did not understand."]


def test_init_makes_a_working_bot_in_an_empty_folder(tmp_path, monkeypatch, encoders):
    monkeypatch.chdir(tmp_path)
    run(tmp_path, "rapport", "init")
    (tmp_path / "data/memory/more.csv").write_text("Question;Answer\nAny maps?;Upstairs.")
    agent = Agent.load(train("domain.yml", "config.yml", ["data"]).model)
    assert reply(agent, "hello!") == ["Hello! What would you like to know?"]
    assert reply(agent, "do you have any maps") == ["Upstairs."]
    assert reply(agent, "how tall is a camel") == ["Sorry, I don't know that yet."]


@pytest.mark.filterwarnings("ignore")
def test_beside_another_importer_an_aside_fills_no_slot(bot):
    (bot / "domain").mkdir()
    (bot / "domain.yml").rename("domain/all.yml")
    (bot / "data/memory/library.yml").write_text("memory:\n- {prompt: Any maps, answer: Upstairs.}")
    config = {"recipe": "default.v1", "importers": [{"name": "MultiProjectImporter"}]}
    config |= {"pipeline": [{"name": "KeywordIntentClassifier"}], "policies": POLICIES[:1]}
    (bot / "config.yml").write_text(yaml.safe_dump(config))
    assert "--domain domain" in run(bot, "rapport", "init").stdout
    agent = Agent.load(train("domain", "config.yml", ["data"]).model)
    assert reply(agent, '/reserve{"branch": "York"}') == ["Which title?"]
    assert reply(agent, "Any maps?") == ["Upstairs.", "Which title?"]
    assert reply(agent, "Emma") == ["Reserved Emma at York."]


def test_testing_a_model_writes_nothing_to_redis(bot):
    story = [{"user": "how tall is a camel?", "intent": "renew"}, {"action": "utter_default"}]
    (bot / "test_stories.yml").write_text(
        yaml.safe_dump({"stories": [{"story": "a", "steps": story}]})
    )
    agent = Agent.load(train_with(bot))
    asyncio.run(check_stories("test_stories.yml", agent, e2e=True, disable_plotting=True))
    reply(agent, "when are you open")  # all that came before is written when this is
    with Rapport(bot) as owner:
        assert eventually(lambda: owner.stats().turns) == 1 and not owner.inbox()


def test_the_featurizers_serve_diet_without_the_memory(bot):
    pipeline = [
        {"name": "WhitespaceTokenizer"},
        {"name": "rasa_rapport.EPTagger"},
        {"name": "rasa_rapport.SentenceFeaturizer"},
        {"name": "DIETClassifier", "epochs": 30, "learning_rate": 0.01, "random_seed": 1}
        | {"number_of_transformer_layers": 0},
    ]
    agent = Agent.load(train_with(bot, importers=None, pipeline=pipeline, policies=POLICIES[:1]))
    assert asyncio.run(agent.parse_message("prolong my borrowing"))["intent"]["name"] == "renew"
    assert not (bot / ".rapport").exists()

"""The demo shop as each of the bots that `make bench` compares."""

from collections import defaultdict
from pathlib import Path

import yaml
from measuring import helpers, write

from rasa_rapport.formats.folders import data_files
from rasa_rapport.formats.memory_files import read_cases

_RULES = [{"name": "RulePolicy"}, {"name": "AugmentedMemoizationPolicy", "max_history": 12}]


def _named(*names: str) -> list[dict]:
    return [{"name": name} for name in names]


# Without a pipeline and policies, Rasa takes its defaults.
CONFIGS = {
    "Rapport": None,
    "stock": {},
    "selector": {
        "pipeline": [
            *_named("WhitespaceTokenizer", "rasa_rapport.SentenceFeaturizer"),
            {"name": "LogisticRegressionClassifier", "max_iter": 500},
            *_named("RegexEntityExtractor", "EntitySynonymMapper"),
            {"name": "ResponseSelector", "epochs": 100, "constrain_similarities": True},
            {"name": "FallbackClassifier", "threshold": 0.6},
        ],
        "policies": _RULES,
    },
    "floor": {
        "pipeline": _named("WhitespaceTokenizer", "KeywordIntentClassifier"),
        "policies": _RULES,
    },
    "DIET": {},
    "DIET+Rapport": {},
}
WITH_RETRIEVAL = ("stock", "selector")


def make_bot(name: str, folder: Path, more_cases: list[dict]) -> None:
    helpers.copy_bot(helpers.ROOT, folder)
    write(folder / "data/memory/more.jsonl", more_cases)
    if (config := CONFIGS[name]) is None:
        return
    (folder / "credentials.yml").write_text("rest:\n")
    basics = {"recipe": "default.v1", "assistant_id": "peer", "language": "en"}
    (folder / "config.yml").write_text(yaml.safe_dump(basics | config))
    if name in WITH_RETRIEVAL:
        _add_retrieval_intent(folder)
    if name == "floor":  # its classifier fails on examples that hold each other
        nlu = yaml.safe_load((folder / "data/nlu.yml").read_text())["nlu"]
        firsts = [{**e, "examples": e["examples"].split("\n")[0]} for e in nlu if "intent" in e]
        (folder / "data/nlu.yml").write_text(yaml.safe_dump({"version": "3.1", "nlu": firsts}))
    if name == "DIET+Rapport":
        helpers.run(folder, "rapport", "init")


def _add_retrieval_intent(folder: Path) -> None:
    """Prompts with the same answers are one sub-intent. Rasa has no form for a follow-up."""
    answers, prompts = defaultdict(list), defaultdict(list)
    for case in read_cases(data_files([folder / "data/memory"])):
        if not case.after:
            answers[case.prompt].append(case.answer)
    for prompt, its in answers.items():
        prompts[tuple(its)].append(prompt)
    domain, nlu = yaml.safe_load((folder / "domain.yml").read_text()), []
    domain["intents"].append("faq")
    for number, (its, wordings) in enumerate(prompts.items()):
        named = (domain["responses"].get(each, [{"text": each}]) for each in its)
        domain["responses"][f"utter_faq/{number}"] = [each for some in named for each in some]
        nlu.append({"intent": f"faq/{number}", "examples": "".join(f"- {w}\n" for w in wordings)})
    rule = {"rule": "Answer", "steps": [{"intent": "faq"}, {"action": "utter_faq"}]}
    (folder / "domain.yml").write_text(yaml.safe_dump(domain))
    (folder / "data/faq.yml").write_text(
        yaml.safe_dump({"version": "3.1", "nlu": nlu, "rules": [rule]})
    )

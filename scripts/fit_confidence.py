"""Fit the network that turns evidence into confidence, and write it into the package.

    python scripts/fit_confidence.py RECALL_FOLDER

RECALL_FOLDER holds chitchat_en, chitchat_es and clinc; only their training splits are read. Each
episode teaches a memory part of a set, and asks it held-out prompts and untaught ones.
"""

import json
import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

from rasa_rapport.memory.case import Case
from rasa_rapport.memory.confidence import WEIGHTS_FILE
from rasa_rapport.memory.material import study
from rasa_rapport.memory.memory import Memory
from rasa_rapport.memory.settings import Settings
from rasa_rapport.text.encoder import load_encoder
from rasa_rapport.text.encoder_files import default_encoder, prepare_encoder
from rasa_rapport.text.language import load_language

ROOT = Path(__file__).parent.parent
HIDDEN_UNITS = 24
# The multilingual encoder confuses more, so its share of untaught messages teaches more caution.
UNTAUGHT_RATIO = {"en": 0.33, "es": 0.45}

Rows = list[tuple[str, str | None]]
Episode = tuple[str, Rows, Rows]  # language, taught rows, asked rows

rng = random.Random(0)


def read_rows(path: Path) -> Rows:
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [(row["prompt"], row["answer"]) for row in rows]


def sampled_episode(
    code: str, rows: Rows, answers: int, prompts: list[int], untaught_ratio: float
) -> Episode:
    """Teach `answers` answers, each with a number of prompts drawn from `prompts`."""
    by_answer = defaultdict(list)
    for row in rng.sample(rows, len(rows)):
        by_answer[row[1]].append(row)
    groups = list(by_answer.values())
    taught, asked = [], []
    for group in groups[:answers]:
        count = rng.choice(prompts)
        taught += group[:count]
        asked += group[count : count + (2 if answers > 20 else 4)]
    untaught = [(prompt, None) for group in groups[answers:] for prompt, _ in group]
    return (
        code,
        taught,
        asked + rng.sample(untaught, min(int(len(asked) * untaught_ratio), len(untaught))),
    )


def faq_episodes(folder: Path) -> Iterator[Episode]:
    code = folder.name[-2:]
    taught, asked = read_rows(folder / "train.jsonl"), read_rows(folder / "dev.jsonl")
    yield code, taught, asked
    # The same with the paraphrases taught and the prompts asked, and as a tiny memory.
    paraphrases = [row for row in asked if row[1]]
    untaught = [row for row in asked if not row[1]]
    for prompts in ([1], [1, 2, 3], [3, 4]):
        _, some, rest = sampled_episode(code, taught + paraphrases, 32, prompts, 1 / 4)
        yield code, some, rest + rng.sample(untaught, 12)
    for size in (1, 1, 2, 3, 5, 5, 8, 14):
        kept = rng.sample(sorted({answer or "" for _, answer in taught}), size)
        wanted = [row for row in asked if row[1] in kept]
        others = [(prompt, None) for prompt, answer in asked if answer not in kept]
        yield code, [row for row in taught if row[1] in kept], wanted + rng.sample(others, 3 * size)


def episodes(recall_folder: Path) -> Iterator[Episode]:
    for code in ("en", "es"):
        rows = read_rows(recall_folder / f"chitchat_{code}" / "train.jsonl")
        for answers, prompts, repeats in ((56, [8, 9], 16), (50, [1, 2, 3, 5], 5), (6, [1, 2], 8)):
            for _ in range(repeats):
                yield sampled_episode(code, rows, answers, prompts, UNTAUGHT_RATIO[code])
    # CLINC's held-out intents are close cousins of the taught ones, so fewer are asked.
    rows = read_rows(recall_folder / "clinc" / "train_full.jsonl")
    for answers, prompts, repeats in (
        (130, [10], 6),
        (100, [1, 2, 5, 20], 3),
        (30, [30, 80], 3),
        (8, [1, 3], 4),
    ):
        for _ in range(repeats):
            yield sampled_episode("en", rows, answers, prompts, 1 / 8)
    for folder in sorted((ROOT / "benchmarks" / "data" / "fit").iterdir()):
        yield from faq_episodes(folder)


def swapped_nouns(code: str, taught: Rows, asked: Rows) -> Rows:
    """Prompts in which a noun that all wordings of their answer share becomes a strange one."""

    def nouns(text: str) -> list[str]:
        return [token.text for token in load_language(code).parse(text) if token.pos_ == "NOUN"]

    swaps: Rows = []
    count = min(2 * len(taught), 10 + len(taught) // 2, 40)
    for prompt, answer in rng.choices(taught, k=count):
        wordings = [text for text, other in taught if other == answer]
        shared = [noun for noun in nouns(prompt) if all(noun in text for text in wordings)]
        known = " ".join(text for text, other in taught + asked if other == answer)
        others = [text for text, other in asked if other != answer]
        strange = [noun for noun in nouns(rng.choice(others or [""])) if noun not in known]
        if shared and strange:
            swaps.append((prompt.replace(rng.choice(shared), rng.choice(strange)), None))
    return swaps


def gibberish() -> str:
    keys = rng.choice(["asdfghjkl", "qwertyuiop", "abcdefghijklmnopqrstuvwxyz", "0123456789#*"])
    return " ".join(
        "".join(rng.choices(keys, k=rng.randint(3, 9))) for _ in range(rng.randint(1, 3))
    )


def collect(recall_folder: Path) -> list[tuple[np.ndarray, int]]:
    """For each message: its candidates' evidence, and the right one's position or -1."""
    encoders = {
        code: load_encoder(prepare_encoder(default_encoder(code)), code) for code in ("en", "es")
    }
    examples = []
    for code, taught, asked in episodes(recall_folder):
        language, encoder = load_language(code), encoders[code]
        # Some owners answer with response names, which say nothing about the topic.
        hide_answers = rng.random() < 0.2
        names = {
            answer: f"utter_{n}" if hide_answers else answer for n, (_, answer) in enumerate(taught)
        }
        cases = [Case(prompt, names[answer] or "") for prompt, answer in taught]
        memory = Memory(study(cases, {}, language, encoder), language, encoder, Settings())
        for text, answer in [*asked, *swapped_nouns(code, taught, asked), (gibberish(), None)]:
            candidates = [each for each, _ in memory.nearest(text) if not each.difference]
            answers = [each.cases[0].answer for each in candidates]
            if candidates:
                right = answers.index(names[answer]) if names.get(answer) in answers else -1
                examples.append((np.array([each.evidence for each in candidates]), right))
    return examples


def fit(examples: list[tuple[np.ndarray, int]]) -> dict[str, np.ndarray]:
    torch.manual_seed(0)
    rows = [torch.from_numpy(evidence) for evidence, _ in examples]
    mean, scale = torch.cat(rows).mean(0), torch.cat(rows).std(0)
    evidence = (torch.nn.utils.rnn.pad_sequence(rows, batch_first=True) - mean) / scale
    is_padding = (
        torch.arange(evidence.shape[1]) >= torch.tensor([len(row) for row in rows])[:, None]
    )
    targets = torch.tensor([right + 1 for _, right in examples])
    hidden = torch.nn.Linear(len(mean), HIDDEN_UNITS)
    output = torch.nn.Linear(HIDDEN_UNITS, 1, bias=False)
    direct = torch.nn.Linear(len(mean), 1)
    layers = torch.nn.ModuleList([hidden, output, direct])
    optimizer = torch.optim.Adam(layers.parameters(), lr=0.02, weight_decay=7e-3)
    for _ in range(600):
        log_odds = (output(hidden(evidence).tanh()) + direct(evidence))[..., 0]
        with_declining = torch.nn.functional.pad(log_odds.masked_fill(is_padding, -1e9), (1, 0))
        optimizer.zero_grad()
        torch.nn.functional.cross_entropy(with_declining, targets).backward()
        optimizer.step()
    weights = {
        "hidden": (hidden.weight / scale).T,
        "hidden_bias": hidden.bias - hidden.weight @ (mean / scale),
        "output": output.weight[0],
        "direct": direct.weight[0] / scale,
        "bias": direct.bias[0] - direct.weight[0] @ (mean / scale),
    }
    return {name: values.detach().double().numpy().round(4) for name, values in weights.items()}


if __name__ == "__main__":
    weights = fit(collect(Path(sys.argv[1])))
    target = ROOT / "components" / "rasa_rapport" / "memory" / WEIGHTS_FILE
    target.write_text(json.dumps({name: each.tolist() for name, each in weights.items()}) + "\n")

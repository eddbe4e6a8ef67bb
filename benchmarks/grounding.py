"""The grounder on public data, on invented grammars, and at size.

python benchmarks/grounding.py GROUNDING_FOLDER [public|grammars|size]...
"""

import json
import random
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parent.parent / "tests"))

import grammars
from rasa_rapport.grounding.corpus import Meaning
from rasa_rapport.grounding.training import train_lexicon
from rasa_rapport.grounding.words import Word

SEEDS = range(1000, 1040)  # none of them was used in development


def evaluate(*arguments):
    command = [Path(sys.executable).with_name("rapport"), "evaluate", "grounding", "--json"]
    start = time.perf_counter()
    report = json.loads(subprocess.check_output([*command, *arguments]))
    return {**report, "seconds": round(time.perf_counter() - start, 1)}


def public(folder):
    for name in ("crosswoz", "snips_unspaced"):
        gold = [
            "--test",
            folder / name / "dev.jsonl",
            "--gold-lexicon",
            folder / name / "lexicon.jsonl",
        ]
        for train, method in (
            ("train", "joint"),
            ("train_noisy", "joint"),
            ("train", "tfidf-length"),
            ("train", "tfidf"),
        ):
            scores = evaluate(
                "--train", folder / name / f"{train}.jsonl", "--method", method, *gold
            )
            print(name, train, method, scores, flush=True)
    rollins, brent = folder / "rollins", folder / "brent" / "train.jsonl"
    print(
        "rollins",
        evaluate("--train", rollins / "train.jsonl", "--gold-lexicon", rollins / "lexicon.jsonl"),
    )
    print("brent", evaluate("--train", brent, "--test", brent))


def invented(_):
    makers = {
        "the paper's": lambda seed: (
            grammars.PAPER_WORDS,
            list(grammars.paper_sentences(seed, 100)),
        ),
        "relabelled": lambda seed: grammars.relabelled_paper(seed, 600),
        "invented": lambda seed: grammars.invented_language(seed, 600),
    }
    for name, make in makers.items():
        exact = right = total = 0
        for words, sentences in map(make, SEEDS):
            gold = grammars.gold_words(words)
            learnt = {(each.meaning, each.text) for each in train_lexicon(sentences, "ia").words}
            exact, right, total = (
                exact + (learnt == gold),
                right + len(learnt & gold),
                total + len(gold),
            )
        print(f"{name}: all exact on {exact} of {len(SEEDS)} seeds; {right} of {total} words")


def size(_):
    with TemporaryDirectory() as scratch:
        for count in (3000, 30000):
            _, sentences = grammars.invented_language(0, count, values=100)
            rows = (
                {"text": e.text, "situation": [m._asdict() for m in e.situation]} for e in sentences
            )
            Path(scratch, "train.jsonl").write_text("\n".join(map(json.dumps, rows)))
            seconds = evaluate("--train", Path(scratch, "train.jsonl"))["seconds"]
            peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024
            print(f"{count} sentences: {seconds} s, at most {peak} MB")
    rng = random.Random(0)

    def word():
        return "".join(rng.choices("etaoinshrdlucmfwyp", k=rng.randint(4, 10)))

    names = [" ".join(word() for _ in range(rng.randint(1, 3))) for _ in range(50_000)]
    lexicon = train_lexicon([], "en", [Word(each, Meaning("item", each)) for each in names])
    lexicon.prepare()
    times = []
    for name in rng.sample(names, 1000):
        text = f"hello, do you have the {name} or some {word()} in stock for delivery tomorrow?"
        start = time.perf_counter()
        lexicon.extract(lexicon.split(text), 0.5)
        times.append(1000 * (time.perf_counter() - start))
    cuts = statistics.quantiles(times, n=20)
    print(f"extraction with 50,000 words: median {cuts[9]:.2f} ms, 95th percentile {cuts[18]:.2f}")


if __name__ == "__main__":
    parts = {"size": size, "public": public, "grammars": invented}
    for part in sys.argv[2:] or parts:
        parts[part](Path(sys.argv[1]))

"""`make bench`: the demo shop with Rapport, beside what its owner could use instead.

Trained peers are kept in the work folder, as they take most of the time. Delete it to start cold.
"""

import json
import random
import resource
import shutil
import statistics
import subprocess
import time
from argparse import ArgumentParser
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import requests
from measuring import helpers, megabytes, read, timed
from peers import CONFIGS, WITH_RETRIEVAL, make_bot

from rasa_rapport.memory.case import Case
from rasa_rapport.memory.material import study
from rasa_rapport.memory.memory import Memory
from rasa_rapport.memory.settings import Settings
from rasa_rapport.text.encoder import load_encoder
from rasa_rapport.text.encoder_files import default_encoder, prepare_encoder
from rasa_rapport.text.language import load_language

HERE = Path(__file__).parent
TURNS, SENDERS, CASES = 180, 20, 10_000
TRAINING, TURN = "`rasa train`, CPU s", "CPU for a REST turn, ms"
LOOKUP = f"Lookup in {CASES:,} cases, CPU ms"

Figures = dict[str, dict[str, list[float]]]  # by measure and by bot, one for each round


def train(name: str, folder: Path, cases: list[dict]) -> float:
    """With Rasa's cache and Rapport's empty, but for the downloaded encoder."""
    shutil.rmtree(folder, ignore_errors=True)
    make_bot(name, folder, cases)
    encoder = prepare_encoder(default_encoder("en"))
    shutil.copytree(encoder, folder / "cache" / "rapport" / encoder.name)
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    helpers.run(folder, "rasa", "train", XDG_CACHE_HOME=str(folder / "cache"))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    (folder / "seconds").write_text(str(seconds := sum(after[:2]) - sum(before[:2])))
    return seconds


def conversations(examples: list[dict], questions: list[dict], seed: int) -> list[list[str]]:
    """Each has a question for the memory, a feeling, and last a task, which may open a form."""
    rng, rows = random.Random(seed), read(HERE / "data/emotion/shop_test.jsonl")
    kinds = [
        [each["prompt"] for each in questions if each["answer"]],
        [each["prompt"] for each in rows if each["kind"] == "feeling"],
        [each["text"] for each in examples if each["intent"] != "out_of_scope"],
    ]
    drawn = (rng.sample(texts, TURNS // 3) for texts in kinds)
    return [list(each) for each in zip(*drawn, strict=True)]


def converse(url: str, texts: list[str]) -> None:
    chat = helpers.Chat(url)
    for text in texts:
        chat.send(text)


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def serve(folder: Path, examples: list[dict], questions: list[dict], seed: int, is_last: bool):
    """Yields each measure with its figure."""
    with helpers.rasa_server(folder) as url:
        bot = psutil.Process(url.process.pid)
        helpers.Chat(url).send("hello")
        yield "Start to first reply, s", time.time() - bot.create_time()
        for texts in conversations(examples, questions, -1)[:10]:  # TensorFlow traces at first
            converse(url, texts)
        before = cpu_seconds(bot)
        for texts in conversations(examples, questions, seed):
            converse(url, texts)
        yield TURN, 1000 * (cpu_seconds(bot) - before) / TURNS
        with ThreadPoolExecutor(SENDERS) as pool:
            talks = [
                each for n in (10, 20) for each in conversations(examples, questions, seed + n)
            ]
            seconds = timed(lambda: list(pool.map(converse, [url] * len(talks), talks)))
        yield f"Turns a second, {SENDERS} senders", 2 * TURNS / seconds
        yield "Resident memory, MB", megabytes(bot.pid)
        if is_last and folder.name != "floor":
            yield from understanding(url, examples, questions, has_memory=folder.name != "DIET")
        if folder.name == "Rapport" or (is_last and folder.name in WITH_RETRIEVAL):
            yield from new_answer(url, folder, seed)


def understanding(url: str, examples: list[dict], questions: list[dict], has_memory: bool):
    right = found = wanted = matched = 0
    for example in examples:
        parsed = requests.post(f"{url}/model/parse", json={"text": example["text"]}).json()
        right += (
            parsed["intent"]["name"].replace("nlu_fallback", "out_of_scope") == example["intent"]
        )
        said, gold = (
            {(each["entity"], str(each["value"]).lower()) for each in holder["entities"]}
            for holder in (parsed, example)
        )
        found, wanted, matched = found + len(said), wanted + len(gold), matched + len(said & gold)
    yield "Held-out intents right, %", 100 * right / len(examples)
    yield "Held-out entities, F1 %", 200 * matched / (found + wanted)
    if has_memory:
        answers = {each["answer"] for each in questions}
        heard = [(helpers.Chat(url).say(each["prompt"])[:1], each["answer"]) for each in questions]
        correct = sum(said == [answer] for said, answer in heard)
        given = sum(bool(said) and said[0] in answers for said, _ in heard)
        yield "Taught questions answered rightly, %", 100 * correct / sum(bool(a) for _, a in heard)
        yield "Answers given that are right, %", 100 * correct / max(given, 1)


def new_answer(url: str, folder: Path, seed: int):
    """Rapport is taught. A peer loads its model again, as it must after retraining."""
    question, answer = f"Do you engrave {seed} initials?", f"We do, since {time.time()}."

    def change() -> None:
        if folder.name == "Rapport":
            helpers.run(folder, "rapport", "teach", question, answer)
            helpers.eventually(lambda: helpers.Chat(url).say(question) == [answer])
        else:
            model = {"model_file": str(next(folder.glob("models/*")))}
            requests.put(f"{url}/model", json=model).raise_for_status()

    with ThreadPoolExecutor(1) as pool:
        changing, turns = pool.submit(timed, change), []
        while not changing.done():
            turns.append(timed(helpers.Chat(url).send, "hello"))
    yield "A new answer is live, s (peers: after retraining)", changing.result()
    yield "Longest turn meanwhile, s", max(turns)


def lookups(
    cases: list[dict], questions: list[str], rounds: int, work: Path
) -> dict[str, list[float]]:
    language, encoder = (
        load_language("en"),
        load_encoder(prepare_encoder(default_encoder("en")), "en"),
    )
    material = study(
        [Case(each["prompt"], each["answer"]) for each in cases], {}, language, encoder
    )
    memory, ours = Memory(material, language, encoder, Settings()), []
    for some in (questions[n::rounds] for n in range(rounds)):
        start = time.process_time()
        for question in some:
            memory.recall(question)
        ours.append(1000 * (time.process_time() - start) / len(some))
    for name, content in (("cases", cases), ("questions", questions)):
        (work / f"{name}.json").write_text(json.dumps(content))
    peer = [helpers.ROOT / ".venv/chatterbot/bin/python", HERE / "chatterbot_peer.py"]
    output = subprocess.check_output([*peer, "cases.json", "questions.json", str(rounds)], cwd=work)
    return {"Rapport": ours, "ChatterBot": [1000 * each for each in json.loads(output)]}


def spread(values: list[float], digits: int = 3) -> str:
    low, middle, high = (
        f"{float(f'{f(values):.{digits}g}'):g}" for f in (min, statistics.median, max)
    )
    return middle if low == high else f"{middle} ({low}–{high})"


def report(figures: Figures) -> None:
    names = [*CONFIGS, "ChatterBot"]
    print("| Median (range) |", " | ".join(names), "| Rapport ÷ stock or ChatterBot |")
    print("|---" * (len(names) + 2) + "|")
    for measure, by_bot in figures.items():
        cells = [spread(by_bot[name]) if name in by_bot else "" for name in names]
        rival = by_bot.get("stock") or by_bot.get("ChatterBot") or []
        ratios = [ours / theirs for ours in by_bot["Rapport"] for theirs in rival if theirs]
        print(f"| {measure} |", " | ".join(cells), f"| {spread(ratios, 2) if ratios else ''} |")
    if pairs := list(
        zip(figures[TURN].get("DIET+Rapport", ()), figures[TURN].get("DIET", ()), strict=False)
    ):
        print(
            f"\nRapport adds {spread([a - b for a, b in pairs])} ms to a DIET and TED bot's turn."
        )


def inputs(data: Path | None) -> tuple[list[dict], list[dict], list[dict], list[str]]:
    """Cases for the bots and questions on them, and then the same for the large lookup."""
    small = data / "recall/chitchat_en" if data else HERE / "data/measure/helpdesk_en"
    if data:
        many = read(data / "recall/clinc/train_full.jsonl")
        asked = read(data / "recall/clinc/dev.jsonl")
    else:
        corpus = helpers.ROOT / "components/rasa_rapport/emotion/starter/en/corpus"
        many = [row for file in sorted(corpus.iterdir()) for row in read(file) if row.get("answer")]
        asked = read(HERE / "data/emotion/shop_test.jsonl")
    rng = random.Random(0)
    questions = [row["prompt"] for row in rng.sample(asked, min(len(asked), 300))]
    return (
        read(small / "train.jsonl"),
        read(small / "dev.jsonl"),
        rng.sample(many, CASES),
        questions,
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="a folder with recall/, as the docs describe")
    parser.add_argument("--work", type=Path, default=Path("results/bench"))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--bots", nargs="+", default=list(CONFIGS), choices=list(CONFIGS))
    options = parser.parse_args()
    work = (options.work / ("data" if options.data else "demo")).resolve()
    work.mkdir(parents=True, exist_ok=True)
    cases, questions, *large = inputs(options.data)
    figures: Figures = defaultdict(lambda: defaultdict(list))
    for name in set(options.bots) - {"Rapport"}:
        if not (work / name / "seconds").exists():
            print(f"Training {name}.", flush=True)
            train(name, work / name, cases)
        figures[TRAINING][name].append(float((work / name / "seconds").read_text()))
    examples = read(HERE / "data/shop_messages.jsonl")
    for number in range(1, options.rounds + 1):
        print(f"Round {number} of {options.rounds}.", flush=True)
        figures[TRAINING]["Rapport"].append(train("Rapport", work / "Rapport", cases))
        for name in options.bots:
            for measure, figure in serve(
                work / name, examples, questions, number, number == options.rounds
            ):
                figures[measure][name].append(figure)
    if len(options.bots) == len(CONFIGS):
        figures[LOOKUP] = lookups(*large, options.rounds, work)
    (work / "figures.json").write_text(json.dumps(figures))
    report(figures)


if __name__ == "__main__":
    main()

"""The ECM paper's experiment: three models on one corpus, and a plot of the internal memory.

python benchmarks/emotion_paper.py EMOTION_FOLDER/dailydialog docs/internal_memory.png
"""

import sys
import time
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
import torch
from matplotlib.figure import Figure
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from rasa_rapport.emotion import EMOTIONS, MECHANISMS, beam
from rasa_rapport.emotion.scores import reply_scores
from rasa_rapport.emotion.speaker_training import Recipe, train_speaker
from rasa_rapport.emotion.states import States
from rasa_rapport.formats.emotion_files import read_examples
from rasa_rapport.text.encoder import load_encoder
from rasa_rapport.text.encoder_files import default_encoder, prepare_encoder

VARIANTS = {"ECM": (), "embedding only": ("internal", "external"), "seq2seq": MECHANISMS}


def train_judge(exchanges):
    """It shares nothing with the models but the training replies and their labels."""
    words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, token_pattern=r"\w+|[!?]")
    judge = make_pipeline(words, LogisticRegression(class_weight="balanced", solver="liblinear"))
    return judge.fit([each.answer for each in exchanges], [each.emotion for each in exchanges])


def report(name, speaker, prompts, judge):
    replies = {each: speaker.likeliest(prompts, [each] * len(prompts)) for each in EMOTIONS}
    texts = {each: [reply.text for reply in replies[each]] for each in EMOTIONS}
    right = {each: np.mean(judge.predict(texts[each]) == each) for each in EMOTIONS}
    distinct = reply_scores([text for each in texts.values() for text in each])["distinct_2"]
    accuracy = np.mean(list(right.values()))
    print(f"{name}: emotion accuracy {accuracy:.3f}, distinct-2 {distinct:.4f}")
    print("  ", ", ".join(f"{each} {share:.2f}" for each, share in right.items()), flush=True)
    return replies


def plot(replies, file):
    figure = Figure(figsize=(6, 3.4), dpi=110, tight_layout=True)
    axes = figure.subplots()
    places = np.linspace(0, 1, 21)
    for emotion, its in replies.items():
        curves = [
            np.interp(places, np.linspace(0, 1, len(each.memory) + 1), [1, *each.memory])
            for each in its
        ]
        axes.plot(100 * places, np.mean(curves, axis=0), label=emotion)
    axes.set(xlabel="Share of the reply written (%)", ylabel="Mean norm of the internal memory")
    axes.legend(frameon=False)
    figure.savefig(file)


def main(folder, plot_file):
    torch.set_num_threads(1)
    train, dev = (read_examples([folder / f"{name}.jsonl"]) for name in ("train", "dev"))
    train = [replace(each, occasion="remark") for each in train]  # nothing is checked for fit
    states = States(load_encoder(prepare_encoder(default_encoder("en")), "en"))
    states.read(each.prompt for each in train)
    prompts, judge = states.read(each.prompt for each in dev), train_judge(train)
    for name, without in VARIANTS.items():
        start = time.monotonic()
        speaker = train_speaker([(train, 1)], states, Recipe(without=without))
        minutes = (time.monotonic() - start) / 60
        print(f"{name}: {minutes:.1f} minutes, perplexity {speaker.perplexity(dev, states):.1f}")
        replies = report(name, speaker, prompts, judge)
        if not without:
            plot(replies, plot_file)
            with patch.object(beam, "_EXPRESSION", 0):
                report("ECM, with no bonus for an emotion word", speaker, prompts, judge)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

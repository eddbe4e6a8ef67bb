"""How well the inbox groups wordings: `python benchmarks/inbox.py RECALL/chitchat_en`."""

import sys
import time
from collections import Counter
from pathlib import Path

from measuring import read

from rasa_rapport.inbox.entry import Entry
from rasa_rapport.inbox.grouping import as_text, group_entries, marks_of
from rasa_rapport.text.encoder import MEANING, load_encoder
from rasa_rapport.text.encoder_files import default_encoder, prepare_encoder
from rasa_rapport.text.lexicon import load_lexicon


def measure_grouping(rows):
    """Wordings with the same answer belong together."""
    encoder, lexicon = (
        load_encoder(prepare_encoder(default_encoder("en")), "en"),
        load_lexicon("en"),
    )
    answers = {row["prompt"]: row["answer"] for row in rows}
    meanings = encoder.embed_all(list(answers))[:, MEANING]
    entries = [
        Entry(text, "", str(n), n, as_text(meaning), " ".join(marks_of(text, lexicon)))
        for n, (text, meaning) in enumerate(zip(answers, meanings, strict=True))
    ]
    start = time.perf_counter()
    groups = [Counter(answers[e.text] for e in members) for _, members in group_entries(entries)]
    seconds = time.perf_counter() - start
    pure = sum(max(group.values()) for group in groups) / len(entries)
    print(
        f"{len(entries)} wordings of {len(set(answers.values()))} questions: {len(groups)} groups"
    )
    print(f"in a group whose commonest question is theirs: {pure:.3f}; {seconds:.2f} s")


if __name__ == "__main__":
    measure_grouping(read(Path(sys.argv[1], "train.jsonl")))

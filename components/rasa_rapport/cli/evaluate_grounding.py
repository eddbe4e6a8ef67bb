"""`rapport evaluate grounding`: learn a lexicon as the bot would, and try it on test rows."""

import json
from argparse import Namespace
from dataclasses import replace
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from rasa_rapport.errors import DataError, located
from rasa_rapport.formats.folders import named_files
from rasa_rapport.formats.jsonl import (
    number_field,
    object_list,
    read_rows,
    string_field,
    text_field,
)
from rasa_rapport.formats.situations import meaning_of, read_examples
from rasa_rapport.grounding import DEFAULT_THRESHOLD
from rasa_rapport.grounding.baseline import tf_idf_words
from rasa_rapport.grounding.fillers import Fillers
from rasa_rapport.grounding.lexicon import Lexicon
from rasa_rapport.grounding.scores import f1, lexicon_scores
from rasa_rapport.grounding.training import train_lexicon

Row = dict[str, Any]


def evaluate(options: Namespace) -> tuple[list[Row], dict[str, float]]:
    rows = list(read_rows(options.test)) if options.test else []
    lexicon = _lexicon(options)
    if options.lexicon:
        listed = (
            {**word.meaning._asdict(), "word": word.text, "confidence": word.confidence}
            for word in sorted(lexicon.words, key=lambda each: -each.confidence)
        )
        lines = (json.dumps(each, ensure_ascii=False) + "\n" for each in listed)
        options.lexicon.write_text("".join(lines), encoding="utf-8")
    scores = _against_gold_words(lexicon, options.gold_lexicon) if options.gold_lexicon else {}
    predictions: list[Row] = []
    found: dict[str, set[Any]] = {"span_f1": set(), "word_token_f1": set()}
    gold: dict[str, set[Any]] = {}
    for place, row in rows:
        with located(place):
            text = string_field(row, "text")
            findings = lexicon.extract(lexicon.split(text), DEFAULT_THRESHOLD)
            entities = [
                {**e.word.meaning._asdict(), "start": e.start, "end": e.end} for e in findings
            ]
            predictions.append({"entities": entities})
            found["span_f1"] |= {(place, e.word.meaning, e.start, e.end) for e in findings}
            if "gold" in row:
                gold.setdefault("span_f1", set()).update(
                    (
                        place,
                        meaning_of(each),
                        *(number_field(each, n, len(text)) for n in ("start", "end")),
                    )
                    for each in object_list(row, "gold")
                )
            if not lexicon.values:  # with no situations there is only the segmentation to show
                atoms = lexicon.split(text)
                spans = [atoms.span(*each) for each in lexicon.fillers.segment(atoms.keys)]
                predictions[-1]["words"] = [text[start:end] for start, end in spans]
                found["word_token_f1"] |= {(place, span) for span in spans}
                if "words" in row:
                    spans = list(pairwise(accumulate(map(len, row["words"]), initial=0)))
                    gold.setdefault("word_token_f1", set()).update((place, e) for e in spans)
    return predictions, scores | {name: f1(found[name], each) for name, each in gold.items()}


def _lexicon(options: Namespace) -> Lexicon:
    examples = read_examples(named_files(options.train))
    if not examples:
        raise DataError(f"{options.train} has no sentences.")
    if options.method == "joint":
        return train_lexicon(examples, options.language)
    words = tf_idf_words(examples, times_length=options.method == "tfidf-length")
    # The paper weighs no context, so each of its words fires wherever it stands.
    words = [replace(each, confidence=0.5 + each.confidence / 2) for each in words]
    return Lexicon(options.language, True, words, [e.meaning for e in words], Fillers({}))


def _against_gold_words(lexicon: Lexicon, path: Path) -> dict[str, float]:
    gold = set()
    for place, row in read_rows(path):
        with located(place):
            gold.add((meaning_of(row), text_field(row, "word")))
    return lexicon_scores(lexicon.words, gold)

"""EP category accuracy on Universal Dependencies files.

    python benchmarks/categories.py en:en_ewt-dev.conllu es:es_gsd-dev.conllu

The tagger reads each sentence's raw text. A gold word counts as right when the token that holds
its first character has its category. Punctuation and conjunctions are not scored.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from rasa_rapport.structure.ep import tag_words
from rasa_rapport.text.language import load_language

GOLD = {"VERB": "V", "AUX": "V", "NOUN": "S", "PROPN": "S", "ADJ": "A", "ADV": "A"}


def gold_sentences(path: Path) -> Iterator[tuple[str, dict[int, str]]]:
    """Each sentence's text, and its words' categories by offset."""
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        lines = block.splitlines()
        text = next(line for line in lines if line.startswith("# text = "))[len("# text = ") :]
        categories, offset, word_end, last_part = {}, 0, 0, 0
        for row in (line.split("\t") for line in lines if not line.startswith("#")):
            number, form, tag, features = row[0], row[1], row[3], row[5]
            if "." in number:
                continue
            if "-" in number or int(number) > last_part:
                offset = text.index(form, word_end)
                word_end = offset + len(form)
            if "-" in number:  # a contraction: its parts follow
                last_part = int(number.partition("-")[2])
                continue
            if offset < word_end and tag not in ("PUNCT", "CCONJ", "SCONJ"):
                is_personal = tag == "PRON" and "PronType=Prs" in features
                categories[offset] = "S" if is_personal else GOLD.get(tag, "O")
            offset += len(form)
        yield text, categories


def accuracy(code: str, path: Path) -> float:
    language = load_language(code)
    right = total = 0
    for text, gold in gold_sentences(path):
        tagged = tag_words(language.parse(text), language.lexicon)
        found = {
            word.start + step: word.category for word in tagged for step in range(len(word.text))
        }
        right += sum(found.get(offset) == category for offset, category in gold.items())
        total += len(gold)
    return right / total


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        code, _, file = argument.partition(":")
        print(f"{Path(file).name}: {accuracy(code, Path(file)):.3f}")

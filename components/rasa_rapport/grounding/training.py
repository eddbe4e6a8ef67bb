"""From sentences with situations to a lexicon, and how a model archive keeps that."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from pathlib import Path

from rasa_rapport.errors import check_format
from rasa_rapport.grounding.atoms import words_run_together
from rasa_rapport.grounding.corpus import Corpus, Example, Meaning
from rasa_rapport.grounding.fillers import Fillers
from rasa_rapport.grounding.learning import Learner
from rasa_rapport.grounding.lexicon import PRIOR, Lexicon, Overlay
from rasa_rapport.grounding.vocabulary import load_vocabulary
from rasa_rapport.grounding.words import Word, key_of
from rasa_rapport.loglinear import Question, Weights, fit, yes_or_no

FORMAT_VERSION = 1
LEXICON_FILE = "lexicon.json"

_TRUST_PENALTY = 1.0


def train_lexicon(
    examples: Sequence[Example],
    language: str,
    given: Sequence[Word] = (),
    annotated: Sequence[Example] = (),
) -> Lexicon:
    """`given` words are known beforehand. `annotated` sentences name all of their values."""
    examples = _with_one_spelling(examples, given)
    runs_together = words_run_together([each.text for each in examples])
    corpus = Corpus(examples, runs_together)
    learnt, fillers = Learner(corpus, load_vocabulary(language), given).learn()
    given_keys = {key_of(each.text, runs_together) for each in given}
    words = [*given, *(e for e in learnt if key_of(e.text, runs_together) not in given_keys)]
    values = sorted({*corpus.rows, *(each.meaning for each in given)})
    counts = {corpus.decode(word): round(count, 1) for word, count in fillers.counts.items()}
    lexicon = Lexicon(language, runs_together, words, values, Fillers(counts))
    said = {key for each in annotated for key in lexicon.split(each.text).keys}
    lexicon.plain_words = frozenset(() if runs_together else said - lexicon.index.atoms)
    asked = list(_questions([*dict.fromkeys(examples), *annotated], lexicon))
    trust = fit(asked, lexicon.trust, _TRUST_PENALTY, held=[PRIOR])
    lexicon.trust = Weights({name: round(w, 2) for name, w in trust.items() if abs(w) >= 0.02})
    return lexicon


def _with_one_spelling(examples: Sequence[Example], given: Sequence[Word]) -> list[Example]:
    """Of values that differ only in case: the NLU data's, or else the commonest."""
    counts = Counter(meaning for each in examples for meaning in sorted(each.situation))
    ranked = [*(each.meaning for each in given), *(each for each, _ in counts.most_common())]
    spellings = {tuple(map(str.casefold, meaning)): meaning for meaning in reversed(ranked)}
    return [
        Example(
            each.text, frozenset(spellings[tuple(map(str.casefold, m))] for m in each.situation)
        )
        for each in examples
    ]


def _questions(examples: Sequence[Example], lexicon: Lexicon) -> Iterator[Question]:
    """For each place where a word stands, other than inside a right one: did it mean its value?"""
    for example in examples:
        matches = list(lexicon.matches(lexicon.split(example.text), Overlay()))
        right = {(e.start, e.stop) for e in matches if e.word.meaning in example.situation}
        for start, stop, word, features in matches:
            if not any(a <= start and stop <= b and b - a > stop - start for a, b in right):
                yield yes_or_no(features, word.meaning in example.situation)


def save_lexicon(lexicon: Lexicon, folder: Path) -> None:
    stored = {
        "format": FORMAT_VERSION,
        "language": lexicon.language,
        "runs_together": lexicon.runs_together,
        "words": list(map(astuple, lexicon.words)),
        "values": lexicon.values,
        "fillers": list(lexicon.fillers.counts.items()),
        "plain_words": sorted(lexicon.plain_words),
        "trust": lexicon.trust,
    }
    (folder / LEXICON_FILE).write_text(json.dumps(stored))


def load_lexicon(content: bytes) -> Lexicon:
    stored = json.loads(content)
    check_format("lexicon", stored["format"], FORMAT_VERSION)
    return Lexicon(
        stored["language"],
        stored["runs_together"],
        [Word(text, Meaning(*meaning), *rest) for text, meaning, *rest in stored["words"]],
        [Meaning(*each) for each in stored["values"]],
        Fillers({tuple(keys): count for keys, count in stored["fillers"]}),
        frozenset(stored["plain_words"]),
        Weights(stored["trust"]),
    )

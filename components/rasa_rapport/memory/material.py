"""Cases made ready for the memory: parsed and encoded once, and stored as JSON and arrays."""

import json
import os
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rasa_rapport.batches import batches
from rasa_rapport.memory.adaptation import Frame, find_frame
from rasa_rapport.memory.case import Case, names_response
from rasa_rapport.memory.context import with_contexts_settled
from rasa_rapport.memory.index import spelling_signatures
from rasa_rapport.memory.sentence import Sentence, read_sentence
from rasa_rapport.memory.trained import CASES_FILE, load_cases, save_cases
from rasa_rapport.structure.ep import stream, tag_words
from rasa_rapport.text.encoder import MEANING, Encoder
from rasa_rapport.text.language import Language
from rasa_rapport.text.vectors import Packed, pack
from rasa_rapport.text.words import words

_TEXTS_FILE, _VECTORS_FILE = "texts.json", "vectors.npz"
_TEXTS_A_TASK = 256
_ANSWER_OPENING = 200  # characters, which tell what an answer is about


@dataclass(frozen=True)
class Material:
    cases: list[Case]
    frames: dict[int, Frame]  # by the case's position
    intents: dict[str, str]  # the bot's own NLU examples, which compete with the cases
    prompts: list[Sentence]  # of the cases and the examples, each text once
    prompt_views: Packed
    prompt_spellings: NDArray[np.uint8]
    answer_eps: dict[str, str]
    answer_meanings: Packed  # in the order of `answer_eps`

    def save(self, folder: Path) -> None:
        save_cases(self.cases, folder)
        texts = {
            "frames": [(position, *astuple(frame)) for position, frame in self.frames.items()],
            "intents": self.intents,
            "prompts": [(each.text, each.ep, each.names) for each in self.prompts],
            "answer_eps": self.answer_eps,
        }
        (folder / _TEXTS_FILE).write_text(json.dumps(texts))
        np.savez(
            folder / _VECTORS_FILE,
            views=self.prompt_views,
            spellings=self.prompt_spellings,
            answers=self.answer_meanings,
        )

    @classmethod
    def load(cls, folder: Path) -> "Material":
        texts = json.loads((folder / _TEXTS_FILE).read_text())
        cases = load_cases((folder / CASES_FILE).read_bytes())
        # Each text is then held once, however often the files have it.
        same = {text: text for case in cases for text in (case.prompt, case.answer)}
        with np.load(folder / _VECTORS_FILE) as arrays:
            views, answers = (
                each if each.dtype == np.int8 else pack(each)  # format 1 has floats
                for each in (arrays["views"], arrays["answers"])
            )
            return cls(
                cases=cases,
                frames={position: Frame(*fields) for position, *fields in texts["frames"]},
                intents=texts["intents"],
                prompts=[
                    Sentence(same.get(text, text), sys.intern(ep), tuple(names))
                    for text, ep, names in texts["prompts"]
                ],
                prompt_views=views,
                prompt_spellings=arrays["spellings"],
                answer_eps={same[text]: sys.intern(ep) for text, ep in texts["answer_eps"].items()},
                answer_meanings=answers,
            )


def study(
    cases: Sequence[Case],
    intents: Mapping[str, str],
    language: Language,
    encoder: Encoder,
    threads: int | None = None,
) -> Material:
    """Analyse the cases, and the NLU examples that `intents` maps to their intents."""
    prompt_texts = list(dict.fromkeys([*(case.prompt for case in cases), *intents]))
    answer_texts = list(dict.fromkeys(case.answer for case in cases))
    cases = with_contexts_settled(cases, language)
    texts = [*prompt_texts, *(text[:_ANSWER_OPENING] for text in answer_texts)]
    views = np.empty((len(texts), 2, encoder.width), np.int8)

    def encode(rows: list[int]) -> None:
        views[rows] = pack(encoder.embed_all([texts[row] for row in rows]))

    # Texts of a like length fill the encoder's batches. It runs beside spaCy, without the GIL.
    by_length = sorted(range(len(texts)), key=lambda row: len(texts[row]))
    with ThreadPoolExecutor(threads or os.cpu_count()) as pool:
        parsed = pool.submit(_parse, prompt_texts, answer_texts, language)
        list(pool.map(encode, batches(by_length, _TEXTS_A_TASK)))
    prompts, answer_eps = parsed.result()
    return Material(
        cases=cases,
        frames=_frames(cases, language),
        intents=dict(intents),
        prompts=prompts,
        prompt_views=views[: len(prompts)],
        prompt_spellings=spelling_signatures(prompt_texts),
        answer_eps=answer_eps,
        answer_meanings=views[len(prompts) :, MEANING],
    )


def _parse(
    prompts: list[str], answers: list[str], language: Language
) -> tuple[list[Sentence], dict[str, str]]:
    return [read_sentence(doc, language) for doc in language.parse_all(prompts)], {
        text: "" if names_response(text) else stream(tag_words(doc, language.lexicon))
        for text, doc in zip(answers, language.parse_all(answers), strict=True)
    }


def _frames(cases: Sequence[Case], language: Language) -> dict[int, Frame]:
    # A frame's topic is in both texts, and most cases can be passed over without a parse.
    asking = {
        position: case
        for position, case in enumerate(cases)
        if case.answer.endswith("?") and not case.after and "?" not in case.prompt
        if not set(words(case.prompt)).isdisjoint(words(case.answer))
    }
    prompts = language.parse_all([case.prompt for case in asking.values()])
    answers = language.parse_all([case.answer for case in asking.values()])
    found = (find_frame(*pair, language) for pair in zip(prompts, answers, strict=True))
    return {position: frame for position, frame in zip(asking, found, strict=True) if frame}

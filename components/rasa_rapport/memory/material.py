"""Cases made ready for the memory: parsed and encoded once, and stored as JSON and arrays."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rasa_rapport.memory.adaptation import Frame, find_frame
from rasa_rapport.memory.case import Case, names_response
from rasa_rapport.memory.context import with_contexts_settled
from rasa_rapport.memory.index import spelling_signatures
from rasa_rapport.memory.sentence import Sentence, read_sentence
from rasa_rapport.memory.trained import CASES_FILE, load_cases, save_cases
from rasa_rapport.structure.ep import stream, tag_words
from rasa_rapport.text.encoder import MEANING, Encoder, Floats
from rasa_rapport.text.language import Language

_TEXTS_FILE, _VECTORS_FILE = "texts.json", "vectors.npz"


@dataclass(frozen=True)
class Material:
    cases: list[Case]
    frames: dict[int, Frame]  # by the case's position
    intents: dict[str, str]  # the bot's own NLU examples, which compete with the cases
    prompts: list[Sentence]  # of the cases and the examples, each text once
    prompt_views: Floats
    prompt_spellings: NDArray[np.uint8]
    answer_eps: dict[str, str]
    answer_meanings: Floats  # in the order of `answer_eps`

    def save(self, folder: Path) -> None:
        save_cases(self.cases, folder)
        texts = {
            "frames": [(position, *astuple(frame)) for position, frame in self.frames.items()],
            "intents": self.intents,
            "prompts": [astuple(prompt) for prompt in self.prompts],
            "answer_eps": self.answer_eps,
        }
        (folder / _TEXTS_FILE).write_text(json.dumps(texts))
        np.savez(
            folder / _VECTORS_FILE,
            views=self.prompt_views.astype(np.float16),
            spellings=self.prompt_spellings,
            answers=self.answer_meanings.astype(np.float16),
        )

    @classmethod
    def load(cls, folder: Path) -> "Material":
        texts = json.loads((folder / _TEXTS_FILE).read_text())
        with np.load(folder / _VECTORS_FILE) as arrays:
            return cls(
                cases=load_cases((folder / CASES_FILE).read_bytes()),
                frames={position: Frame(*fields) for position, *fields in texts["frames"]},
                intents=texts["intents"],
                prompts=[Sentence(text, ep, tuple(names)) for text, ep, names in texts["prompts"]],
                prompt_views=arrays["views"],
                prompt_spellings=arrays["spellings"],
                answer_eps=texts["answer_eps"],
                answer_meanings=arrays["answers"],
            )


def study(
    cases: Sequence[Case], intents: Mapping[str, str], language: Language, encoder: Encoder
) -> Material:
    """Analyse the cases, and the NLU examples that `intents` maps to their intents."""
    prompt_texts = list(dict.fromkeys([*(case.prompt for case in cases), *intents]))
    answer_texts = list(dict.fromkeys(case.answer for case in cases))
    prompts = [read_sentence(doc, language) for doc in language.nlp.pipe(prompt_texts)]
    answer_eps = {
        doc.text: "" if names_response(doc.text) else stream(tag_words(doc, language.lexicon))
        for doc in language.nlp.pipe(answer_texts)
    }
    cases = with_contexts_settled(cases, language)
    return Material(
        cases=cases,
        frames=_frames(cases, language),
        intents=dict(intents),
        prompts=prompts,
        prompt_views=encoder.embed_all(prompt_texts),
        prompt_spellings=spelling_signatures(prompt_texts),
        answer_eps=answer_eps,
        answer_meanings=encoder.embed_all(answer_texts)[:, MEANING],
    )


def _frames(cases: Sequence[Case], language: Language) -> dict[int, Frame]:
    found = {
        position: find_frame(language.parse(case.prompt), language.parse(case.answer), language)
        for position, case in enumerate(cases)
        if case.answer.endswith("?") and not case.after
    }
    return {position: frame for position, frame in found.items() if frame}

"""A lesson's study: its parse and vectors as bytes, so that only one process works them out."""

import json
import sys
from collections.abc import Sequence
from dataclasses import astuple

import numpy as np

from rasa_rapport.digests import digest
from rasa_rapport.memory.adaptation import Frame
from rasa_rapport.memory.case import Case
from rasa_rapport.memory.index import SIGNATURE_BYTES
from rasa_rapport.memory.lesson import Lesson
from rasa_rapport.memory.material import Material, study
from rasa_rapport.memory.sentence import Sentence
from rasa_rapport.text.encoder import Encoder
from rasa_rapport.text.language import Language

# Raise it when a text's EP, frame or vectors change. Older studies are then made again.
_VERSION = 1
_STAMP_LENGTH = 16


class Student:
    """A study is a stamp, the prompt's vectors and spelling, each answer's vector, and JSON."""

    def __init__(self, language: Language, encoder: Encoder) -> None:
        self._language, self._encoder = language, encoder
        spacy_model = "{lang}_{name} {version}".format(**language.nlp.meta)
        self._method = f"{_VERSION} {spacy_model} {encoder.identity}"

    def is_current(self, lesson: Lesson, stored: bytes) -> bool:
        """Whether the study is of these very texts, by these models."""
        return stored.startswith(self._stamp(lesson))

    def study(self, lessons: Sequence[Lesson], threads: int | None = None) -> list[bytes]:
        cases = [case for lesson in lessons for case in lesson.as_cases()]
        material = study(cases, {}, self._language, self._encoder, threads)
        rows = {prompt.text: row for row, prompt in enumerate(material.prompts)}
        meanings = dict(zip(material.answer_eps, material.answer_meanings, strict=True))
        frames = (material.frames.get(position) for position in range(len(cases)))
        studies = []
        for lesson in lessons:
            parts = [self._stamp(lesson)]
            if answers := [each.text for each in lesson.answers]:
                row = rows[lesson.prompt]
                vectors = material.prompt_views[row], material.prompt_spellings[row]
                parts += [
                    each.tobytes() for each in (*vectors, *map(meanings.__getitem__, answers))
                ]
                of_answers = [
                    (material.answer_eps[answer], frame and astuple(frame))
                    for answer, frame in zip(answers, frames, strict=False)
                ]
                prompt = material.prompts[row]
                parts.append(json.dumps([prompt.ep, prompt.names, of_answers]).encode())
            studies.append(b"".join(parts))
        return studies

    def material(self, lessons: Sequence[Lesson], studies: Sequence[bytes]) -> Material:
        width = self._encoder.width
        spelling_start = _STAMP_LENGTH + 2 * width
        answers_start = spelling_start + SIGNATURE_BYTES
        cases: list[Case] = []
        frames, prompts, answer_eps, meanings = {}, [], {}, {}
        views, spellings = bytearray(), bytearray()
        for lesson, stored in zip(lessons, studies, strict=True):
            if not lesson.answers:
                continue
            starts = range(answers_start, len(stored), width)
            ep, names, of_answers = json.loads(stored[starts[len(lesson.answers)] :].decode())
            prompts.append(Sentence(lesson.prompt, sys.intern(ep), tuple(map(sys.intern, names))))
            views += stored[_STAMP_LENGTH:spelling_start]
            spellings += stored[spelling_start:answers_start]
            for case, start, (ep, frame) in zip(
                lesson.as_cases(), starts, of_answers, strict=False
            ):
                if frame:
                    frames[len(cases)] = Frame(*frame)
                cases.append(case)
                answer_eps[case.answer] = sys.intern(ep)
                meanings[case.answer] = stored[start : start + width]
        return Material(
            cases=cases,
            frames=frames,
            intents={},
            prompts=prompts,
            prompt_views=np.frombuffer(views, np.int8).reshape(-1, 2, width),
            prompt_spellings=np.frombuffer(spellings, np.uint8).reshape(-1, SIGNATURE_BYTES),
            answer_eps=answer_eps,
            answer_meanings=np.frombuffer(b"".join(meanings.values()), np.int8).reshape(-1, width),
        )

    def _stamp(self, lesson: Lesson) -> bytes:
        texts = [self._method, lesson.prompt, lesson.after, *(e.text for e in lesson.answers)]
        return digest("\0".join(texts), _STAMP_LENGTH).encode()

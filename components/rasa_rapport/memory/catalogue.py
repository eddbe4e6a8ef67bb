"""Everything that the memory holds, by prompt, and which of it applies at a given turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

import numpy as np

from rasa_rapport.memory.adaptation import Frame
from rasa_rapport.memory.case import Case
from rasa_rapport.memory.context import PreviousTurn
from rasa_rapport.memory.er_memory import ERMemory
from rasa_rapport.memory.index import PromptIndex
from rasa_rapport.memory.lesson import Lesson
from rasa_rapport.memory.material import Material
from rasa_rapport.memory.near_miss import NearMissCheck
from rasa_rapport.memory.sentence import Sentence
from rasa_rapport.text.encoder import MEANING, Encoder, Floats
from rasa_rapport.text.language import Language
from rasa_rapport.text.vectors import unpack
from rasa_rapport.text.words import text_key, words

# A reply as short as "Yes." follows many questions, so the question must agree as well.
_DISTINCTIVE_REPLY_WORDS = 4
_SAME_QUESTION = 0.6


@dataclass(slots=True)
class Entry:
    """One prompt, whatever its case and punctuation."""

    row: int
    prompt: Sentence
    trained: tuple[Case, ...] = ()
    taught: tuple[Case, ...] = ()
    overridden: tuple[str, ...] = ()  # keys of each `after` whose trained cases a lesson replaces
    intent: str = ""

    @property
    def cases(self) -> tuple[Case, ...]:
        """Those that hold after any turn. The bot's intent beats a file, but not a lesson."""
        remembered = self.taught if self.intent else self.remembered
        return tuple(case for case in remembered if not case.after)

    @property
    def remembered(self) -> tuple[Case, ...]:
        if not (self.trained and self.overridden):
            return self.trained or self.taught
        kept = [case for case in self.trained if text_key(case.after) not in self.overridden]
        # A correction holds wherever the cases that it replaces did.
        taught = [
            replace(case, after_prompt=question)
            for case in self.taught
            for key in [text_key(case.after)]
            for questions in [[c.after_prompt for c in self.trained if text_key(c.after) == key]]
            for question in (
                questions if questions and not case.after_prompt else [case.after_prompt]
            )
        ]
        return tuple(dict.fromkeys(kept + taught))


class Catalogue:
    def __init__(self, language: Language, encoder: Encoder) -> None:
        self._language = language
        self._encoder = encoder
        self.index = PromptIndex(encoder.width)
        self.structures = ERMemory()
        self.entries: list[Entry] = []  # by row of the index
        self.answer_eps: dict[str, str] = {}
        self._answer_meanings: dict[str, bytes] = {}
        self.trained_answers: set[str] = set()
        self.frames: dict[Case, Frame] = {}
        self._by_key: dict[str, Entry] = {}
        self._cases_by_frame: dict[str, list[Case]] = {}
        self._frame_ends: set[tuple[str, str]] = set()

    def find(self, prompt: str) -> Entry | None:
        return self._by_key.get(text_key(prompt))

    def answer_meaning(self, answer: str) -> Floats:
        return unpack(np.frombuffer(self._answer_meanings[answer], np.int8))

    def add_trained(self, material: Material) -> None:
        entries = self._add_texts(material)
        for example, intent in material.intents.items():
            entries[example].intent = intent
        for case in material.cases:
            entry = entries[case.prompt]
            entry.trained += (case,)
            self.trained_answers.add(case.answer)
            self.structures.learn(case, entry.prompt.ep, self.answer_eps[case.answer])

    def add_taught(self, lessons: Sequence[Lesson], material: Material) -> None:
        """The material has the lessons' cases in order."""
        entries, cases = self._add_texts(material), iter(material.cases)
        for lesson in lessons:
            if entry := entries.get(lesson.prompt) or self.find(lesson.prompt):
                self._set_taught(entry, lesson.after, tuple(islice(cases, len(lesson.answers))))

    def remove_taught(self, prompt: str, after: str) -> None:
        if not (entry := self.find(prompt)):
            return
        self._set_taught(entry, after, None)
        if not (entry.trained or entry.overridden or entry.intent):
            # Left in the index, it would take the place of a neighbour.
            del self._by_key[text_key(prompt)]
            self.index.remove(entry.row)
            self.entries[entry.row] = last = self.entries[-1]
            last.row = entry.row
            self.entries.pop()

    def cases_for(self, entry: Entry, previous: PreviousTurn) -> tuple[Case, ...]:
        """The entry's cases for this turn: those that follow on from it, or else the general."""
        remembered = entry.remembered
        if len(remembered) == 1 and not (remembered[0].after or entry.intent):
            return remembered  # as for most entries, and each lookup asks for many
        fits = {case: self._context_fit(case, previous) for case in remembered if case.after}
        best = max(fits.values(), default=0)
        return tuple(case for case in fits if fits[case] == best) if best else entry.cases

    def may_fit_a_frame(self, text: str) -> bool:
        """By its first and last words, which is far quicker than to find its possible frames."""
        said = [word for word in words(text) if word not in self._language.lexicon.emphasis]
        return not self._frame_ends.isdisjoint(product([*said[:1], "_"], [*said[-1:], "_"]))

    def cases_in_frame(self, key: str) -> list[Case]:
        return [
            case
            for case in self._cases_by_frame.get(key, ())
            if (entry := self.find(case.prompt)) and case in entry.cases
        ]

    def _add_texts(self, material: Material) -> dict[str, Entry]:
        """Index the prompts that are new, and return every prompt's entry by its text."""
        entries, new = {}, []
        for position, prompt in enumerate(material.prompts):
            key = text_key(prompt.text)
            if key not in self._by_key:
                self._by_key[key] = Entry(len(self.entries), prompt)
                self.entries.append(self._by_key[key])
                new.append(position)
            entries[prompt.text] = self._by_key[key]
        self.index.add(material.prompt_views[new], material.prompt_spellings[new])
        for answer, meaning in zip(material.answer_eps, material.answer_meanings, strict=True):
            self.answer_eps.setdefault(answer, material.answer_eps[answer])
            self._answer_meanings.setdefault(answer, meaning.tobytes())
        for position, frame in material.frames.items():
            case = material.cases[position]
            if case not in self.frames:
                self.frames[case] = frame
                self._cases_by_frame.setdefault(frame.key, []).append(case)
                self._frame_ends.add((frame.key.split()[0], frame.key.split()[-1]))
        return entries

    def _set_taught(self, entry: Entry, after: str, taught: tuple[Case, ...] | None) -> None:
        for case in entry.remembered:
            self.structures.forget(case, entry.prompt.ep, self.answer_eps[case.answer])
        key = text_key(after)
        if key in entry.overridden:
            entry.taught = tuple(case for case in entry.taught if text_key(case.after) != key)
            entry.overridden = tuple(each for each in entry.overridden if each != key)
        if taught is not None:
            entry.taught += taught
            entry.overridden += (key,) if key else ("",)  # most entries then share one tuple
        for case in entry.remembered:
            self.structures.learn(case, entry.prompt.ep, self.answer_eps[case.answer])

    def _context_fit(self, case: Case, previous: PreviousTurn) -> float:
        """Zero unless the bot just said the case's line; then higher for a closer question."""
        question = self.find(case.after_prompt) if case.after_prompt else None
        lines = {case.after}
        alternatives = {each.answer for each in question.cases} if question else set()
        lines |= alternatives if case.after in alternatives else set()
        said = [reply for reply in previous.replies if text_key(reply) in map(text_key, lines)]
        if not said or not question or not previous.message:
            return float(bool(said))
        asked = self.find(previous.message)
        meaning = (
            self.index.meaning(asked.row)
            if asked
            else self._encoder.embed(previous.message).views[MEANING]
        )
        similarity = float(self.index.meaning(question.row) @ meaning)
        if len(words(said[0])) >= _DISTINCTIVE_REPLY_WORDS:
            return 2 + similarity
        check = asked and NearMissCheck(asked.prompt, [question.prompt], said, [], self._language)
        is_same = similarity >= _SAME_QUESTION and not (check and check.difference())
        return 2 + similarity if is_same else 0

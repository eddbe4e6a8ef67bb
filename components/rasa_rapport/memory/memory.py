"""The memory as a whole: it takes cases in, and recalls the replies that fit a message."""

from collections.abc import Sequence
from threading import Lock

from rasa_rapport.digests import digest
from rasa_rapport.memory.adaptation import possible_frames
from rasa_rapport.memory.case import Case
from rasa_rapport.memory.catalogue import Catalogue, Entry
from rasa_rapport.memory.context import PreviousTurn
from rasa_rapport.memory.lesson import Lesson, case_id
from rasa_rapport.memory.material import Material
from rasa_rapport.memory.reply import Recall, Reply
from rasa_rapport.memory.search import Candidate, Search, ranked
from rasa_rapport.memory.sentence import Sentence, read_sentence
from rasa_rapport.memory.settings import Settings
from rasa_rapport.memory.studies import Student
from rasa_rapport.text.encoder import Encoder
from rasa_rapport.text.language import Language
from rasa_rapport.text.spelling import Speller, is_among
from rasa_rapport.text.words import MAX_MESSAGE_LENGTH, text_key, words
from rasa_rapport.threads import OneThread

_NO_TURN = PreviousTurn()
_POSSIBLE = 0.2
_NOTHING_NEAR = "nothing taught is close enough"


class Memory:
    """Safe to teach from one thread while another recalls."""

    def __init__(
        self, material: Material, language: Language, encoder: Encoder, settings: Settings
    ) -> None:
        self._language = language
        self.student = Student(language, encoder)
        self._settings = settings
        self._lock = Lock()
        self._one_thread = OneThread()
        self._catalogue = Catalogue(language, encoder)
        self._catalogue.add_trained(material)
        self._speller = Speller(language, encoder)
        self._speller.learn(prompt.text for prompt in material.prompts)
        self._search = Search(self._catalogue, language, encoder, self._speller)
        self.structures = self._catalogue.structures
        self.ratings: dict[str, int] = {}  # thumbs up less thumbs down, by an answer's digest

    def teach(self, lessons: Sequence[Lesson], studies: Sequence[bytes]) -> None:
        """Each stands in for what its prompt was answered with until now."""
        material = self.student.material(lessons, studies)
        with self._lock, self._one_thread():
            known = len(entries := self._catalogue.entries)
            self._catalogue.add_taught(lessons, material)
            self._speller.learn(entry.prompt.text for entry in entries[known:])

    def unteach(self, prompt: str, after: str = "") -> None:
        with self._lock:
            entry = self._catalogue.find(prompt)
            self._catalogue.remove_taught(prompt, after)
            if entry and not self._catalogue.find(prompt):
                self._speller.forget(entry.prompt.text)

    def overrules(self, lesson: Lesson, trained_at: float) -> bool:
        if trained_at <= lesson.taught_at:
            return False
        trained = entry.trained if (entry := self._catalogue.find(lesson.prompt)) else ()
        own = [case.answer for case in trained if text_key(case.after) == text_key(lesson.after)]
        return lesson.is_overruled(own, self._catalogue.trained_answers, trained_at)

    def nearest(
        self, text: str, previous: PreviousTurn = _NO_TURN
    ) -> list[tuple[Candidate, float]]:
        """What `recall` chooses among, with the chance of each."""
        with self._lock, self._one_thread():
            return ranked(self._search.candidates(self._read(self._speller.mend(text)), previous))

    def recall(self, text: str, previous: PreviousTurn = _NO_TURN) -> Recall:
        if len(text) > MAX_MESSAGE_LENGTH or not text.strip():
            return Recall("", f"the message is empty or over {MAX_MESSAGE_LENGTH:,} characters")
        with self._lock, self._one_thread():
            if self._settings.structure_only:
                return self._by_structure(self._read(text).ep)
            message = self._read(self._speller.mend(text))
            return self._exact(message, previous) or self._by_meaning(message, previous)

    def _read(self, text: str) -> Sentence:
        return read_sentence(self._language.parse(text), self._language)

    def _exact(self, message: Sentence, previous: PreviousTurn) -> Recall | None:
        entry = self._catalogue.find(message.text)
        if entry is None:
            return None
        if cases := self._catalogue.cases_for(entry, previous):
            replies = self._replies(cases, entry, message)
            return Recall(message.ep, None, entry.prompt.text, replies, 1.0, 1.0)
        return _left_to_bot(message, entry, {entry.intent: 1.0}) if entry.intent else None

    def _by_meaning(self, message: Sentence, previous: PreviousTurn) -> Recall:
        ranking = ranked(self._search.candidates(message, previous))
        if not ranking:
            return Recall(message.ep, _NOTHING_NEAR)
        if adapted := self._adapted(message, ranking):
            return adapted
        best, confidence = ranking[0]
        nearest = best.entries[0]
        intents = {
            str(candidate.entries[0].intent): candidate.similarity
            for candidate, chance in ranking
            if not candidate.cases and chance >= _POSSIBLE
        }
        if not best.cases:
            return _left_to_bot(message, nearest, intents)
        reason = _NOTHING_NEAR if confidence < self._settings.threshold else None
        if best.difference and (confidence == 0 or not reason):
            reason = f"the message has {best.difference}"
        replies = self._replies(best.cases, nearest, message)
        return Recall(
            message.ep,
            reason,
            nearest.prompt.text,
            replies,
            confidence,
            best.similarity,
            intents,
        )

    def _adapted(self, message: Sentence, ranking: list[tuple[Candidate, float]]) -> Recall | None:
        """A remembered question back, if the message puts a new topic in its prompt's frame."""
        if not self._catalogue.may_fit_a_frame(message.text):
            return None
        for frame in possible_frames(self._language.parse(message.text), self._language):
            cases = self._catalogue.cases_in_frame(frame.key)
            topic = words(frame.topic)
            if not cases or not all(map(self._speller.is_word, topic)):
                continue
            # The bot's intents, and prompts about this very topic, have the better claim.
            confidence = 1 - sum(
                chance
                for candidate, chance in ranking
                if not candidate.cases or _mentions(candidate, topic)
            )
            if confidence < self._settings.threshold:
                return None
            replies = {}
            for case in reversed(cases):
                text = self._catalogue.frames[case].fill(case.answer, frame.topic)
                ep = self._catalogue.answer_eps[case.answer]
                weight = self.structures.relation_weight(message.ep, ep)
                replies[text] = self._reply(case, text, ep, weight)
            return Recall(message.ep, None, cases[-1].prompt, tuple(replies.values()), confidence)
        return None

    def _by_structure(self, ep: str) -> Recall:
        """The paper's own method: whatever has followed an identical structure."""
        relations = [each for each in reversed(self.structures.relations(ep)) if each.cases]
        if not ep or not relations:
            return Recall(ep, "no taught prompt has this structure")
        relations.sort(key=lambda relation: -relation.weight)
        replies = {
            case.answer: self._reply(case, case.answer, relation.answer_ep, relation.weight)
            for relation in relations
            for case in reversed(relation.cases)
        }
        share = relations[0].weight / sum(relation.weight for relation in relations)
        return Recall(ep, None, relations[0].cases[-1].prompt, tuple(replies.values()), share)

    def _replies(self, cases: Sequence[Case], entry: Entry, message: Sentence) -> tuple[Reply, ...]:
        """One for each answer, newest first."""
        replies = {}
        for case in reversed(cases):
            ep = self._catalogue.answer_eps[case.answer]
            prompt_eps = {entry.prompt.ep, message.ep}
            weight = sum(self.structures.relation_weight(each, ep) for each in prompt_eps)
            replies[case.answer] = self._reply(case, case.answer, ep, weight)
        return tuple(replies.values())

    def _reply(self, case: Case, text: str, ep: str, weight: int) -> Reply:
        rating = self.ratings.get(digest(case.answer), 0)
        return Reply(text, ep, weight, case.source, case_id(case), rating)


def _left_to_bot(message: Sentence, entry: Entry, intents: dict[str, float]) -> Recall:
    reason = f"the message belongs to the bot's intent '{entry.intent}'"
    return Recall(message.ep, reason, intents=intents)


def _mentions(candidate: Candidate, topic: Sequence[str]) -> bool:
    taught = {word for entry in candidate.entries for word in words(entry.prompt.text)}
    return any(is_among(word, taught) for word in topic)

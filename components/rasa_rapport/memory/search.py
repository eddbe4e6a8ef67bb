"""Find the taught answers, and the bot's intents, that a message may be asking for."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from rasa_rapport.memory.case import Case, names_response
from rasa_rapport.memory.catalogue import Catalogue, Entry
from rasa_rapport.memory.confidence import probabilities, support
from rasa_rapport.memory.context import PreviousTurn
from rasa_rapport.memory.evidence import Contender, gather_evidence
from rasa_rapport.memory.near_miss import NearMissCheck
from rasa_rapport.memory.sentence import Sentence
from rasa_rapport.text.encoder import MEANING, Encoder, Floats
from rasa_rapport.text.language import Language
from rasa_rapport.text.spelling import Speller
from rasa_rapport.text.words import words

_NEIGHBOURS = 160
_NEGLIGIBLE = -3.0  # log odds below which a candidate is not worth checking
_CONTEXT_BONUS = 1.5  # log odds: a follow-up that was taught for this very turn is likelier


@dataclass(frozen=True)
class Candidate:
    """Prompts that share an answer. With no cases, they are examples of a bot's intent."""

    entries: list[Entry]  # nearest first
    cases: tuple[Case, ...]  # of the nearest
    similarity: float  # in meaning, to the nearest
    evidence: Floats
    check: NearMissCheck

    @cached_property
    def difference(self) -> str | None:
        """What makes the message a near miss."""
        return self.check.difference() if self.cases else None


@dataclass(frozen=True)
class Search:
    catalogue: Catalogue
    language: Language
    encoder: Encoder
    speller: Speller

    def candidates(self, message: Sentence, previous: PreviousTurn) -> list[Candidate]:
        if not self.encoder.can_read(message.text):
            return []
        views = self.encoder.embed(message.text).views
        rows = self.catalogue.index.nearest(views, _NEIGHBOURS)
        nearest = (self.catalogue.entries[row] for row in rows)
        neighbours = [
            (entry, cases)
            for entry in nearest
            if (cases := self.catalogue.cases_for(entry, previous)) or entry.intent
        ]
        if not neighbours:
            return []
        rows = [entry.row for entry, _ in neighbours]
        neighbourhood = self.catalogue.index.compare(message.text, views, rows)
        groups, describe = _grouped(neighbours), partial(self._contender, neighbours, views)
        said = [word for word in words(message.text) if word.isalpha()]
        unknown_share = sum(not self.speller.is_word(word) for word in said) / max(len(said), 1)
        evidence = gather_evidence(
            message.text, unknown_share, neighbourhood, groups, describe, self.language
        )
        found = []
        for position, measurements in evidence.items():
            members = groups[position]
            entries, cases = (
                [neighbours[member][0] for member in members],
                neighbours[members[0]][1],
            )
            similarity = float(neighbourhood.to_message[MEANING, members[0]])
            check = NearMissCheck(
                message,
                prompts=[entry.prompt for entry in entries],
                answers=[case.answer for case in cases],
                topics=[frame.topic for frame in map(self.catalogue.frames.get, cases) if frame],
                language=self.language,
            )
            found.append(Candidate(entries, cases, similarity, measurements, check))
        return found

    def _contender(
        self, neighbours: list[tuple[Entry, tuple[Case, ...]]], views: Floats, members: list[int]
    ) -> Contender:
        prompts = [neighbours[member][0].prompt.text for member in members]
        cases = neighbours[members[0]][1]
        if not cases or names_response(cases[0].answer):
            return Contender(prompts, "", 0)
        similarity = self.catalogue.answer_meaning(cases[0].answer) @ views[MEANING]
        return Contender(prompts, cases[0].answer, float(similarity))


def ranked(candidates: list[Candidate]) -> list[tuple[Candidate, float]]:
    """The candidates with their chances of being right, likeliest first.

    A near miss has no chance, and takes none from the others. It comes first only when no other
    candidate is likely, to show what the message almost matched.
    """
    if not candidates:
        return []
    log_odds = support(np.array([each.evidence for each in candidates]))
    log_odds += [_CONTEXT_BONUS * any(case.after for case in each.cases) for each in candidates]
    is_near_miss = [
        odds > _NEGLIGIBLE and each.difference is not None
        for each, odds in zip(candidates, log_odds, strict=True)
    ]
    chances = probabilities(np.where(is_near_miss, -np.inf, log_odds))
    order = np.argsort(-np.where(is_near_miss, probabilities(log_odds) / 2, chances))
    return [(candidates[position], float(chances[position])) for position in order]


def _grouped(neighbours: list[tuple[Entry, tuple[Case, ...]]]) -> list[list[int]]:
    """Positions of the neighbours, in groups that share an answer or an intent."""
    groups: list[list[int]] = []
    group_of: dict[tuple[str, str], list[int]] = {}
    for position, (entry, cases) in enumerate(neighbours):
        labels = [("answer", case.answer) for case in cases] or [("intent", entry.intent)]
        group = next((group_of[label] for label in labels if label in group_of), [])
        if not group:
            groups.append(group)
        group.append(position)
        for label in labels:
            group_of.setdefault(label, group)
    return groups

"""Keeps a process's live words current, and sends on what it sees. No turn waits for either."""

import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace

from rasa_rapport.errors import StoreError
from rasa_rapport.grounding.lexicon import Lexicon, Overlay
from rasa_rapport.grounding.live import Ruling, Sighting, is_open, overlay_of, proposals
from rasa_rapport.grounding.words import Word, WordIndex
from rasa_rapport.store.allowance import Allowance
from rasa_rapport.store.background import Background
from rasa_rapport.store.word_store import (
    EVIDENCE_SECONDS,
    HINDSIGHTS,
    MAX_SIGHTINGS,
    SITUATIONS,
    WordStore,
)

logger = logging.getLogger(__name__)

SIGHTINGS_A_DAY = 200  # of each kind from one sender, who cannot then push out the others' words

_MAX_WAITING = 1000


class WordFollower(Background):
    pause_seconds = 0.2

    def __init__(self, lexicon: Lexicon, store: WordStore, auto_approve: bool) -> None:
        super().__init__()
        self._lexicon, self._store, self._auto_approve = lexicon, store, auto_approve
        self._waiting: deque[Callable[[], Sighting]] = deque(maxlen=_MAX_WAITING)
        self._situations, self._hindsights = Allowance(SIGHTINGS_A_DAY), Allowance(SIGHTINGS_A_DAY)
        self._rulings: dict[str, Ruling] = {}
        self._shared = Overlay()
        self._newest: deque[Sighting] = deque(maxlen=100)  # hindsights, ahead of Redis
        self._by_sender: dict[str, list[Sighting]] = {}
        self._revision: str | None = ""
        self._places: dict[str, str] = {}
        self._seen = {e: deque[Sighting](maxlen=MAX_SIGHTINGS) for e in (SITUATIONS, HINDSIGHTS)}

    def overlay(self, sender: str) -> Overlay:
        """Everyone's live words, and then those that this sender has taught for themselves."""
        own = [*self._by_sender.get(sender, ()), *(e for e in self._newest if e.sender == sender)]
        oldest = time.time() - EVIDENCE_SECONDS
        latest = {
            word: Word(word, meaning, source="personal")
            for each in sorted(own, key=lambda each: each.at)
            for word in each.words
            if each.at > oldest and is_open(word, each.at, self._rulings)
            if (meaning := self._lexicon.known(*each.meanings[0]))
        }
        if not latest:
            return self._shared
        index = WordIndex(latest.values(), self._lexicon.runs_together)
        return replace(self._shared, indexes=[*self._shared.indexes, index])

    def see(self, sender: str, sighting: Callable[[], Sighting]) -> None:
        """The sighting is worked out later, in the thread."""
        if self._situations.allows(sender):
            self._waiting.append(sighting)

    def see_in_hindsight(self, sighting: Sighting) -> None:
        if self._hindsights.allows(sighting.sender):
            self._newest.append(sighting)
            self._waiting.append(lambda: sighting)

    def catch_up(self) -> None:
        revision = self._store.revision()  # while Redis is away, sightings go on waiting
        if waiting := [self._waiting.popleft() for _ in range(len(self._waiting))]:
            try:
                self._store.record([sighting() for sighting in waiting])
            except StoreError as error:  # a full Redis can still be followed
                self._waiting.extendleft(reversed(waiting))
                logger.debug("Evidence for words will be written later. %s", error)
        if is_revised := revision != self._revision:
            self._start_over()  # as a sender may have been forgotten
            self._rulings, self._revision = self._store.rulings(), revision
            self._shared = overlay_of(self._rulings.values(), self._lexicon)
        if (has_hindsights := self._read(HINDSIGHTS)) or is_revised:
            by_sender: dict[str, list[Sighting]] = {}
            for sighting in self._seen[HINDSIGHTS]:
                by_sender.setdefault(sighting.sender, []).append(sighting)
            self._by_sender = by_sender
        if is_revised and not self._waiting:
            self._newest.clear()
        if self._auto_approve and (self._read(SITUATIONS) or has_hindsights):
            self._approve()

    def _read(self, stream: str) -> bool:
        new = self._store.sightings(stream, self._places.get(stream))
        for self._places[stream], sighting in new.items():
            self._seen[stream].append(sighting)
        return bool(new)

    def _approve(self) -> None:
        oldest = time.time() - EVIDENCE_SECONDS
        sightings = (each for seen in self._seen.values() for each in seen if each.at > oldest)
        for each in proposals(sightings, self._lexicon, self._rulings):
            if not each.is_tied:
                ruling = Ruling(each.word, "approved", time.time(), each.meaning, each.senders)
                self._store.rule_unless_revised(ruling, self._revision)

    def _start_over(self) -> None:
        self._revision = ""
        self._places.clear()
        for seen in self._seen.values():
            seen.clear()

    def _close(self) -> None:
        self._store.close()

"""The owner's view of a bot's words, and what they may do to them."""

import time
from typing import Any

from rasa_rapport.errors import DataError, did_you_mean
from rasa_rapport.grounding.atoms import is_break
from rasa_rapport.grounding.corpus import Meaning
from rasa_rapport.grounding.lexicon import Lexicon
from rasa_rapport.grounding.live import Proposal, Ruling, Sighting, proposals, word_id
from rasa_rapport.store.word_store import HINDSIGHTS, SITUATIONS, WordStore

MAX_WORD_LENGTH = 100


class WordBook:
    def __init__(self, lexicon: Lexicon, store: WordStore) -> None:
        self._lexicon, self._store = lexicon, store

    def entries(self) -> list[dict[str, Any]]:
        """Proposals, then rulings, then what the model holds."""
        rulings = self._store.rulings()
        found = [
            _entry("proposed", each.word, each.meaning, _evidence(each), senders=each.senders)
            for each in self._proposals()
        ]
        for each in rulings.values():
            note = f"{each.senders} senders" if each.senders else ""
            if each.meaning and not self._lexicon.known(*each.meaning):
                note = "unused: the model lacks this value"
            elif each.meaning and self._lexicon.has(each.word):
                note = "unused: the model has this word"
            if each.state != "removed":
                found.append(
                    _entry(each.state, each.word, each.meaning, note, senders=each.senders)
                )
        blocked = {key for key, each in rulings.items() if each.state == "blocked"}
        for word in self._lexicon.words:
            note = f"{word.both} of {word.said} sentences" if word.said else ""
            if not blocked or word_id(word.text) not in blocked:
                found.append(
                    _entry(word.source, word.text, word.meaning, note, confidence=word.confidence)
                )
        return found

    def approve(self, word: str, value: str | None = None) -> Ruling:
        proposed = self._proposals()
        of_word = [each for each in proposed if word_id(each.word) == word_id(word)]
        if not of_word:
            known = {each.word for each in proposed}
            hint = did_you_mean(word, known) if known else "There are no proposals."
            raise DataError(f"{word!r} is not proposed. {hint}")
        chosen = [
            e
            for e in of_word
            if value is None or self._lexicon.known(e.meaning.entity, value) == e.meaning
        ]
        if len(chosen) != 1:
            values = " and ".join(repr(each.meaning.value) for each in of_word)
            raise DataError(f"{word!r} is proposed for {values}. Name the value after the word.")
        return self._rule(chosen[0].word, "approved", chosen[0].meaning, chosen[0].senders)

    def add(self, word: str, entity: str, value: str) -> Ruling:
        if self._lexicon.has(word):
            raise DataError(
                f"{word!r} is a trained word. Change it in the bot's files, or block it."
            )
        if not (meaning := self._lexicon.known(entity, value)):
            values = [each.value for each in self._lexicon.values if each.entity == entity]
            entities = {each.entity: None for each in self._lexicon.values}
            if values:
                raise DataError(
                    f"The bot knows no {entity} {value!r}. {did_you_mean(value, values)}"
                )
            hint = did_you_mean(entity, entities)
            raise DataError(f"No example or sentence has the entity {entity!r}. {hint}")
        earlier = self._store.rulings().get(word_id(word))
        if earlier and earlier.meaning not in (None, meaning):
            raise DataError(f"{word!r} already has another meaning. Remove it first.")
        return self._rule(word, "added", meaning)

    def block(self, word: str) -> Ruling:
        return self._rule(word, "blocked")

    def remove(self, word: str) -> Ruling:
        """Undo a ruling, and discard the word's evidence and each sender's own use of it."""
        ruling = self._store.rulings().get(word_id(word))
        if ruling is None or ruling.state == "removed":
            if self._lexicon.has(word):
                raise DataError(f"{word!r} is a trained word. Block it, or change the bot's files.")
            seen = (word_id(text) for each in self._sightings() for text in each.words)
            if word_id(word) not in seen:
                raise DataError(f"{word!r} is not among the live words or their evidence.")
        return self._rule(word, "removed")

    def _rule(
        self, word: str, state: str, meaning: Meaning | None = None, senders: int = 0
    ) -> Ruling:
        is_wordless = all(map(is_break, self._lexicon.split(word).keys))
        if is_wordless or len(word) > MAX_WORD_LENGTH or not word.isprintable():
            raise DataError(
                f"A word has 1 to {MAX_WORD_LENGTH} characters, and is more than punctuation."
            )
        self._store.rule(ruling := Ruling(word, state, time.time(), meaning, senders))
        return ruling

    def _proposals(self) -> list[Proposal]:
        return proposals(self._sightings(), self._lexicon, self._store.rulings())

    def _sightings(self) -> list[Sighting]:
        return [
            e for kind in (SITUATIONS, HINDSIGHTS) for e in self._store.sightings(kind).values()
        ]


def _evidence(proposal: Proposal) -> str:
    parts = [f"{proposal.senders} of {proposal.of_senders} senders"]
    parts += [f"{proposal.in_hindsight} picked it"] if proposal.in_hindsight else []
    return ", ".join(parts + ["tied with another value"] * proposal.is_tied)


def _entry(
    state: str, word: str, meaning: Meaning | None, evidence: str, **more: float
) -> dict[str, Any]:
    entity, value = meaning or (None, None)
    return {
        "state": state,
        "word": word,
        "entity": entity,
        "value": value,
        "evidence": evidence,
        **more,
    }

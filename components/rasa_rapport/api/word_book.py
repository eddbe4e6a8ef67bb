"""The owner's view of a bot's words, and what they may do to them."""

import json
import time
from collections import defaultdict
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from rasa_rapport.api.archive import archived_files, find_archive
from rasa_rapport.errors import DataError, did_you_mean, located
from rasa_rapport.formats.word_lists import read_words
from rasa_rapport.grounding.atoms import is_break
from rasa_rapport.grounding.corpus import Meaning
from rasa_rapport.grounding.lexicon import Lexicon
from rasa_rapport.grounding.live import Proposal, Ruling, Sighting, proposals, word_id
from rasa_rapport.grounding.training import LEXICON_FILE, load_lexicon
from rasa_rapport.store.word_store import HINDSIGHTS, SITUATIONS, WordStore

MAX_WORD_LENGTH = 100


def trained_lexicon(project: Path, model: Path | None) -> tuple[Lexicon, str | None]:
    """With its bot's id. A bot may have the grounder and no memory."""
    lexicon = assistant_id = None
    if archive := find_archive(project, model):
        with archived_files(archive) as files:
            for path, content in files:
                if path.name == LEXICON_FILE and "LexicalGrounder" in path.parent.name:
                    lexicon = load_lexicon(content.read())
                elif path.name == "metadata.json" and len(path.parts) == 1:
                    assistant_id = json.load(content).get("assistant_id")
    if lexicon is None:
        raise DataError(
            f"{archive or project.resolve()} has no model with a lexicon. Add "
            "rasa_rapport.LexicalGrounder to config.yml and run `rasa train`."
        )
    return lexicon, assistant_id and str(assistant_id)


class WordBook:
    def __init__(self, lexicon: Lexicon, store: WordStore) -> None:
        self._lexicon, self._store = lexicon, store

    def entries(self) -> list[dict[str, Any]]:
        """Proposals, then rulings, then what the model holds."""
        rulings = self._store.rulings()
        found = [
            _entry("proposed", each.word, each.meaning, _evidence(each), senders=each.senders)
            for each in self._proposals(rulings)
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
        return found + [entry for key, entry in self._trained_entries if key not in blocked]

    def approve(self, word: str, value: str | None = None) -> Ruling:
        proposed = self._proposals(self._store.rulings())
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

    def values(self) -> dict[str, list[str]]:
        """Those that a word may be given, by entity."""
        found = defaultdict(list)
        for each in self._lexicon.values:
            found[each.entity].append(each.value)
        return dict(found)

    def meaning(self, entity: str, value: str) -> Meaning:
        """The value as the bot spells it, given any of its names."""
        if meaning := self._lexicon.known(entity, value):
            return meaning
        if values := self.values().get(entity):
            raise DataError(f"The bot knows no {entity} {value!r}. {did_you_mean(value, values)}")
        hint = did_you_mean(entity, self.values())
        raise DataError(f"No example or sentence has the entity {entity!r}. {hint}")

    def add(self, word: str, entity: str, value: str, *, replace: bool = False) -> Ruling:
        """With `replace`, a live word may get another meaning."""
        meaning = self._new_meaning(word, entity, value)
        earlier = self._store.rulings().get(word_id(word))
        if earlier and earlier.meaning not in (None, meaning) and not replace:
            raise DataError(f"{word!r} already has another meaning. Remove it first.")
        return self._rule(word, "added", meaning)

    def import_files(self, *places: str | PathLike[str]) -> int:
        """Add or block the files' words, all or none. Returns how many were new or changed."""
        earlier = self._store.rulings()
        rulings: dict[str, Ruling] = {}
        for place, word, entity, value, state in read_words(map(Path, places)):
            with located(place):
                if state == "blocked":
                    ruling = self._ruling(word, "blocked")
                elif state == "proposed" or self._is_trained(word, entity, value):
                    continue  # as an export lists them
                else:
                    ruling = self._ruling(word, "added", self._new_meaning(word, entity, value))
                if rulings.setdefault(word_id(word), ruling).meaning != ruling.meaning:
                    raise DataError(f"{word!r} has another meaning in an earlier row.")
        changed = [
            each
            for key, each in rulings.items()
            if not (old := earlier.get(key))
            or old.state == "removed"
            or old.meaning != each.meaning
        ]
        self._store.rule(*changed)
        return len(changed)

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

    def _is_trained(self, word: str, entity: str, value: str) -> bool:
        return (word_id(word), self._lexicon.known(entity, value)) in self._trained_meanings

    @cached_property
    def _trained_meanings(self) -> set[tuple[str, Meaning]]:
        return {(word_id(each.text), each.meaning) for each in self._lexicon.words}

    @cached_property
    def _trained_entries(self) -> list[tuple[str, dict[str, Any]]]:
        return [
            (word_id(w.text), _entry(w.source, w.text, w.meaning, note, confidence=w.confidence))
            for w in sorted(self._lexicon.words, key=lambda each: each.source == "nlu")
            for note in [f"{w.both} of {w.said} sentences" if w.said else ""]
        ]

    def _new_meaning(self, word: str, entity: str, value: str) -> Meaning:
        if self._lexicon.has(word):
            raise DataError(
                f"{word!r} is a trained word. It can be blocked, but only the bot's files can give "
                "it another meaning."
            )
        return self.meaning(entity, value)

    def _rule(
        self, word: str, state: str, meaning: Meaning | None = None, senders: int = 0
    ) -> Ruling:
        self._store.rule(ruling := self._ruling(word, state, meaning, senders))
        return ruling

    def _ruling(
        self, word: str, state: str, meaning: Meaning | None = None, senders: int = 0
    ) -> Ruling:
        is_wordless = all(map(is_break, self._lexicon.split(word).keys))
        if is_wordless or len(word) > MAX_WORD_LENGTH or not word.isprintable():
            raise DataError(
                f"A word has 1 to {MAX_WORD_LENGTH} characters, and is more than punctuation."
            )
        return Ruling(word, state, time.time(), meaning, senders)

    def _proposals(self, rulings: dict[str, Ruling]) -> list[Proposal]:
        return proposals(self._sightings(), self._lexicon, rulings)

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

"""Gather a dialogue's mentions into the things that they name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rasa_rapport.anaphora.dialogue import BOT, MAX_TURNS, USER, Entity, Offer, Turn
from rasa_rapport.anaphora.kinds import KINDS, Shares, combined, likely
from rasa_rapport.anaphora.mention import Mention
from rasa_rapport.anaphora.reader import Reader, Reading, label_words

_UNTRACKED_TURNS = 8  # a passing noun is forgotten sooner than a tracked value
_ALIKE = 0.1  # the chance that two names are of one kind
_STEADY_AGE = 5  # what stays in view fades no further than this


class Sighting(NamedTuple):
    age: int  # turns before the message
    turn: Turn
    mention: Mention


@dataclass(eq=False)
class Referent:
    entity: Entity | None
    sightings: list[Sighting] = field(default_factory=list)  # oldest first
    members: list["Referent"] = field(default_factory=list)  # of a list or a pair
    name: frozenset[str] = frozenset()

    @property
    def age(self) -> int:
        return self.sightings[-1].age

    @cached_property
    def type(self) -> str | None:
        entities = [self.entity, *(member.entity for member in self.members)]
        return next((entity.type for entity in entities if entity), None)

    @cached_property
    def namings(self) -> list[Sighting]:
        """The sightings that say what it is, as a pronoun does not."""
        named = [each for each in self.sightings if each.mention.source != "reference"]
        return named or self.sightings

    @cached_property
    def antecedent(self) -> Sighting:
        """Its latest naming before the message: with its type, and in words, if any is."""

        def preference(seen: Sighting) -> tuple[bool, bool, int, bool]:
            mention = seen.mention
            return mention.entity is not None, seen.age > 0, -seen.age, mention.source == "text"

        return max(reversed(self.namings), key=preference)

    @cached_property
    def label(self) -> str:
        """Its type and role, or for an untracked thing its likeliest kind."""
        entity = self.antecedent.mention.entity
        label = f"{entity.type}:{entity.role}" if entity else KINDS[int(self.kinds.argmax())]
        return f"{label} list" if self.members else label

    @cached_property
    def label_words(self) -> set[str]:
        entities = (each.mention.entity for each in self.namings)
        return {word for entity in entities if entity for word in label_words(entity)}

    @cached_property
    def attributes(self) -> set[str]:
        entities = (each.mention.entity for each in self.sightings)
        return {attribute for entity in entities if entity for attribute in entity.attributes}

    @cached_property
    def kinds(self) -> Shares:
        mentions = [each.mention for each in self.namings]
        by_words: Shares = np.add.reduce([each.kinds for each in mentions]) / len(mentions)
        by_label = self.antecedent.mention.label_kinds
        return by_words if by_label is None else combined(by_words, by_label)

    @cached_property
    def likely_kinds(self) -> list[tuple[str, float]]:
        return likely(self.kinds)

    @property
    def is_spoken_list(self) -> bool:
        """False for things that only a plural anaphor gathered."""
        return self.antecedent.mention.source != "reference"

    @property
    def known(self) -> Entity | None:
        """Its entity, if that is no guess."""
        return None if self.entity is None or self.entity.is_guess else self.entity


class Discourse:
    """Everything that an anaphor at `offset` in the last turn could mean."""

    def __init__(self, turns: Sequence[Turn], offset: int, reader: Reader) -> None:
        self.singles: list[Referent] = []
        self.lists: list[Referent] = []  # oldest first
        self._by_key: dict[tuple[str, str], Referent] = {}
        self._by_word: dict[str, list[Referent]] = {}
        self._stem = reader.grammar.stem
        for age, turn, reading in _readings(turns[-MAX_TURNS - 1 :], reader):
            found = {}
            for mention in reading.mentions:
                is_past = age > 0 or mention.end <= offset
                if is_past and (referent := self._referent_of(mention, age)):
                    seen = mention if referent.sightings else self._typed(mention, referent)
                    referent.sightings.append(Sighting(age, turn, seen))
                    found[mention] = referent
            for mentions in reading.lists:
                members = list(dict.fromkeys(found[each] for each in mentions if each in found))
                if len(members) > 1:
                    whole = _as_one([each for each in mentions if each in found], turn)
                    self._list_of(members).sightings.append(Sighting(age, turn, whole))

    def latest_together(self, of_type: str) -> list[Referent]:
        """The type's latest things, going back turn by turn until there are at least two."""
        of_it = [each for each in self.singles if each.type == of_type]
        ages = sorted(each.age for each in of_it)
        return [each for each in of_it if each.age <= ages[min(1, len(ages) - 1)]]

    def as_group(self, members: list[Referent]) -> Referent:
        """Things that no turn listed together, as of the latest one's naming."""
        age, turn, mention = min((each.antecedent for each in members), key=lambda each: each.age)
        whole = replace(mention, number="plural", gender="", is_listed=False)
        return Referent(None, [Sighting(age, turn, whole)], members)

    def _list_of(self, members: list[Referent]) -> Referent:
        known = next((each for each in self.lists if {*each.members} == {*members}), None)
        if known:
            self.lists.remove(known)
        self.lists.append(Referent(None, known.sightings if known else [], members))
        return self.lists[-1]

    def _typed(self, mention: Mention, referent: Referent) -> Mention:
        """A new name takes the type of one that it resembles, or an older value would beat it."""
        if mention.entity or not mention.is_name:
            return mention
        known = [each.sightings[0].mention for each in self.singles if each.entity]
        likeness = {
            each: each.kinds @ mention.kinds for each in known if _is_put_alike(each, mention)
        }
        alike = max(likeness, key=likeness.__getitem__, default=None)
        if alike is None or alike.entity is None or likeness[alike] < _ALIKE:
            return mention
        referent.entity = Entity(alike.entity.type, mention.text, alike.entity.role, is_guess=True)
        return replace(mention, entity=referent.entity, label_kinds=alike.label_kinds)

    def _referent_of(self, mention: Mention, age: int) -> Referent | None:
        entity = mention.entity
        if entity:
            referent = self._by_key.get(entity.key) or self._labelled(mention, entity)
        else:
            referent = self._namesake(mention)
        if referent is None:
            if entity is None and age > _UNTRACKED_TURNS:
                return None
            self.singles.append(referent := Referent(entity))
        if entity:
            self._by_key[entity.key] = referent
        for word in mention.name - referent.name:
            self._by_word.setdefault(word, []).append(referent)
            referent.name |= {word}
        return referent

    def _labelled(self, mention: Mention, entity: Entity) -> Referent | None:
        """The knowledge base lists "Hilton (Berlin)", and then speaks of "Hilton"."""
        fitting = [
            each
            for each in self._by_word.get(self._stem(mention.head), ())
            if each.entity and each.entity.key[1].startswith(f"{entity.key[1]} (")
        ]
        return min(fitting, key=lambda each: each.age, default=None)

    def _namesake(self, mention: Mention) -> Referent | None:
        """The thing that an untracked phrase names again, as "the call" does "a video call"."""
        is_name = mention.determiner == "name" or mention.source == "reference"
        words = mention.name if is_name else [self._stem(mention.head)]
        sharing = dict.fromkeys(each for word in words for each in self._by_word.get(word, ()))
        fitting = [each for each in sharing if _names_again(mention, each, is_name)]
        tracked = [each for each in fitting if each.entity]
        if len(tracked) > 1:
            latest = min(each.age for each in tracked)
            fitting = [each for each in tracked if each.age == latest]
            return fitting[0] if len(fitting) == 1 else None
        return min(fitting, key=lambda each: each.age, default=None)


def _is_put_alike(known: Mention, new: Mention) -> bool:
    """As "the Savoy" is like "the Ritz", and "in Budapest" like "in Rome"."""
    has_same_article = (known.determiner == "definite") == (new.determiner == "definite")
    return known.is_name and has_same_article and new.place.cue in ("", known.place.cue)


def _names_again(mention: Mention, referent: Referent, is_name: bool) -> bool:
    earlier = referent.sightings[0].mention
    if not is_name and (mention.number != earlier.number or mention.head != earlier.head):
        return False
    if referent.entity:
        return mention.name <= referent.name and mention.determiner != "indefinite"
    return mention.name <= referent.name or referent.name <= mention.name


def _readings(turns: Sequence[Turn], reader: Reader) -> Iterator[tuple[int, Turn, Reading]]:
    """Each turn with its age, oldest first. The situation is a turn from when it came into view."""
    reader.prepare(turn.text for turn in turns)
    aged = list(enumerate(reversed(turns)))
    if situation := turns[-1].situation:
        since = 0
        for age, turn in aged:
            if turn.speaker == USER:
                if turn.situation != situation:
                    break
                since = age
        in_view = Turn(BOT, "", offers=(Offer("situation", situation),))
        aged.insert(0, (min(since + 1, _STEADY_AGE), in_view))
        aged.sort(key=lambda each: each[0])
    for age, turn in reversed(aged):
        yield age, turn, reader.read(turn)


def _as_one(mentions: list[Mention], turn: Turn) -> Mention:
    first, last = mentions[0], mentions[-1]
    text = turn.text[first.start : last.end] or ", ".join(each.text for each in mentions)
    return replace(first, text=text, end=last.end, number="plural", gender="", is_listed=False)

"""The features behind each factor of salience. `weights.json` holds what each is worth."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from math import log

from rasa_rapport.anaphora.agreement import Agreeing
from rasa_rapport.anaphora.anaphors import Anaphor
from rasa_rapport.anaphora.dialogue import Turn
from rasa_rapport.anaphora.reader import Reader
from rasa_rapport.anaphora.referents import Referent, Sighting
from rasa_rapport.loglinear import Features

# The first two draw the focus, mention by mention. The others are evidence about a referent.
PULLS = ("recency", "position")
EVIDENCE = ("activity", "situation", "number", "gender", "animacy", "type")
FACTORS = PULLS + EVIDENCE

_AGE_STEPS = (0, 1, 2, 3, 4, 6, 10)
_SIGHTINGS = 3  # of one referent. Earlier ones add little.

ByFactor = dict[str, Features]


@dataclass(frozen=True)
class Candidate:
    """A state of the focus, with its features."""

    referent: Referent | None  # None for something that the dialogue has not named
    pulls: list[tuple[int, ByFactor]]  # for each sighting, with its age
    evidence: ByFactor


def unnamed(*names: str) -> Candidate:
    features = {f"unnamed {name}": 1.0 for name in names}
    return Candidate(None, [(-1, {"recency": features})], {})


class Factors:
    """Describes referents as one anaphor sees them."""

    def __init__(
        self,
        anaphor: Anaphor,
        message: Turn,
        reader: Reader,
        fit: Callable[[Referent], float],
        without: Collection[str],
    ) -> None:
        self._anaphor, self._message, self._reader, self.fit = anaphor, message, reader, fit
        self._stem = reader.grammar.stem
        syntax = reader.syntax(message.text)
        self._word = "dropped" if anaphor.form == "dropped" else syntax.at(anaphor.last).form
        self.agreeing = Agreeing(anaphor.agreement, self._word, without)
        self._family = self.agreeing.family
        self._verb = self._stem(anaphor.place.verb)
        self._clause = syntax.clause(anaphor.first)
        self._later = {each.form for each in syntax.words[anaphor.last + 1 : self._clause.stop]}
        if self._family in ("place", "time"):  # "a cab there" and "a flight there" differ
            self._setting = [self._stem(w.form) for w in syntax.words if w.pos in ("NOUN", "VERB")]
        else:
            following = syntax.at(anaphor.last + 1).form
            self._setting = [f"{self._verb} {anaphor.place.cue}", f"before {following}"]

    def describe(self, referents: Sequence[Referent]) -> list[Candidate]:
        """The state of something unnamed, and then one for each referent."""
        rivals = [each for each in referents if self.agreeing.agrees(each)]
        candidates = [unnamed(self._family, self._anaphor.form)]
        for referent in referents:
            standing = self._standing(referent, rivals)
            pulls = [
                (
                    seen.age,
                    {
                        "recency": standing | self._recency(seen, referent),
                        "position": self._position(seen, referent),
                    },
                )
                for seen in referent.sightings[-_SIGHTINGS:]
            ]
            evidence = {
                "activity": self._activity(referent),
                "situation": _situation(referent),
                **self.agreeing.features(referent),
            }
            candidates.append(Candidate(referent, pulls, evidence))
        return candidates

    def _flags(self, names: Iterable[str]) -> Features:
        """Each name in general, and for this family of anaphors."""
        return {each: 1.0 for name in names for each in (name, f"{self._family} {name}")}

    def _standing(self, referent: Referent, rivals: list[Referent]) -> Features:
        """How it stands among the others that the anaphor could mean."""
        first, latest = referent.sightings[0], referent.sightings[-1].mention
        later = [each for each in rivals if each.age < referent.age]
        successors = [each for each in later if each.label == referent.label]
        beside = [each.sightings[-1].mention.start for each in rivals if each.age == referent.age]
        is_first, is_last = (
            latest.start <= min(beside, default=0),
            latest.start >= max(beside, default=0),
        )
        names = {
            f"rank {min(len(later), 3)}": True,
            "superseded": successors and not referent.type,
            f"first {is_first} last {is_last} now {referent.age == 0}": not (
                referent.entity and latest.is_listed
            ),
            f"new {first.turn.speaker}": first.age <= 2,
        }
        found = self._flags(name for name, holds in names.items() if holds)
        if not referent.entity:
            return found
        stands_out = not (self._is_origin(referent) or latest.is_listed or latest.is_under_subject)
        stands_out &= any(each.type == referent.type for each in rivals if each is not referent)
        turns = {
            "replaced": not all(map(self._is_origin, successors)),
            # "The Ritz is full. How about the Ibis?"
            "counter-offer": stands_out and first.age == 1 and is_last and not is_first,
            "just named": stands_out and referent.age == 0 and latest.first not in self._clause,
        }
        return found | {name: 1.0 for name, holds in turns.items() if holds}

    def _is_origin(self, referent: Referent) -> bool:
        """Where someone sets out from is named in passing, and does not become the topic."""
        return referent.sightings[-1].mention.place.cue == self._reader.grammar.origin_cue

    def _recency(self, seen: Sighting, referent: Referent) -> Features:
        names = [f"age {bisect_left(_AGE_STEPS, seen.age)}"]
        if seen is not referent.sightings[-1]:
            names.append("repeated")
        found = self._flags(names)
        found["age"] = found[f"{self._family} age"] = log(1 + seen.age)
        return found

    def _position(self, seen: Sighting, referent: Referent) -> Features:
        mention, place, speaker = seen.mention, seen.mention.place, seen.turn.speaker
        voice = f"{speaker} {'tracked' if referent.type else 'untracked'}"
        names = [f"{voice} {min(seen.age, 3)}"]
        if mention.source == "reference":
            names += ["reference", f"reference={mention.determiner} {self._word}"]
        elif mention.source != "text" or (mention.is_listed and mention.entity):
            names.append("listed" if mention.is_listed else "offered")
        else:
            names += [
                place.position,
                f"{place.position} {voice}",
                f"determiner {mention.determiner}",
                f"determiner {mention.determiner} {voice}",
                f"cue={place.cue}",
                f"after={self._stem(place.verb)} {place.position} {place.cue}",
                f"parallel {place.position == self._anaphor.place.position}",
            ]
            if place.position == "oblique" and not place.verb:
                names.append("landmark")  # as in "is next to the tower"
            if seen.age == 0:
                names.append(f"now {place.position} to {self._anaphor.place.position}")
            if seen.age == 0 and mention.first in self._clause:
                is_same_verb = place.verb == self._anaphor.place.verb
                names.append(f"same clause {is_same_verb} {self._anaphor.place.position}")
        found = self._flags(names)
        if mention.is_under_subject and self._family == "it":
            found["under subject"] = 1.0
        return found

    def _activity(self, referent: Referent) -> Features:
        family, intent = self._family, self._message.intent
        head = referent.antecedent.mention.head
        verbs = {each.mention.place.verb for each in referent.sightings} - {""}
        is_same_verb = self._verb in map(self._stem, verbs)
        flags = {
            "same verb": is_same_verb,
            "same intent": intent
            and any(e.turn.intent == intent for e in referent.sightings if e.age),
            "named after": head in self._later,  # "make it a video call"
        }
        found = {name: 1.0 for name, holds in flags.items() if holds}
        found["expected"] = log(self.fit(referent))
        if self._verb and verbs and not is_same_verb:
            found["like verb"] = self._reader.verb_likeness(self._anaphor.place.verb, *verbs)
        if referent.entity is None:
            found |= {f"{family} {each} head={head}": 1.0 for each in self._setting[:2]}
        for kind, share in referent.likely_kinds:
            found |= {f"{family} with={each} {kind}": share for each in self._setting}
            if intent:
                found[f"{family} intent={intent} {kind}"] = share
        if intent and referent.entity:
            labels = (referent.label, *referent.label_words)
            found |= {f"{family} intent={intent} {each}": 1.0 for each in labels}
        return found


def _situation(referent: Referent) -> Features:
    ages = [each.age for each in referent.sightings if each.mention.source == "situation"]
    return (
        {"in view": 1.0, "newly in view": float(ages[0] == 1)} if ages and referent.entity else {}
    )

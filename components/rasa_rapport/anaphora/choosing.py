"""What an anaphor can pick, once the focus is known: the second of a list, the red one, both."""

from dataclasses import dataclass
from math import log

from rasa_rapport.anaphora.anaphors import Anaphor, Choice
from rasa_rapport.anaphora.description import Description
from rasa_rapport.anaphora.dialogue import BOT
from rasa_rapport.anaphora.factors import Candidate, Factors, unnamed
from rasa_rapport.anaphora.reader import Reader
from rasa_rapport.anaphora.referents import Discourse, Referent

_RECENT_TURNS = 4


@dataclass(frozen=True)
class Option:
    """A state of the focus, and the outcomes among which the anaphor then picks evenly."""

    candidate: Candidate
    picks: list[Referent]


class Chooser:
    def __init__(
        self, anaphor: Anaphor, discourse: Discourse, factors: Factors, reader: Reader
    ) -> None:
        self._anaphor, self._discourse = anaphor, discourse
        self._factors = factors
        self._match = Description(anaphor, discourse, reader).match

    def options(self) -> list[Option]:
        anaphor = self._anaphor
        # With nothing tracked to count, "both" is as good as "they".
        if anaphor.choice and (anaphor.choice.how != "every" or self._types()):
            return self._from_lists(anaphor.choice)
        return self._from_salience()

    def _from_salience(self) -> list[Option]:
        discourse = self._discourse
        # An unknown value in view has a place in its list, and no name.
        referents = [each for each in discourse.singles if each.sightings[0].mention.text]
        if self._anaphor.agreement.number == "plural":
            referents += discourse.lists + self._pairs()
        if not (self._anaphor.noun or self._anaphor.qualities):
            referents = list(filter(self._has_a_chance, referents))
        matches = {each: match for each in referents if (match := self._match(each))}
        candidates = self._factors.describe(list(matches))
        is_described = bool(self._anaphor.noun or self._anaphor.qualities)
        options = [Option(candidates[0], [])]
        for candidate, (referent, match) in zip(candidates[1:], matches.items(), strict=True):
            if is_described:
                candidate.evidence["type"] |= {"described": 1.0, "description": log(match)}
            peers = [each for each in self._peers(referent) if matches.get(each) == match]
            options.append(Option(candidate, peers or [referent]))
        return options

    def _has_a_chance(self, referent: Referent) -> bool:
        """Not a mere modifier, nor what is both old and at odds with the anaphor."""
        agreeing = self._factors.agreeing
        positions = {each.mention.place.position for each in referent.sightings}
        if agreeing.family == "it" and positions == {"modifier"}:
            return False
        is_recent = referent.age <= _RECENT_TURNS
        return agreeing.agrees(referent) or (is_recent and not agreeing.rules_out(referent))

    def _peers(self, referent: Referent) -> list[Referent]:
        """Those listed beside it, as long as nothing has singled it out since."""
        if not (referent.entity and referent.sightings[-1].mention.is_listed):
            return []
        lists = [each for each in self._discourse.lists if referent in each.members]
        return [
            each
            for each in (lists[-1].members if lists else ())
            if each.age == referent.age
            and self._factors.agreeing.agrees(each) == self._factors.agreeing.agrees(referent)
        ]

    def _pairs(self) -> list[Referent]:
        """Two things of a type that were named one after the other, and never together."""
        listed = [set(each.members) for each in self._discourse.lists]
        together = map(self._discourse.latest_together, self._types())
        return [
            self._discourse.as_group(pair)
            for pair in together
            if len(pair) == 2
            and set(pair) not in listed
            and max(each.age for each in pair) <= _RECENT_TURNS
        ]

    def _from_lists(self, choice: Choice) -> list[Option]:
        """One state for each type's list, and one for the latest list of untracked things."""
        pools = [self._pool(of_type, choice) for of_type in self._types()]
        pools += [each for each in self._discourse.lists if each.type is None][-1:]
        options = [Option(unnamed("choice"), [])]
        for pool in pools:
            if not any(map(self._match, pool.members)):
                continue
            seen = pool.sightings[-1]
            is_asked = seen.age == 1 and (
                seen.mention.source != "text" or "?" in seen.turn.text[seen.mention.end :][:2]
            )
            pull = {
                "recency": {"list age": float(seen.age)},
                "position": {
                    "list offered": float(is_asked),
                    "list of one": float(len(pool.members) == 1),
                },
            }
            evidence = {
                "activity": {"list expected": log(self._factors.fit(pool))},
                "type": {
                    "list tracked": float(pool.type is not None or seen.mention.is_name),
                    "list of qualities": float(seen.mention.is_quality),
                },
                "gender": {
                    "other gender": float(
                        all(self._factors.agreeing.clashes(each, "gender") for each in pool.members)
                    )
                },
            }
            picks = self._pick(choice, pool)
            options.append(Option(Candidate(pool, [(seen.age, pull)], evidence), picks))
        return options

    def _pool(self, of_type: str, choice: Choice) -> Referent:
        discourse = self._discourse
        if choice.how != "rank" and choice.count in (1, 2):
            return discourse.as_group(discourse.latest_together(of_type))
        of_it = [each for each in discourse.singles if each.type == of_type]
        lists = [each for each in discourse.lists if each.type == of_type and each.is_spoken_list]
        if not lists:
            return discourse.as_group(of_it)  # in the order in which they came up
        # Once the bot has moved on to something outside it, the list no longer holds.
        newer = [
            each
            for each in of_it
            if each not in lists[-1].members
            and any(seen.turn.speaker == BOT and seen.age < lists[-1].age for seen in each.namings)
        ]
        return discourse.as_group([min(newer, key=lambda each: each.age)]) if newer else lists[-1]

    def _pick(self, choice: Choice, pool: Referent) -> list[Referent]:
        members = pool.members
        if self._anaphor.qualities:
            members = list(filter(self._match, members))
        if len(members) < 2:
            return []
        if choice.how == "every":
            is_whole = len(members) == len(pool.members) and choice.count in (0, len(members))
            return [pool] if is_whole else []
        if choice.how == "other":
            latest = min(each.age for each in members)
            others = [each for each in members if each.age > latest] or members
            wants_all = self._anaphor.agreement.number == "plural" and 1 < len(others) < len(
                members
            )
            return [self._discourse.as_group(others)] if wants_all else others
        if choice.rank == 0:
            return [members[len(members) // 2]] if len(members) % 2 else []
        start = (
            choice.rank - 1 if choice.rank > 0 else len(members) + choice.rank + 1 - choice.count
        )
        picked = members[start : start + choice.count]
        if start < 0 or len(picked) < choice.count:
            return []
        return picked if choice.count == 1 else [self._discourse.as_group(picked)]

    def _types(self) -> list[str]:
        return list(
            dict.fromkeys(each.entity.type for each in self._discourse.singles if each.entity)
        )

"""How far a referent agrees with an anaphor, in number, gender, animacy and type."""

from collections.abc import Collection
from math import log

from rasa_rapport.anaphora.grammar import Agreement
from rasa_rapport.anaphora.kinds import PEOPLE, likely, share_of
from rasa_rapport.anaphora.referents import Referent
from rasa_rapport.loglinear import Features

# Sorts of one family share their weights.
_FAMILIES = {"he": "person", "she": "person", "any": "it"}

_THINGS = ("thing", "spot", "area", "group")
_FITTING_KINDS = {
    "he": PEOPLE,
    "she": PEOPLE,
    "person": (*PEOPLE, "group"),
    "it": _THINGS,
    "any": PEOPLE + _THINGS,
    "they": PEOPLE + _THINGS,
    "place": ("area", "spot", "group"),  # one shops at a firm
    "time": ("day", "time"),
}
_OTHER_SEX = {"he": ("woman",), "she": ("man",)}
_DOUBT = 0.02  # no guess at a word's kind is certain


class Agreeing:
    def __init__(self, agreement: Agreement, word: str, without: Collection[str]) -> None:
        self._agreement, self._word, self._without = agreement, word, without
        self.family = _FAMILIES.get(agreement.sort, agreement.sort)
        self._fitting = _FITTING_KINDS[agreement.sort]
        self._other_sex = _OTHER_SEX.get(agreement.sort, ())
        self._verdicts: dict[Referent, bool] = {}

    def agrees(self, referent: Referent) -> bool:
        """A rough verdict, by which a referent counts as a rival to others."""
        if referent not in self._verdicts:
            objections = {
                "number": self.clashes(referent, "number"),
                "gender": self.clashes(referent, "gender")
                or share_of(referent.kinds, *self._other_sex) > 0.7,
                "animacy": share_of(referent.kinds, *self._fitting) < 0.3,
            }
            raised = {name for name, holds in objections.items() if holds}
            self._verdicts[referent] = raised.issubset(self._without)
        return self._verdicts[referent]

    def rules_out(self, referent: Referent) -> bool:
        """However salient a jacket is, it is not "she", "there" or "then"."""
        is_strict = self.family in ("person", "place", "time") and referent.type is not None
        is_unlike = share_of(referent.kinds, *self._fitting) < _DOUBT
        is_other_sex = share_of(referent.kinds, *self._other_sex) > 0.8
        return is_strict and (
            (is_unlike and "animacy" not in self._without)
            or (is_other_sex and "gender" not in self._without)
        )

    def clashes(self, referent: Referent, feature: str) -> bool:
        wanted = getattr(self._agreement, feature)
        return bool(wanted) and all(
            getattr(each.mention, feature) not in (wanted, "") for each in referent.namings
        )

    def features(self, referent: Referent) -> dict[str, Features]:
        return {
            "number": self._number(referent),
            "gender": self._gender(referent),
            "animacy": self._animacy(referent),
            "type": self._type(referent),
        }

    def _number(self, referent: Referent) -> Features:
        if referent.members:
            return {f"list {referent.type is not None}": 1.0}
        if not self.clashes(referent, "number"):
            return {}
        # A band or a caller may be "they".
        by_kind = {f"{self.family} other number {k}": share for k, share in referent.likely_kinds}
        if referent.sightings[-1].mention.is_listed:
            by_kind[f"{self.family} one of a list"] = 1.0
        return {"other number": 1.0, f"{self.family} other number": 1.0, **by_kind}

    def _gender(self, referent: Referent) -> Features:
        if self._other_sex:
            return {"same sex": log(1 + _DOUBT - share_of(referent.kinds, *self._other_sex))}
        return {"other gender": 1.0} if self.clashes(referent, "gender") else {}

    def _animacy(self, referent: Referent) -> Features:
        fit = log(_DOUBT + share_of(referent.kinds, *self._fitting))
        found = {"fits": fit, f"{self.family} fits": fit}
        if self.family != "person":
            found |= {f"{self._agreement.sort} is {k}": share for k, share in referent.likely_kinds}
        if referent.entity is None:
            found[f"{self.family} head={referent.antecedent.mention.head}"] = 1.0
        return found

    def _type(self, referent: Referent) -> Features:
        kinds = referent.antecedent.mention.label_kinds
        if kinds is None:
            return {}
        return {
            "tracked": 1.0,
            f"{self.family} tracked": 1.0,
            f"{self.family} label fits": log(_DOUBT + share_of(kinds, *self._fitting)),
            **{f"word={self._word} {kind}": share for kind, share in likely(kinds)},
            **{f"{self.family} label={word}": 1.0 for word in referent.label_words},
        }

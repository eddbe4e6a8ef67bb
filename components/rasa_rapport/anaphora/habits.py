"""Which types and roles go with which intents and verbs, counted in the bot's NLU examples."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from rasa_rapport.anaphora.anaphors import Anaphor
from rasa_rapport.anaphora.dialogue import Turn
from rasa_rapport.anaphora.kinds import share_of
from rasa_rapport.anaphora.reader import Reader
from rasa_rapport.anaphora.syntax import CORE_POSITIONS, Place

# How well a type fits, where the examples rarely or never have it.
RARE, UNSEEN = 0.12, 0.02

_VAGUE_SORTS = ("it", "any", "they")  # unlike "her" or "there", they tell little of their type
_EXPECTED = 1.5
_CLEAR_ROLE = 0.7
_NEEDED_SHARE = 0.6


@dataclass(frozen=True)
class Usage:
    """One way in which an intent's examples use an entity."""

    type: str
    role: str | None
    frame: str  # its preposition, "core" or "modifier"
    verb: str
    count: int


@dataclass
class Habit:
    """What one intent's examples show."""

    usages: list[Usage] = field(default_factory=list)
    objects: list[str] = field(default_factory=list)  # the types that "it" may stand for
    open_to: list[str] = field(default_factory=list)  # anaphor families that may be of any type
    needs_object: bool = False
    several: list[str] = field(default_factory=list)  # types of which a message may have two
    stems: list[str] = field(default_factory=list)

    def takes(self, of_type: str) -> bool:
        return any(usage.type == of_type for usage in self.usages)


class Habits:
    def __init__(self, by_intent: dict[str, Habit] | None = None) -> None:
        self.by_intent = by_intent or {}
        self._usages = [usage for habit in self.by_intent.values() for usage in habit.usages]

    def as_dict(self) -> dict[str, Any]:
        return {intent: asdict(habit) for intent, habit in self.by_intent.items()}

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> "Habits":
        return cls(
            {
                intent: Habit(**{**fields, "usages": [Usage(**each) for each in fields["usages"]]})
                for intent, fields in values.items()
            }
        )

    def of(self, intent: str | None) -> Habit:
        return self.by_intent.get(intent or "") or Habit()

    def fit(self, intent: str | None, anaphor: Anaphor, verb: str) -> Callable[[str], float]:
        """How well each type suits the anaphor's place in this intent, where 1 is no evidence."""
        habit = self.of(intent)
        if family(anaphor) in habit.open_to or not habit.usages:
            by_verb = {usage.type for usage in self._usages if verb and usage.verb == verb}
            return lambda of_type: 1.0 if not by_verb or of_type in by_verb else 2 * RARE
        if anaphor.agreement.sort not in _VAGUE_SORTS:
            return lambda of_type: _EXPECTED if habit.takes(of_type) else UNSEEN
        scores: dict[str, float] = defaultdict(float)
        for usage in habit.usages:
            if usage.type in habit.objects or usage.frame == anaphor.place.cue:
                likeness = 0.2 + (usage.frame == _frame(anaphor.place))
                scores[usage.type] += usage.count * (
                    likeness + 3 * (verb != "" and usage.verb == verb)
                )
        best = max(scores.values(), default=1.0)
        return lambda of_type: max(scores[of_type] / best, RARE if habit.takes(of_type) else UNSEEN)

    def admits(self, intent: str | None, anaphor: Anaphor, of_type: str) -> bool:
        """Whether a message of this intent has any use for the type."""
        if intent is None:
            return True
        habit = self.of(intent)
        picks = anaphor.form in ("choice", "description")
        if habit.takes(of_type):
            is_framed = any(
                e.type == of_type and e.frame == anaphor.place.cue for e in habit.usages
            )
            is_telling = anaphor.agreement.sort not in _VAGUE_SORTS
            return picks or is_framed or is_telling or of_type in habit.objects
        is_bare_pick = picks and anaphor.place.position == "alone" and not habit.objects
        return is_bare_pick or family(anaphor) in habit.open_to

    def role(
        self, intent: str | None, of_type: str, frames: Iterable[str], verb: str, taken: set[Any]
    ) -> str | None:
        """The role that the examples clearly give: by preposition, verb, or what is left."""
        own = [each for each in self.of(intent).usages if each.type == of_type]
        everywhere = [each for each in self._usages if each.type == of_type]
        pool = own or everywhere
        roles = {each.role for each in pool}
        framed = [each for each in pool if each.frame in frames] or [
            each for each in everywhere if each.frame in frames and each.role in roles
        ]
        for usages in (
            [each for each in framed if each.verb == verb],
            framed,
            [each for each in pool if taken and each.role not in taken],
        ):
            counts: Counter[str | None] = Counter()
            for usage in usages:
                counts[usage.role] += usage.count
            if counts and counts.most_common(1)[0][1] >= _CLEAR_ROLE * counts.total():
                return counts.most_common(1)[0][0]
        return None


def family(anaphor: Anaphor) -> str:
    return anaphor.agreement.sort if anaphor.agreement.sort in ("place", "time") else "thing"


def frames_of(anaphor: Anaphor, reader: Reader) -> list[str]:
    """The frames in which a name could stand in the anaphor's place: "to Rome" for "there"."""
    if anaphor.place.cue or family(anaphor) == "thing":
        return [_frame(anaphor.place)]
    if anaphor.place.verb in reader.grammar.leaving:
        return [reader.grammar.origin_cue]
    cues: list[str] = reader.grammar.hidden_cues[family(anaphor)]
    return cues


def learn_habits(
    examples: Iterable[Turn], reader: Reader, pointing: Callable[[str], list[Anaphor]]
) -> Habits:
    """`pointing` gives the anaphors of a text that seem to refer."""
    by_intent: dict[str, list[Turn]] = defaultdict(list)
    for example in examples:
        if example.intent:
            by_intent[example.intent].append(example)
    return Habits({intent: _habit(turns, reader, pointing) for intent, turns in by_intent.items()})


def _habit(examples: list[Turn], reader: Reader, pointing: Callable[[str], list[Anaphor]]) -> Habit:
    usages: Counter[tuple[str, str | None, str, str]] = Counter()
    thingness: dict[str, float] = defaultdict(float)  # positive where most values name a thing
    families: Counter[str] = Counter()
    beside_anaphors: set[str] = set()
    several: set[str] = set()
    stems: set[str] = set()
    summaries = []
    for example in reader.prepared(examples):
        mentions = reader.read(example).mentions
        marked = [(each, each.entity) for each in mentions if each.entity in example.entities]
        found = {family(each) for each in pointing(example.text)}
        families.update(found)
        for mention, entity in marked:
            assert entity
            verb = reader.grammar.stem(mention.place.verb)
            usages[entity.type, entity.role, _frame(mention.place), verb] += 1
            is_thing = mention.place.position != "modifier"
            thingness[entity.type] += (
                is_thing - 0.5 - share_of(mention.kinds, "quality", "day", "time")
            )
            if "thing" in found:
                beside_anaphors.add(entity.type)
        labels = Counter((each.type, each.role) for each in example.entities)
        several |= {of_type for (of_type, _), count in labels.items() if count > 1}
        stems |= reader.stems(example.text)
        named = {e.type for each, e in marked if e and each.place.position != "modifier"}
        summaries.append((named, "thing" in found))

    coreness: Counter[str] = Counter()
    for (of_type, _, frame, _), count in usages.items():
        coreness[of_type] += count if frame == "core" else -count
    in_core = {of_type for of_type, balance in coreness.items() if balance >= 0}
    # In "send it to Rome", the city is what "it" is not.
    with_roles = {of_type for of_type, role, *_ in usages if role}
    objects = {each for each in thingness if thingness[each] > 0}
    objects -= (beside_anaphors | with_roles) - in_core
    objects = {each for each in objects if not _accompanies(each, objects, summaries)}
    open_to = [name for name in ("place", "time") if families[name]]
    if not objects and families["thing"] >= len(examples) * (0.25 if usages else 0.5):
        open_to.append("thing")
    about_objects = sum(points or bool(types & objects) for types, points in summaries)
    has_objects = bool(objects) or "thing" in open_to
    return Habit(
        usages=[Usage(*key, count) for key, count in usages.items()],
        objects=sorted(objects),
        open_to=open_to,
        needs_object=has_objects and about_objects >= _NEEDED_SHARE * len(examples),
        several=sorted(several),
        stems=sorted(stems),
    )


def _accompanies(of_type: str, objects: set[str], examples: list[tuple[set[str], bool]]) -> bool:
    """Whether it mostly comes beside a commoner object, as the wifi does beside the hotel."""
    counts = Counter(each for types, _ in examples for each in types)
    commoner = {each for each in objects if counts[each] > counts[of_type]}
    beside = sum(of_type in types and bool(types & commoner) for types, _ in examples)
    return beside > counts[of_type] / 2


def _frame(place: Place) -> str:
    return "core" if place.position in CORE_POSITIONS else place.cue or place.position

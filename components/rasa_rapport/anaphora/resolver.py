"""Resolve a message's anaphors: generate the network's tables from the dialogue, and query it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from math import inf

from scipy.special import expit

from rasa_rapport.anaphora import DEFAULT_THRESHOLD
from rasa_rapport.anaphora.anaphors import Anaphor, AnaphorFinder
from rasa_rapport.anaphora.choosing import Chooser, Option
from rasa_rapport.anaphora.dialogue import BOT, Entity, Reference, Turn
from rasa_rapport.anaphora.factors import Factors
from rasa_rapport.anaphora.habits import RARE, Habits, family
from rasa_rapport.anaphora.omission import omitted_object
from rasa_rapport.anaphora.parameters import Parameters
from rasa_rapport.anaphora.reader import Reader
from rasa_rapport.anaphora.referents import Discourse, Referent
from rasa_rapport.anaphora.resolution import Resolution
from rasa_rapport.anaphora.wording import always_refers, wording_features

_MAX_ANAPHORS = 8  # in one message
_PASSING_NOUN = 0.45  # how well it fits an intent that has a tracked object
_IDLE = 0.4  # below this chance of referring, the dialogue is not consulted
# Log odds gained where the intent's examples have all of a message's words, and lost where none.
_FAMILIARITY = 2.0


@dataclass
class Resolver:
    reader: Reader
    habits: Habits
    parameters: Parameters
    threshold: float = DEFAULT_THRESHOLD
    without: Collection[str] = ()  # factors switched off, to measure their worth

    def resolve(
        self, turns: Sequence[Turn], anaphors: Sequence[Anaphor], wanted: str | None = None
    ) -> list[Resolution]:
        """For the last turn's anaphors, in order. `wanted` is a type that a form asks for."""
        *earlier, message = turns
        resolutions: list[Resolution] = []
        for anaphor in anaphors:
            message = self.remember(message, resolutions[-1]) if resolutions else message
            resolutions.append(self.infer([*earlier, message], anaphor, wanted))
        return resolutions

    def remember(self, message: Turn, resolution: Resolution) -> Turn:
        """The message, with what the anaphor was taken to mean as a mention of its own."""
        anaphor, winner = resolution.anaphor, resolution.winner(self.threshold)
        references = [
            Reference(anaphor.start, anaphor.end, each.antecedent.mention.text, each.known)
            for each in ((winner.members or [winner]) if winner else ())
        ]
        return replace(message, references=(*message.references, *references))

    def finder(self, text: str) -> AnaphorFinder:
        return AnaphorFinder(self.reader.syntax(text), self.reader.grammar, self.reader.language)

    def pointing(self, text: str) -> list[Anaphor]:
        """The anaphors that seem to refer, by the text alone."""
        return [each for each in self.finder(text).find() if self._wording(text, each) > 0]

    def options(
        self, turns: Sequence[Turn], anaphor: Anaphor, wanted: str | None = None
    ) -> list[Option]:
        message = turns[-1]
        discourse = Discourse(turns, anaphor.start, self.reader)
        fit = self._fit(message, anaphor, wanted)
        factors = Factors(anaphor, message, self.reader, fit, self.without)
        return Chooser(anaphor, discourse, factors, self.reader).options()

    def infer(
        self, turns: Sequence[Turn], anaphor: Anaphor, wanted: str | None = None
    ) -> Resolution:
        options, refers = self.options(turns, anaphor, wanted), self._refers(turns[-1], anaphor)
        return Resolution(anaphor, options, refers, self.parameters.salience, self.without)

    def anaphors(self, message: Turn) -> list[Anaphor]:
        """Those worth resolving."""
        found = self.finder(message.text).find()[:_MAX_ANAPHORS]
        if all(family(each) != "thing" for each in found):
            habit = self.habits.of(message.intent)
            found += filter(None, [omitted_object(message, habit, self.reader)])
        return [each for each in found if self._refers(message, each) > _IDLE]

    def _refers(self, message: Turn, anaphor: Anaphor) -> float:
        odds, reader = self._wording(message.text, anaphor), self.reader
        if stems := self.habits.of(message.intent).stems:
            text = message.text
            spans: list[Anaphor | Entity] = [anaphor, *message.entities]
            known = " ".join(text[each.start : each.end] for each in spans)
            topics = reader.content_stems(text)
            if (reader.stems(text) - reader.stems(known)).issubset(stems):
                odds += _FAMILIARITY
            elif topics and not message.entities and topics.isdisjoint(stems):
                odds -= _FAMILIARITY
        return float(expit(odds))

    def _wording(self, text: str, anaphor: Anaphor) -> float:
        """The log odds that it refers."""
        if always_refers(anaphor):
            return inf
        features = wording_features(anaphor, self.reader.syntax(text), self.reader.grammar)
        return self.parameters.wording.score(features)

    def _fit(
        self, message: Turn, anaphor: Anaphor, wanted: str | None
    ) -> Callable[[Referent], float]:
        of_type = self.habits.fit(
            message.intent, anaphor, self.reader.grammar.stem(anaphor.place.verb)
        )
        named = " ".join(self.habits.of(message.intent).objects)
        objects = frozenset() if anaphor.choice else self.reader.stems(named)
        answers_form = wanted and anaphor.form in ("choice", "description")

        def fit(referent: Referent) -> float:
            if referent.type is None:
                return _PASSING_NOUN if objects and _is_passing(referent, objects) else 1.0
            if referent.type == wanted:
                return 1.0
            return of_type(referent.type) * (RARE if answers_form else 1.0)

        return fit


def _is_passing(referent: Referent, objects: frozenset[str]) -> bool:
    """True of the bot's own nouns, a type's name ("my cards"), and "the limit" on a card."""
    return referent.name <= objects or all(
        turn.speaker == BOT or (mention.determiner == "definite" and turn.entities)
        for _, turn, mention in referent.namings
    )

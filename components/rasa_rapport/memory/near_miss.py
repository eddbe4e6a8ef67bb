"""Small changes that an encoder hardly sees, and that make a taught answer wrong."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rasa_rapport.memory.sentence import Sentence
from rasa_rapport.memory.spelling import is_among
from rasa_rapport.text.language import Language
from rasa_rapport.text.lexicon import WEEKEND, WORKING_DAYS
from rasa_rapport.text.words import words

_DIGITS = re.compile(r"\d+(?:[.,:]\d+)*")
_CLAUSE_BREAK = re.compile(r"[,.;!?¿¡]")
_CLOSEST = 2  # prompts farther away share words with the message by chance
_REFERENCE_DIGITS = 3  # from this length, numbers that vary are references and not amounts


@dataclass(frozen=True)
class NearMissCheck:
    """Compares a message with the prompts, nearest first, that share some answers."""

    message: Sentence
    prompts: Sequence[Sentence]
    answers: Sequence[str]
    topics: Sequence[str]  # what those of the answers that are questions back ask about
    language: Language

    def difference(self) -> str | None:
        """What the message changes, if that matters to the answer."""
        checks = {
            "another topic": self._has_other_topic,
            "another day": self._has_other_day,
            "another number": self._has_other_number,
            "another name": self._has_other_name,
            "a negation": self._flips_negation,
            "an opposite": self._has_opposite,
        }
        return next((name for name, check in checks.items() if check()), None)

    def _has_other_topic(self) -> bool:
        said = words(self.message.text)
        return not all(any(is_among(word, said) for word in words(each)) for each in self.topics)

    def _has_other_day(self) -> bool:
        said, taught = self._days(self.message.text), [self._days(p.text) for p in self.prompts]
        known = set().union(*taught)
        if not said:
            return all(taught)
        if not known or said <= known:
            return False
        # Prompts for five working days say nothing about Sunday.
        is_other_kind = any(said & kind and not known & kind for kind in (WEEKEND, WORKING_DAYS))
        if is_other_kind and not _mostly_absent(taught):
            return True
        return self._answer_depends_on(said, taught, self._days(self._answer_text))

    def _has_other_number(self) -> bool:
        said = self._numbers(self.message.text)
        taught = [self._numbers(prompt.text) for prompt in self.prompts]
        known, answered = set().union(*taught), self._numbers(self._answer_text)
        if not said:
            return all(taught) and bool(answered & known)
        if not known or said <= known:
            return False
        are_references = all(len(number) >= _REFERENCE_DIGITS for number in known)
        if are_references and not answered & known:
            return len(set(map(frozenset, taught))) == 1
        return self._answer_depends_on(said, taught, answered)

    def _has_other_name(self) -> bool:
        said = words(self.message.text)
        named = [prompt for prompt in self.prompts if prompt.names]
        complete = [p for p in named if all(is_among(name, said) for name in p.names)]
        if not named or complete:
            return bool(complete) and all(self._swaps_names(prompt) for prompt in complete)
        # A name in lower case escapes the tagger, but stands where the taught one stood.
        lead_ins = {
            before
            for prompt in named
            for before, word in pairwise(words(prompt.text))
            if word in prompt.names and word not in said
        }
        in_its_place = {word for before, word in pairwise(said) if before in lead_ins}
        taught_words = {word for prompt in self.prompts for word in words(prompt.text)}
        strangers = {
            word
            for word in in_its_place.union(self.message.names) - self.language.stop_words
            if not is_among(word, taught_words) and not _DIGITS.search(word)
        }
        taught = [set(prompt.names) for prompt in self.prompts]
        answered = set(words(self._answer_text))
        return bool(strangers) and self._answer_depends_on(strangers, taught, answered)

    def _swaps_names(self, prompt: Sentence) -> bool:
        """As in "from Lyon to Nice" against "from Nice to Lyon"."""
        said, taught = (
            {word: before for before, word in pairwise(words(each.text)) if word in prompt.names}
            for each in (self.message, prompt)
        )
        return said != taught and sorted(said.values()) == sorted(taught.values())

    def _answer_depends_on(
        self, said: set[str], taught: list[set[str]], answered: set[str]
    ) -> bool:
        """Whether the answer holds only for the taught values, and so not for those said."""
        known = set().union(*taught)
        if not all(taught) and said <= known | answered:
            return False
        if any(self._is_yes_or_no(answer) for answer in self.answers):
            return True
        if _mostly_absent(taught):
            return False
        prompts_vary = len({frozenset(values) for values in taught if values}) > 1
        return bool(answered & known) or not prompts_vary

    def _flips_negation(self) -> bool:
        denied, affirmed = self._polarities(self.message.text)
        taught = [self._polarities(prompt.text) for prompt in self.prompts]
        taught_denied = set().union(*(each[0] for each in taught))
        taught_affirmed = set().union(*(each[1] for each in taught))
        if denied and not taught_denied:
            nearest_affirmed = set().union(*(each[1] for each in taught[:_CLOSEST]))
            return any(is_among(word, nearest_affirmed) for word in denied)
        if not denied and taught[0][0]:
            only_denied = {word for word in taught[0][0] if word not in taught_affirmed}
            return any(is_among(word, only_denied) for word in affirmed)
        return bool(denied & (taught[0][1] - taught_denied) and affirmed & taught[0][0])

    def _polarities(self, text: str) -> tuple[set[str], set[str]]:
        """The words that the text denies, and the others."""
        lexicon = self.language.lexicon
        denied: set[str] = set()
        if lexicon.negators.isdisjoint(words(text)):
            return denied, set(words(text))
        for clause in map(words, _CLAUSE_BREAK.split(text)):
            for start in (i for i in range(len(clause)) if self._denies(clause, i)):
                scope = []
                for word in clause[start + 1 :]:
                    if word in lexicon.clause_starters:
                        break
                    scope.append(word)
                    if word not in self.language.stop_words and word not in lexicon.light_verbs:
                        break
                # With nothing of substance after it, a negator denies what is around it.
                substance = [word for word in scope if word not in self.language.stop_words]
                denied.update(substance or scope[-1:] or clause[:start][-1:])
        return denied, set(words(text)) - denied

    def _denies(self, clause: Sequence[str], position: int) -> bool:
        """Whether the word is a negator outside "don't you...?", "or not" and the like."""
        lexicon = self.language.lexicon
        pairs = (clause[max(position - 1, 0) : position + 1], clause[position : position + 2])
        is_rhetorical = any(" ".join(pair) in lexicon.rhetorical for pair in pairs)
        return clause[position] in lexicon.negators and not is_rhetorical

    def _has_opposite(self) -> bool:
        said = _with_compounds([self.message.text])
        taught = _with_compounds(prompt.text for prompt in self.prompts)
        nearest = _with_compounds(prompt.text for prompt in self.prompts[:_CLOSEST])
        answered = _with_compounds(self.answers)
        lexicon = self.language.lexicon
        pairs = [*lexicon.opposites, *((other, one) for one, other in lexicon.opposites)]
        for word in said ^ nearest:
            for prefix in lexicon.negative_prefixes:
                if word.startswith(prefix) and len(stem := word[len(prefix) :]) >= 4:
                    negative, positive = frozenset({word}), frozenset({stem})
                    pairs += [(negative, positive), (positive, negative)]
        # "Not good" is "bad", and a negation that changes the sense has its own check.
        if lexicon.negators.isdisjoint(said) != lexicon.negators.isdisjoint(nearest):
            return False
        return any(
            one & said and other & nearest and not other & said and not one & (taught | answered)
            for one, other in pairs
        )

    @property
    def _answer_text(self) -> str:
        return " ".join(self.answers)

    def _is_yes_or_no(self, answer: str) -> bool:
        lexicon, opening = self.language.lexicon, words(_CLAUSE_BREAK.split(answer.strip("¡"))[0])
        # "No, we don't" is a verdict; "No problem" and the Spanish "No sé" are not.
        is_verdict = len(opening) == 1 or lexicon.negators.isdisjoint(opening[:1])
        return is_verdict and not lexicon.yes_no.isdisjoint(opening[:1])

    def _days(self, text: str) -> set[str]:
        days = self.language.lexicon.days
        return {day for word in words(text) for day in days.get(word, ())}

    def _numbers(self, text: str) -> set[str]:
        spelt = self.language.lexicon.numbers
        return {*_DIGITS.findall(text), *(spelt[word] for word in words(text) if word in spelt)}


def _mostly_absent(taught: list[set[str]]) -> bool:
    return 2 * sum(map(bool, taught)) < len(taught)


def _with_compounds(texts: Iterable[str]) -> set[str]:
    """The texts' words, and each pair joined, so that "check in" is "checkin"."""
    return {word for each in map(words, texts) for word in (*each, *map("".join, pairwise(each)))}

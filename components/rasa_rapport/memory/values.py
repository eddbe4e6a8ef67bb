"""Whether a message has another day, number or name than the prompts, where that matters."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rasa_rapport.memory.sentence import Sentence
from rasa_rapport.text.language import Language
from rasa_rapport.text.lexicon import WEEKEND, WORKING_DAYS
from rasa_rapport.text.words import words

_DIGITS_OR_LETTERS = re.compile(r"\d+(?:[.,:]\d+)*|\D+")
_REFERENCE_DIGITS = 3  # from this length, numbers that vary are references and not amounts


@dataclass(frozen=True)
class Values:
    message: Sentence
    prompts: Sequence[Sentence]
    answer: str
    is_verdict: bool  # the answer is a yes or a no, which holds only for what was asked
    language: Language

    def has_other_day(self) -> bool:
        days_in = self.language.lexicon.days_in
        if not (said := days_in(self.message.text)):
            return all(days_in(prompt.text) for prompt in self.prompts)
        taught = [days_in(prompt.text) for prompt in self.prompts]
        known = set().union(*taught)
        if not known or said <= known:
            return False
        # Prompts for five working days say nothing about Sunday.
        is_other_kind = any(said & kind and not known & kind for kind in (WEEKEND, WORKING_DAYS))
        if is_other_kind and not _mostly_absent(taught):
            return True
        return self._answer_depends_on(said, taught, days_in(self.answer))

    def has_other_number(self) -> bool:
        texts = (self.message.text, self.answer, *(prompt.text for prompt in self.prompts))
        if not any(part[0].isdigit() for text in texts[:2] for part in self._with_digits(text)):
            return False
        parts = [self._with_digits(text) for text in texts]
        said, answered, *taught = ({part for part in each if part[0].isdigit()} for each in parts)
        known = set().union(*taught)
        if not said:
            return all(taught) and bool(answered & known)
        if not known:
            return False
        if said <= known:
            is_swapped = _are_swapped(said, parts[0], parts[2])
            return is_swapped or self._has_other_unit(parts)
        are_references = all(len(number) >= _REFERENCE_DIGITS for number in known)
        if are_references and not answered & known:
            return len(set(map(frozenset, taught))) == 1
        return self._answer_depends_on(said, taught, answered)

    def has_other_name(self) -> bool:
        said = words(self.message.text)
        named = [prompt for prompt in self.prompts if prompt.names]
        complete = [p for p in named if all(_is_named(name, said) for name in p.names)]
        if complete and all(_are_swapped(p.names, said, words(p.text)) for p in complete):
            return True
        if complete:
            suspects = self._name_extensions({name for p in complete for name in p.names})
        else:
            suspects = self._substitutes(named) if named else set()
        taught_words = {word for prompt in self.prompts for word in words(prompt.text)}
        strangers = {w for w in suspects if w.isalpha() and not _is_named(w, taught_words)}
        taught = [set(prompt.names) for prompt in self.prompts]
        answered = set(words(self.answer))
        return bool(strangers) and self._answer_depends_on(strangers, taught, answered)

    def _name_extensions(self, names: set[str]) -> set[str]:
        """Such as "New" before a taught "York"."""
        pairs = [set(pair) for pair in pairwise(words(self.message.text))]
        return {
            word
            for pair in pairs
            if pair & names and pair <= {*self.message.names}
            for word in pair
        }

    def _substitutes(self, named: Sequence[Sentence]) -> set[str]:
        """The message's names. One in lower case may escape the tagger, but not its place."""
        said = words(self.message.text)
        lead_ins = {
            before
            for prompt in named
            for before, word in pairwise(words(prompt.text))
            if word in prompt.names and word not in said
        }
        in_place = {word for before, word in pairwise(said) if before in lead_ins}
        return (in_place - self.language.stop_words).union(self.message.names)

    def _has_other_unit(self, parts: list[list[str]]) -> bool:
        """As in "2 months" for "2 weeks". `parts` is of the message, the answer and the prompts."""
        units = self.language.lexicon.units
        said, answered, *taught = (
            {
                units[word]
                for number, word in pairwise(each)
                if number[0].isdigit() and word in units
            }
            for each in parts
        )
        known = set().union(*taught)
        return bool(known and said - known) and self._answer_depends_on(said, taught, answered)

    def _answer_depends_on(
        self, said: set[str], taught: list[set[str]], answered: set[str]
    ) -> bool:
        """Whether the answer holds only for the taught values, and so not for those said."""
        known = set().union(*taught)
        if not all(taught) and said <= known | answered:
            return False
        if self.is_verdict:
            return True
        if _mostly_absent(taught):
            return False
        prompts_vary = len({frozenset(values) for values in taught if values}) > 1
        return bool(answered & known) or not prompts_vary

    def _with_digits(self, text: str) -> list[str]:
        """The text's words with numbers apart and in digits, but for the "one" of "that one"."""
        lexicon = self.language.lexicon
        parts = [part for word in words(text) for part in _DIGITS_OR_LETTERS.findall(word)]
        return [
            part if before in lexicon.pointers else lexicon.numbers.get(part, part)
            for before, part in pairwise(["", *parts])
        ]


def _mostly_absent(taught: list[set[str]]) -> bool:
    return 2 * sum(map(bool, taught)) < len(taught)


def _is_named(name: str, others: Collection[str]) -> bool:
    """Stricter than `is_among`, as Niger is not Nigeria."""
    return name in others or f"{name}s" in others or name.removesuffix("s") in others


def _are_swapped(values: Collection[str], said: Sequence[str], taught: Sequence[str]) -> bool:
    """As in "from Lyon to Nice" against "from Nice to Lyon"."""
    mine, theirs = (
        {word: before for before, word in pairwise(each) if word in values}
        for each in (said, taught)
    )
    return mine != theirs and sorted(mine.values()) == sorted(theirs.values())

"""The few words of a language that the rules need to know."""

from dataclasses import dataclass
from functools import cache, cached_property, partial
from importlib.resources import files
from typing import Any

import yaml
from babel import Locale, localedata

from rasa_rapport.text.word_lists import keys_by_word, listed_in
from rasa_rapport.text.words import fold, words_and_pairs

WEEKEND = frozenset({"saturday", "sunday"})
WORKING_DAYS = frozenset({"monday", "tuesday", "wednesday", "thursday", "friday"})


@dataclass(frozen=True)
class Lexicon:
    """Folded words by their job. A list that a language lacks is empty."""

    chat_words: dict[str, str]  # word -> category, where spaCy's news models go wrong
    greetings: frozenset[str]  # phrases that need no earlier turn
    stances: dict[str, str]  # word -> "yes", "no" or "maybe"
    negators: frozenset[str]
    rhetorical: frozenset[str]  # word pairs in which a negator denies nothing
    light_words: frozenset[str]  # a negation reaches past them: "don't want to cancel"
    negative_prefixes: frozenset[str]
    clause_starters: frozenset[str]  # a negation ends at them
    opposites: tuple[tuple[frozenset[str], frozenset[str]], ...]
    numbers: dict[str, str]  # word -> digits
    units: dict[str, str]  # word -> all that mean the same
    days: dict[str, frozenset[str]]  # word -> the days, or the month, that it names
    pointers: frozenset[str]  # words that refer to an earlier turn
    first_person: frozenset[str]
    second_person: frozenset[str]
    question_words: tuple[frozenset[str], ...]  # by what they ask for
    offers: frozenset[str]  # words by which a question implies that the bot has something
    thanks_for_vote: str
    emphasis: frozenset[str]  # words that leave a sentence's frame as it is

    def days_in(self, text: str) -> set[str]:
        return {day for word in words_and_pairs(text) for day in self.days.get(word, ())}

    @cached_property
    def yes_no(self) -> frozenset[str]:
        return frozenset(word for word, stance in self.stances.items() if stance != "maybe")


@cache
def load_lexicon(language: str) -> Lexicon:
    file = files("rasa_rapport.text") / "lexicons" / f"{language}.yml"
    lists: dict[str, Any] = {}
    if file.is_file():
        lists = yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)

    listed, by_word = partial(listed_in, lists), partial(keys_by_word, lists)
    return Lexicon(
        chat_words=by_word("chat_words"),
        greetings=frozenset(lists.get("greetings", ())),
        stances=by_word("stances"),
        negators=listed("negators"),
        rhetorical=frozenset(lists.get("rhetorical", ())),
        light_words=listed("light_words"),
        negative_prefixes=listed("negative_prefixes"),
        clause_starters=listed("clause_starters"),
        opposites=tuple(
            (frozenset(one.split()), frozenset(other.split()))
            for one, other in lists.get("opposites", ())
        ),
        numbers=by_word("numbers"),
        units={word: same for same in lists.get("units", ()) for word in same.split()},
        days={
            **_calendar_words(language),
            **dict.fromkeys(listed("weekend"), WEEKEND),
            **dict.fromkeys(listed("working_days"), WORKING_DAYS),
            **{word: frozenset({word}) for word in listed("other_days")},
        },
        pointers=listed("pointers"),
        first_person=listed("first_person"),
        second_person=listed("second_person"),
        question_words=tuple(frozenset(each.split()) for each in lists.get("question_words", ())),
        offers=listed("offers"),
        thanks_for_vote=lists.get("thanks_for_vote", "🙏"),
        emphasis=listed("emphasis"),
    )


def _calendar_words(language: str) -> dict[str, frozenset[str]]:
    """The language's weekdays and months, each with its English name."""
    if not localedata.exists(language):
        return {}
    local, english = Locale(language), Locale("en")
    meanings = {}
    for names, english_names in ((local.days, english.days), (local.months, english.months)):
        for number, name in names["format"]["wide"].items():
            meaning = frozenset({english_names["format"]["wide"][number].lower()})
            meanings[fold(name)] = meanings[fold(name) + "s"] = meaning
    if may := meanings.pop("may", None):  # alone, it is far more often the verb
        meanings |= dict.fromkeys(("inmay", "ofmay", "formay", "untilmay"), may)
    return meanings

"""The words by which a language points back."""

import re
from dataclasses import dataclass
from functools import cache, partial
from importlib.resources import files
from typing import Any

import yaml

from rasa_rapport.errors import ConfigError
from rasa_rapport.text.word_lists import keys_by_word, listed_in

_GRAMMARS = files("rasa_rapport.anaphora") / "grammars"


@dataclass(frozen=True)
class Agreement:
    """What an anaphor asks of its referent. An empty field asks nothing."""

    sort: str = "any"  # he, she, person, it, they, place, time or any
    number: str = ""  # singular or plural
    gender: str = ""  # masculine or feminine, of the noun


class Grammar:
    def __init__(self, lists: dict[str, Any]) -> None:
        listed, by_word = partial(listed_in, lists), partial(keys_by_word, lists)

        def agreements(name: str, prefix: str = "") -> dict[str, Agreement]:
            return {word: Agreement(*(prefix + key).split()) for word, key in by_word(name).items()}

        self.pronouns = agreements("pronouns")
        self.existentials = frozenset(lists.get("existentials", ()))
        self.clitics = agreements("clitics")
        # A verb with a clitic attached, and the same where a missing accent leaves room for doubt.
        self.clitic_hosts = re.compile(lists.get("clitic_hosts", "(?!)"))
        self.plain_hosts = re.compile(lists.get("plain_hosts", "(?!)"))
        self.before_clitics = listed("before_clitics")
        self.demonstratives = agreements("demonstratives", "any ")
        self.articles = agreements("articles", "any ")  # those that need no noun: "la roja"
        self.determiners = {
            word: name
            for name in ("definite", "indefinite", "possessive", "negative")
            for word in listed(name)
        } | dict.fromkeys(self.demonstratives, "demonstrative")
        self.stand_ins = listed("stand_ins")  # for a noun left out: "the red one"
        self.general_nouns = listed("general_nouns")  # they fit anything that is offered
        self.noun_sorts = {
            word: sort for sort in ("place", "time") for word in listed(f"{sort}_nouns")
        }
        self.same, self.other, self.both = listed("same"), listed("other"), listed("both")
        self.every, self.partitive = listed("every"), listed("partitive")
        self.parts = listed("parts")  # "none of them"
        self.either: str = lists["either"]
        self.exclusions = frozenset(lists["exclusions"])
        self.shifts = listed("shifts")  # "the day after that"
        self.date_cues = listed("date_cues")  # after them, "the 3rd" is a date
        self.origin_cue: str = lists["origin_cue"]
        self.leaving = listed("leaving")  # verbs with which "there" is "from there"
        # From 1, or back from -1. The middle is 0.
        self.ordinals = {word: int(rank) for word, rank in by_word("ordinals").items()}
        self.numbering = listed("numbering")  # as in "number two"
        self.cardinals = {
            word: rank
            for rank, name in enumerate(lists["cardinals"].split(), start=1)
            for word in (name, str(rank))
        }
        # The prepositions that "there" and "then" stand for.
        self.hidden_cues = {sort: lists[f"{sort}_cues"].split() for sort in ("place", "time")}
        self.speakers = listed("speakers")
        self.vague = listed("vague")  # objects that leave nothing out: "buy something"
        self.commands = listed("commands")  # verbs that spaCy takes for nouns in an imperative
        self.helpers = listed("helpers")  # verbs that open a question, and need another
        self.word_classes = by_word("word_classes")  # they help to tell an idle pronoun
        self.feminine_endings = tuple(listed("feminine_endings"))
        self.head_first = "head_first" in lists
        self.drops_subjects = "drops_subjects" in lists
        self._suffix = re.compile(rf"(?<=...)(?:{'|'.join(lists['suffixes'].split())})$")

    def stem(self, form: str) -> str:
        return self._suffix.sub("", form)


@cache
def load_grammar(language: str) -> Grammar:
    file = _GRAMMARS / f"{language}.yml"
    if not file.is_file():
        known = sorted(each.name.removesuffix(".yml") for each in _GRAMMARS.iterdir())
        raise ConfigError(
            f"AnaphoraResolver knows the pronouns of {' and '.join(known)}, not of '{language}'."
        )
    return Grammar(yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader))

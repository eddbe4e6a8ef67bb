"""Find the words of a message that may point back. `wording.py` judges whether they do."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rasa_rapport.anaphora.grammar import Agreement, Grammar
from rasa_rapport.anaphora.syntax import CORE_POSITIONS, NOUNS, VERBS, Place, Syntax, Word
from rasa_rapport.text.language import Language


@dataclass(frozen=True)
class Choice:
    """A pick from a list: by "rank", the "other", or "every" one."""

    how: str
    rank: int = 0
    count: int = 1  # 0 for however many


@dataclass(frozen=True)
class Anaphor:
    form: str  # pronoun, clitic, demonstrative, description, choice, dropped or omitted
    start: int
    end: int
    first: int  # its words
    last: int
    agreement: Agreement
    place: Place
    noun: str = ""  # "jacket" in "that jacket"
    qualities: tuple[str, ...] = ()  # "red" in "the red one"
    choice: Choice | None = None


class AnaphorFinder:
    def __init__(self, syntax: Syntax, grammar: Grammar, language: Language) -> None:
        self._syntax, self._grammar, self._language = syntax, grammar, language
        self._at = syntax.at

    def find(self) -> list[Anaphor]:
        found: list[Anaphor] = []
        rules = (self._whole_list, self._numbered, self._clitic, self._phrase, self._pronoun)
        for index in range(len(self._syntax.words)):
            is_free = not found or index > found[-1].last
            if is_free and (anaphor := next(filter(None, (rule(index) for rule in rules)), None)):
                found.append(anaphor)
        if self._grammar.drops_subjects:
            found += list(self._dropped_subjects(found))
        return found

    def at_span(self, start: int, end: int) -> Anaphor:
        """The anaphor that an annotation marks, even one that the rules would not find."""
        found = next((each for each in self.find() if each.start < end and start < each.end), None)
        words = self._syntax.covering(start, end) or [0]
        return found or self._anaphor("pronoun", words[0], words[-1], Agreement())

    def _anaphor(self, form: str, first: int, last: int, agreement: Agreement) -> Anaphor:
        start, end = self._at(first).start, self._at(last).end
        return Anaphor(form, start, end, first, last, agreement, self._syntax.place(first, last))

    def _pronoun(self, index: int) -> Anaphor | None:
        agreement = self._grammar.pronouns.get(self._at(index).lower)
        if f"{self._at(index - 1).lower} {self._at(index).lower}" in self._grammar.existentials:
            return None
        return self._anaphor("pronoun", index, index, agreement) if agreement else None

    def _clitic(self, index: int) -> Anaphor | None:
        grammar, word, before = self._grammar, self._at(index), self._at(index - 1)
        if agreement := grammar.clitics.get(word.lower):
            after = self._at(index + 1)
            is_article = word.lower in grammar.articles and not (
                (after.is_finite and after.lower not in grammar.ordinals)
                or (word.pos == "PRON" and after.pos not in ("ADJ", "ADP"))
                or (before.lower in grammar.before_clitics and before.pos == "PRON")
            )
            if is_article:
                return None
            anaphor = self._anaphor("clitic", index, index, agreement)
            return replace(anaphor, place=Place("object", verb=after.form))
        host = grammar.clitic_hosts.fullmatch(word.lower)
        if not host and before.pos in ("PUNCT", "CCONJ", "INTJ", "ADV"):
            host = grammar.plain_hosts.fullmatch(word.lower)
            host = host if host and self._language.has_vector(host["verb"] + "r") else None
        if not host or before.lower in grammar.determiners:
            return None
        anaphor = self._anaphor("clitic", index, index, grammar.clitics[host["clitic"]])
        length = len(host["clitic"])
        place = Place("object", verb=word.form[: host.end("verb")])
        return replace(anaphor, start=word.end - length, place=place)

    def _whole_list(self, index: int) -> Anaphor | None:
        """As in "both", "them all", "all three", "the two of them", "los dos últimos"."""
        grammar, word, after = self._grammar, self._at(index), self._at(index + 1)
        is_they = grammar.pronouns.get(word.lower, Agreement()).sort == "they"
        has_article = grammar.determiners.get(word.lower) == "definite"
        count, last = grammar.cardinals.get(after.lower, 0), index + 1
        if is_they and after.lower in grammar.both | grammar.every:
            count = 2 * (after.lower in grammar.both)
        elif word.lower in grammar.both or (
            word.lower in grammar.every and after.lower in grammar.partitive
        ):
            count, last = 2 * (word.lower in grammar.both), index
        elif count < 2 or not (has_article or word.lower in grammar.every):
            return None
        choice, following, noun = Choice("every", count=count), self._at(last + 1), ""
        if following.lower in grammar.ordinals:
            choice, last = Choice("rank", grammar.ordinals[following.lower], count), last + 1
        elif following.lower in grammar.partitive and self._at(last + 2).lower in grammar.pronouns:
            last += 2
        elif following.pos == "NOUN" and not is_they:
            last, noun = last + 1, following.form
        elif not is_they and (
            following.pos in ("PROPN", "DET", "ADJ", "NUM") or following.lower in grammar.partitive
        ):
            return None  # it names them: "both the tote and the duffel"
        elif has_article and self._at(index - 1).pos == "ADP":
            return None  # "a las tres"
        anaphor = self._anaphor("choice", index, last, Agreement("they", "plural"))
        return replace(anaphor, choice=choice, noun=self._telling(noun))

    def _numbered(self, index: int) -> Anaphor | None:
        """As in "number two", but not "order number 2"."""
        rank = self._grammar.cardinals.get(self._at(index + 1).lower)
        is_label = self._at(index).lower in self._grammar.numbering
        if not (rank and is_label) or self._at(index - 1).pos in NOUNS:
            return None
        anaphor = self._anaphor("choice", index, index + 1, Agreement())
        return replace(anaphor, choice=Choice("rank", rank))

    def _phrase(self, index: int) -> Anaphor | None:
        """A demonstrative, an article or an ordinal, with the words that go with it."""
        grammar, opener = self._grammar, self._at(index)
        pointer = grammar.demonstratives.get(opener.lower)
        is_bare = opener.lower in grammar.ordinals or opener.lower in grammar.other
        if not (pointer or is_bare or grammar.determiners.get(opener.lower) == "definite"):
            return None
        if (
            opener.pos == "SCONJ"
            and self._at(index + 1).pos in NOUNS
            and self._at(index - 1).pos == "VERB"
        ):
            return None  # "I heard that prices rose"
        if is_bare and self._at(index - 1).lower in grammar.determiners:
            return None  # "my first order", "a second one"
        last = self._phrase_end(index)
        words = self._syntax.words[index + (not is_bare) : last + 1]
        lowers = {word.lower for word in words}
        plain = [
            word for word in words if self._describes(word) and word.pos not in ("ADP", "PART")
        ]
        nouns = [word for word in plain if word.pos in NOUNS or word.lower in grammar.noun_sorts]
        is_headless = bool(lowers & grammar.stand_ins) or not nouns
        if grammar.head_first and words and words[0].lower in grammar.partitive:
            is_headless = True  # "la de queso"
        head = None if is_headless else nouns[0 if grammar.head_first else -1]
        agreement = pointer or grammar.articles.get(opener.lower) or Agreement(number="singular")
        if not grammar.head_first and words and "Plur" in words[-1].morph:
            agreement = replace(agreement, number="plural")
        sort = grammar.noun_sorts.get(head.lower) if head else None
        default_sort = "they" if agreement.number == "plural" else "any" if head else "it"
        agreement = replace(agreement, sort=sort or default_sort)

        ranks = tuple(grammar.ordinals[word.lower] for word in words if self._is_ordinal(word))
        if len(ranks) == 2 and ranks[1] == -1:
            ranks = (-ranks[0],)  # "second to last"
        count = grammar.cardinals.get(self._at(last + 1).lower, 1) if ranks else 1
        last += count > 1  # "the first two"
        choice = Choice("rank", ranks[0], count) if ranks else None
        choice = choice or (Choice("other") if lowers & grammar.other else None)
        is_whole_message = all(word.pos in ("PUNCT", "INTJ") for word in self._others(index, last))
        follows_ordinal = self._at(index - 1).joins and self._is_ordinal(self._at(index - 2))
        stands_alone = is_headless and (is_whole_message or follows_ordinal)
        if is_bare and not (lowers & grammar.stand_ins or stands_alone):
            return None
        if ranks and is_headless and not lowers & grammar.stand_ins and self._is_date(index, last):
            return None
        if choice and sort != "time":
            form = "choice"
        elif not choice and (pointer or lowers & grammar.same):
            form = "description" if words else "demonstrative"
        elif is_headless and plain and (lowers & grammar.stand_ins or grammar.articles):
            form = "description"
        else:
            return None
        return replace(
            self._anaphor(form, index, last, agreement),
            noun="" if sort or not head else self._telling(head.form),
            qualities=tuple(word.form for word in plain if word is not head),
            choice=choice,
        )

    def _is_date(self, first: int, last: int) -> bool:
        """Of a bare ordinal: "on the 2nd", "the third of May", "a room for the first"."""
        cue, after = self._at(first - 1).lower, self._at(last + 1)
        if after.lower in self._grammar.partitive:
            return self._at(last + 2).pos in NOUNS
        is_digits = self._at(last).text[0].isdigit()
        has_other_object = any(word.pos in (*NOUNS, "NUM") for word in self._syntax.words[:first])
        return cue in self._grammar.date_cues and (is_digits or has_other_object)

    def _phrase_end(self, index: int) -> int:
        grammar, last = self._grammar, index
        if grammar.articles and self._at(index + 1).lower in grammar.partitive:
            return index + 2 if self._at(index + 2).pos in NOUNS else index
        closer = None
        while self._fits_in_phrase(last + 1):
            last += 1
            word = self._at(last)
            if word.lower in grammar.stand_ins:
                return last
            if word.pos != "ADJ" or self._is_ordinal(word) or not self._describes(word):
                closer = last
        if grammar.head_first and self._at(index).lower in grammar.articles:
            return last
        opens_question = self._at(index - 1).pos == "AUX" and self._at(index - 2).pos == "PUNCT"
        if opens_question and last == index + 1 and self._at(last + 1).pos == "PUNCT":
            return index  # "is that leather?"
        return closer or index  # in "is that waterproof", the adjective is not the phrase's

    def _fits_in_phrase(self, index: int) -> bool:
        word = self._at(index)
        if word.lower in self._grammar.determiners and word.lower not in self._grammar.other:
            return False
        is_link = word.lower == "to" and self._is_ordinal(self._at(index + 1))  # second to last
        return word.pos in (*NOUNS, "ADJ") or is_link or not self._describes(word)

    def _is_ordinal(self, word: Word) -> bool:
        return word.lower in self._grammar.ordinals

    def _describes(self, word: Word) -> bool:
        grammar = self._grammar
        lists = (grammar.ordinals, grammar.other, grammar.same, grammar.stand_ins)
        return not any(word.lower in each for each in lists)

    def _telling(self, noun: str) -> str:
        general = self._grammar.general_nouns
        return "" if noun in general or noun.removesuffix("s") in general else noun

    def _others(self, first: int, last: int) -> list[Word]:
        return self._syntax.words[:first] + self._syntax.words[last + 1 :]

    def _dropped_subjects(self, found: list[Anaphor]) -> Iterator[Anaphor]:
        """A verb in the third person, in a clause with nothing else that could be its subject."""
        syntax = self._syntax
        taken = {each.first for each in found if each.place.position in CORE_POSITIONS}
        for phrase in syntax.phrases:
            determiner = self._grammar.determiners.get(self._at(phrase.first).lower)
            position = syntax.place(phrase.first, phrase.last).position
            agrees = all(
                "Number=Plur" in self._at(i).morph for i in (phrase.head, phrase.first - 1)
            )
            if position == "subject" or (position != "oblique" and (determiner or agrees)):
                taken.add(phrase.first)
        for index, word in enumerate(syntax.words):
            after = self._at(index + 1)
            is_third_person = word.is_finite and "Person=3" in word.morph
            has_clause = after.pos == "SCONJ" or (word.pos == "VERB" and after.pos in VERBS)
            if is_third_person and not has_clause and taken.isdisjoint(syntax.clause(index)):
                taken.add(index)
                is_plural = "Number=Plur" in word.morph
                agreement = (
                    Agreement("they", "plural") if is_plural else Agreement("any", "singular")
                )
                anaphor = self._anaphor("dropped", index, index, agreement)
                yield replace(anaphor, place=Place("subject", verb=word.form))

"""Noun phrases and their places in a clause, from word classes alone.

spaCy's parser would double the cost of the parse that all components share.
"""

from collections.abc import Container
from dataclasses import dataclass, replace

from spacy.tokens import Doc, Token

from rasa_rapport.anaphora.grammar import Grammar
from rasa_rapport.text.words import fold

NOUNS = ("NOUN", "PROPN")
VERBS = ("VERB", "AUX")
CORE_POSITIONS = ("subject", "object", "owner", "alone")

_CLAUSE_BREAKS = ("PUNCT", "CCONJ", "SCONJ", "SPACE")
_IN_PHRASE = (*NOUNS, "ADJ", "NUM")


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    lower: str
    form: str  # folded
    start: int
    end: int
    pos: str
    tag: str = ""
    morph: str = ""
    is_aside: bool = False  # in brackets

    @property
    def is_finite(self) -> bool:
        return self.pos in VERBS and ("VerbForm=Fin" in self.morph or self.tag == "MD")

    @property
    def is_possessive(self) -> bool:
        return "Poss=Yes" in self.morph

    @property
    def ends_sentence(self) -> bool:
        return self.pos == "PUNCT" and self.text[-1] in ".?!"

    @property
    def joins(self) -> bool:
        is_and = self.pos == "CCONJ" and self.form not in ("but", "pero")
        return is_and or self.text in ",;" or "\n" in self.text


_EDGE = Word(".", ".", "", 0, 0, "PUNCT")


@dataclass(frozen=True, slots=True)
class Place:
    position: str  # one of CORE_POSITIONS, "oblique" or "modifier"
    cue: str = ""  # the preposition before it
    verb: str = ""


@dataclass(frozen=True, slots=True)
class Phrase:
    """Words `first` to `last`, both included."""

    first: int
    last: int
    head: int


class Syntax:
    def __init__(self, doc: Doc, grammar: Grammar, names: Container[str]) -> None:
        self.text: str = doc.text
        self._grammar, self._names = grammar, names
        self.words: list[Word] = []
        depth = 0
        for token in doc:
            if not token.is_space or "\n" in token.text:
                depth = max(0, depth + (token.text == "(") - (token.text == ")"))
                self.words.append(_word(token, depth > 0))
        for index, word in enumerate(self.words):
            if pos := self._repaired_pos(index):
                self.words[index] = replace(word, pos=pos)
        self.phrases = self._noun_phrases()

    def at(self, index: int) -> Word:
        """The word, or a full stop beyond either end."""
        return self.words[index] if 0 <= index < len(self.words) else _EDGE

    def covering(self, start: int, end: int) -> list[int]:
        return [i for i, word in enumerate(self.words) if word.start < end and start < word.end]

    def clause(self, index: int) -> range:
        first = last = index
        while self.at(first - 1).pos not in _CLAUSE_BREAKS:
            first -= 1
        while self.at(last + 1).pos not in _CLAUSE_BREAKS:
            last += 1
        return range(first, last + 1)

    def place(self, first: int, last: int) -> Place:
        before, after = self.at(first - 1), self.at(last + 1)
        earlier = self.words[self.clause(first).start : first][::-1]
        later = self.words[last + 1 : self.clause(last).stop]
        verb_before = next((word for word in earlier if word.pos == "VERB"), None)
        verb_after = next((word for word in later if word.pos == "VERB"), None)
        verb = (verb_before or verb_after or _EDGE).form
        if after.tag == "POS" or (first == last and self.at(first).is_possessive):
            return Place("owner", verb=verb)
        if before.pos == "ADP" and before.tag != "RP" or before.tag == "TO":
            return Place("oblique", before.form, verb)
        if after.is_finite:
            return Place("subject", verb=(verb_after or _EDGE).form)
        is_inverted = before.pos == "AUX" and self.at(first - 2).pos not in (*NOUNS, "PRON")
        if verb_before or (before.pos == "AUX" and not is_inverted):
            return Place("object", verb=verb)
        has_verb = is_inverted or any(word.pos in VERBS for word in later)
        return Place("subject" if has_verb else "alone", verb=verb)

    def _repaired_pos(self, index: int) -> str | None:
        """spaCy learnt from prose, which has few commands and bare names."""
        word, before = self.at(index), self.at(index - 1)
        if self._is_command(index) or (word.pos == "NOUN" and self._completes_question(index)):
            return "VERB"
        is_capitalised = word.text.istitle() and before.pos not in (*_CLAUSE_BREAKS, "INTJ")
        if word.pos in ("VERB", "ADV", "INTJ", "X") and is_capitalised:
            return "PROPN"
        is_name = word.text in self._names and word.pos not in ("VERB", "AUX")
        return "PROPN" if is_name else None

    def _is_command(self, index: int) -> bool:
        word, before, after = self.at(index), self.at(index - 1), self.at(index + 1)
        commands = self._grammar.commands
        has_object = after.pos in (*NOUNS, "PRON", "DET") or after.form in commands
        if not has_object or word.pos in VERBS or not commands:
            return False
        if word.form.endswith("ing"):
            return word.form.removesuffix("ing") in commands
        opens = before.pos in (*_CLAUSE_BREAKS, "INTJ", "ADV") or before.form in commands
        if word.form in commands:
            return (
                opens and before.pos not in NOUNS and before.lower not in self._grammar.determiners
            )
        takes_object = after.pos == "DET" or "Case=Acc" in after.morph or after.form == "it"
        return index == 0 and word.pos in NOUNS and takes_object and word.text not in self._names

    def _completes_question(self, index: int) -> bool:
        """As "cost" does in "what does that bag cost", which would otherwise have no verb."""
        first = index
        while self.at(first - 1).pos in (*_IN_PHRASE, "DET", "PRON"):
            first -= 1
        helper, subject = self.at(first - 1), self.words[first:index]
        has_subject = any(
            word.pos in (*NOUNS, "PRON", "NUM") or word.lower in self._grammar.demonstratives
            for word in subject
        )
        later = self.words[index + 1 : self.clause(index).stop]
        is_last = self.at(index + 1).pos not in NOUNS and all(e.pos not in VERBS for e in later)
        is_asking = self.at(first - 2).pos not in (*NOUNS, "PRON") or self.at(first - 2).tag == "WP"
        return helper.lower in self._grammar.helpers and is_asking and has_subject and is_last

    def _noun_phrases(self) -> list[Phrase]:
        phrases, index = [], 0
        while index < len(self.words):
            stop = index
            while self._continues(index, stop):
                stop += 1
            nouns = [each for each in range(index, stop) if self.words[each].pos in NOUNS]
            if nouns:
                opener = self.at(index - 1)
                first = index - (
                    opener.lower in self._grammar.determiners and opener.pos != "SCONJ"
                )
                if self._grammar.head_first:
                    phrases.append(Phrase(first, stop - 1, nouns[0]))
                else:
                    phrases.append(Phrase(first, nouns[-1], nouns[-1]))
            index = max(stop, index + 1)
        return phrases

    def _continues(self, first: int, index: int) -> bool:
        word, before = self.at(index), self.at(index - 1)
        if word.lower in self._grammar.determiners:
            return False
        if before.pos in NOUNS and word.text.istitle() and len(word.text) > 1:
            return True  # within a title: "Time After Time"
        if index > first and before.pos == "PROPN" and word.pos in ("ADJ", "NUM"):
            return self._grammar.head_first
        is_hyphen = index > first and word.text == "-" and before.end == word.start
        is_participle = word.tag in ("VBN", "VBG") and before.lower in self._grammar.determiners
        return word.pos in _IN_PHRASE or is_hyphen or is_participle


def _word(token: Token, is_aside: bool) -> Word:
    text, start = token.text, token.idx
    pos = "SPACE" if token.is_space else token.pos_
    morph = str(token.morph)
    return Word(
        text, text.lower(), fold(text), start, start + len(text), pos, token.tag_, morph, is_aside
    )

"""Learn words for values, and the words that mean nothing, each in the light of the other.

A round proposes words from what is still unexplained, lets them claim their stretches and values
from the strongest down, relearns the fillers from the rest, and moves each word's edges.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import inf, log
from operator import attrgetter
from os.path import commonprefix

from rasa_rapport.grounding.alignment import Alignment, Link
from rasa_rapport.grounding.association import propose
from rasa_rapport.grounding.atoms import is_character
from rasa_rapport.grounding.corpus import GAP, Corpus, Meaning
from rasa_rapport.grounding.edges import Edges
from rasa_rapport.grounding.fillers import Fillers, learn_fillers
from rasa_rapport.grounding.regrouping import drop_particles, longer_words, merge_framed
from rasa_rapport.grounding.vocabulary import Vocabulary
from rasa_rapport.grounding.words import Word

_ROUNDS = 3
_LEAST_STRENGTH = 3.0
# In log odds. The first round takes only sure words, and their company then vouches for others.
_FIRST_BAR, _LATER_BAR = 2.0, -3.0
_SYNONYM_COST, _HOMONYM_COST = 3.0, 5.0
_PHRASE_COST = 2.0
_INFLECTION_GAIN = 8.0
_STRANGE_COMPANY = -1.5  # below this, a word may be a piece that two others share
_FEW = 4  # sentences, too few to show that an everyday word is part of a name


class Learner:
    def __init__(self, corpus: Corpus, vocabulary: Vocabulary, given: Iterable[Word]) -> None:
        self._corpus, self._vocabulary = corpus, vocabulary
        self._alignment = Alignment(corpus)
        self._sizes = {
            m: sum(len(corpus.lines[r]) for r in rows) for m, rows in corpus.rows.items()
        }
        self._lead_ins = set(corpus.encode(vocabulary.lead_ins))
        self._uses = Counter("".join(corpus.lines))
        self._lead_in_rate = (sum(self._uses[e] for e in self._lead_ins) + 1) / (
            self._uses.total() + 2
        )
        self._lead_in_rates: dict[str, float] = {}
        self._words: dict[Link, Word] = {}
        coded = (
            (corpus.code(word.text), word.meaning) for word in given if word.meaning in corpus.rows
        )
        for word, meaning in sorted(coded, key=lambda each: -len(each[0])):
            if word:
                self._alignment.place(Link(word, meaning, is_given=True))

    def learn(self) -> tuple[list[Word], Fillers[str]]:
        alignment = self._alignment
        fillers = learn_fillers(self._filler_lines())
        for lap in range(_ROUNDS if self._corpus.rows else 0):
            candidates = propose(alignment.free_text, alignment.unsaid, fillers, _LEAST_STRENGTH)
            for candidate in sorted(candidates, reverse=True):
                word = self._trimmed(candidate.word, candidate.meaning)
                if self._odds(word, candidate.meaning) > (_LATER_BAR if lap else _FIRST_BAR):
                    alignment.place(Link(word, candidate.meaning))
            merge_framed(alignment)
            if self._corpus.runs_together:
                drop_particles(alignment)
            fillers = learn_fillers(self._filler_lines())
            edges = Edges(alignment, fillers)
            self._count_lead_ins()
            for link in sorted(alignment.links, key=lambda each: -len(each.places)):
                if not link.is_given:
                    self._judge(link, edges.revise(link), may_split=lap < _ROUNDS - 1)
        found = [self._words[link] for link in alignment.links if not link.is_given]
        found.sort(key=attrgetter("confidence"))
        return list({(each.text, each.meaning): each for each in found}.values()), fillers

    def _judge(self, link: Link, company: float, may_split: bool) -> None:
        """Keep the link only if it is likelier real than chance."""
        alignment, places = self._alignment, dict(link.places)
        alignment.lift(link)
        if (
            may_split
            and company < _STRANGE_COMPANY
            and (parts := longer_words(link.word, places, alignment))
        ):
            for part in parts:
                alignment.place(Link(part, link.meaning))
            return
        if (word := self._trimmed(link.word, link.meaning)) != link.word:
            link.word, places = word, {}
        odds = self._odds(word, link.meaning) + company + self._article_odds(word, link.meaning)
        if odds > 0:
            _, both, said = alignment.evidence(word, link.meaning)
            alignment.place(link, places)
            confidence = 1 - 1 / (2 + odds)  # as odds of 20 and 200 should still differ
            text = Counter(self._spellings(link)).most_common(1)[0][0]
            self._words[link] = Word(text, link.meaning, confidence, "trained", both, said)

    def _odds(self, word: str, meaning: Meaning) -> float:
        """That it is a word for the value: its strength, less the log of its rivals' number."""
        if len(word) < 1 + self._corpus.runs_together:
            return -inf
        strength, both, said = self._alignment.evidence(word, meaning)
        has_word = len(self._alignment.open_rows(meaning)) < len(self._corpus.rows[meaning])
        cost = log(self._sizes[meaning]) - 2 * log((both + 1) / (said + 1))
        cost += _HOMONYM_COST * (self._alignment.uses[word] > 0)
        if not self._is_spaced(word):
            cost += _SYNONYM_COST * has_word - 1
        elif all(map(self._vocabulary.is_everyday, self._corpus.decode(word))):
            return -inf
        else:
            cost += _PHRASE_COST * (len(word) > 1)
            cost -= _INFLECTION_GAIN * (has_word and self._is_inflection(word, meaning))
        return strength - cost if both > 1 else -inf

    def _count_lead_ins(self) -> None:
        led: dict[str, list[bool]] = {}
        for link in self._alignment.links:
            before = (self._corpus.lines[row][at - 1 : at] for row, at in link.places.items())
            led.setdefault(link.meaning.entity, []).extend(map(self._lead_ins.__contains__, before))
        self._lead_in_rates = {
            entity: (sum(each) + 10 * self._lead_in_rate) / (len(each) + 10)
            for entity, each in led.items()
        }

    def _article_odds(self, word: str, meaning: Meaning) -> float:
        """Where the type's words follow "the" or "some", one that never does is a mere remark."""
        if not word or not self._is_spaced(word):
            return 0.0
        lines, leads = self._corpus.lines, self._lead_ins
        rate = self._lead_in_rates.get(meaning.entity, self._lead_in_rate)
        own = [lines[r].partition(word)[0][-1:] in leads for r in self._alignment.rows_with(word)]
        ratios = [
            rate / self._lead_in_rate if led else (1 - rate) / (1 - self._lead_in_rate)
            for led in own
        ]
        return sum(map(log, ratios)) * min(1, _FEW / max(len(own), 1))

    def _is_inflection(self, word: str, meaning: Meaning) -> bool:
        """Whether it and another word for the value differ only in their ends."""
        own, *others = (
            " ".join(self._corpus.decode(each))
            for each in (word, *(e.word for e in self._alignment.links_for(meaning)))
        )
        return any(
            len(commonprefix([own, each])) >= max(3, min(len(own), len(each)) - 1)
            for each in others
        )

    def _trimmed(self, word: str, meaning: Meaning) -> str:
        """Without punctuation at its ends, nor the "the" of "the kitty"."""
        word = word.strip(self._corpus.breaks)
        if not word or not self._is_spaced(word):
            return word
        _, both, said = self._alignment.evidence(word, meaning)
        loose = (
            key
            for atom, key in zip(word, self._corpus.decode(word), strict=True)
            if key in self._vocabulary.lead_ins
            # The "new" of "new york" stays if that is often said, and is much of its use.
            or (self._vocabulary.is_everyday(key) and (both < _FEW or self._uses[atom] > 2 * said))
        )
        return word.strip(self._corpus.encode(loose) + self._corpus.breaks)

    def _is_spaced(self, word: str) -> bool:
        return not (self._corpus.runs_together or any(map(is_character, self._corpus.decode(word))))

    def _filler_lines(self) -> list[str]:
        """The free text, less each word where the situation merely failed to name its value."""
        lines = list(self._alignment.free_text)
        for link in self._alignment.links:
            rows = self._alignment.rows_with(link.word)
            for row in rows if len(rows) <= len(link.places) else ():
                lines[row] = lines[row].replace(link.word, GAP * len(link.word))
        return lines

    def _spellings(self, link: Link) -> Iterator[str]:
        for row, start in link.places.items():
            atoms = self._corpus.atoms[row]
            yield atoms.text[slice(*atoms.span(start, start + len(link.word)))]

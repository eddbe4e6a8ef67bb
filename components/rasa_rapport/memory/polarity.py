"""Whether a message says the contrary of the prompts, by a negation or an opposite word."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rasa_rapport.text.language import Language
from rasa_rapport.text.spelling import is_among
from rasa_rapport.text.words import words, words_and_pairs

_CLAUSE_BREAK = re.compile(r"[,.;!?¿¡]")
_CLOSEST = 2  # prompts farther away share words with the message by chance
_SHORTEST_STEM = 4


@dataclass(frozen=True)
class Polarity:
    """Prompts are given nearest first."""

    language: Language

    def is_verdict(self, answer: str) -> bool:
        """True for "No, we don't", but not for "No problem" or the Spanish "No sé"."""
        lexicon, opening = self.language.lexicon, words(_CLAUSE_BREAK.split(answer.strip("¡"))[0])
        stands_apart = len(opening) == 1 or lexicon.negators.isdisjoint(opening[:1])
        return stands_apart and not lexicon.yes_no.isdisjoint(opening[:1])

    def is_negated(self, message: str, prompts: Sequence[str]) -> bool:
        stance, stances = self._stance(message), set(map(self._stance, prompts))
        if stance and stances - {None} and stance not in stances:
            return True
        denied, affirmed = self._denied_and_affirmed(message)
        if denied and stances == {"yes"}:
            return True
        if not denied and self.language.lexicon.negators.isdisjoint(words(prompts[0])):
            return False
        denials, affirmations = zip(*map(self._denied_and_affirmed, prompts), strict=True)
        only_affirmed = set().union(*affirmations[:_CLOSEST]).difference(*denials)
        only_denied = denials[0].difference(*affirmations)
        affirms_less = any(is_among(word, only_affirmed) for word in denied)
        affirms_more = any(is_among(word, only_denied) for word in affirmed)
        if denied and denials[0]:
            return affirms_less and affirms_more  # both deny, each what the other affirms
        return affirms_less or affirms_more

    def is_opposite(self, message: str, prompts: Sequence[str], answers: Sequence[str]) -> bool:
        lexicon = self.language.lexicon
        said, nearest = words_and_pairs(message), _words_and_pairs_of(prompts[:_CLOSEST])
        # "Not good" is "bad", and a negation that changes the sense has its own check.
        if lexicon.negators.isdisjoint(said) != lexicon.negators.isdisjoint(nearest):
            return False
        prefixed = [
            (frozenset({word}), frozenset({word.removeprefix(prefix)}))
            for word in said ^ nearest
            for prefix in lexicon.negative_prefixes
            if word.startswith(prefix) and len(word) - len(prefix) >= _SHORTEST_STEM
        ]
        added = said - nearest
        opposed = [
            one
            for pair in (*lexicon.opposites, *prefixed)
            for one, other in (pair, pair[::-1])
            if not one.isdisjoint(added) and other & nearest and not other & said
        ]
        return any(one.isdisjoint(_words_and_pairs_of([*prompts, *answers])) for one in opposed)

    def _stance(self, text: str) -> str | None:
        """Whether the text opens with a yes, a no or a maybe."""
        return self.language.lexicon.stances.get("".join(words(text)[:1]))

    def _denied_and_affirmed(self, text: str) -> tuple[set[str], set[str]]:
        denied: set[str] = set()
        if not self.language.lexicon.negators.isdisjoint(words(text)):
            for clause in map(words, _CLAUSE_BREAK.split(text)):
                for position in range(len(clause)):
                    if self._denies(clause, position):
                        denied.update(self._scope(clause, position))
        return denied, set(words(text)) - denied

    def _denies(self, clause: Sequence[str], position: int) -> bool:
        """Whether the word is a negator outside "don't you...?", "or not" and the like."""
        lexicon = self.language.lexicon
        pairs = (clause[max(position - 1, 0) : position + 1], clause[position : position + 2])
        is_rhetorical = any(" ".join(pair) in lexicon.rhetorical for pair in pairs)
        return clause[position] in lexicon.negators and not is_rhetorical

    def _scope(self, clause: Sequence[str], negator: int) -> Sequence[str]:
        """What a negator denies: up to the next word of substance, or else what is beside it."""
        lexicon, stop_words = self.language.lexicon, self.language.stop_words
        following = []
        for word in clause[negator + 1 :]:
            if word in lexicon.clause_starters:
                break
            following.append(word)
            if not any(
                word in each for each in (stop_words, lexicon.light_words, lexicon.emphasis)
            ):
                break
        substance = [word for word in following if word not in stop_words]
        return substance or following[-1:] or clause[:negator][-1:]


def _words_and_pairs_of(texts: Iterable[str]) -> set[str]:
    return set().union(*map(words_and_pairs, texts))

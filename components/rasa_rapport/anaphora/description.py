"""How well an anaphor's own words fit a referent: "that jacket", "the red one"."""

from rasa_rapport.anaphora.anaphors import Anaphor
from rasa_rapport.anaphora.reader import Reader
from rasa_rapport.anaphora.referents import Discourse, Referent

_RELATED_NOUN = 0.6  # the cosine from which a parka passes for "that jacket"
_LOOSE_MATCH = 0.4


class Description:
    def __init__(self, anaphor: Anaphor, discourse: Discourse, reader: Reader) -> None:
        self._noun, self._qualities = anaphor.noun, anaphor.qualities
        self._discourse, self._reader = discourse, reader

    def match(self, referent: Referent) -> float:
        """From 0, where the words rule it out, to 1."""
        if not (self._noun or self._qualities):
            return 1.0
        if referent.members:
            return min(map(self.match, referent.members))
        if referent.antecedent.mention.is_quality:  # the colour itself is no "red one"
            return 0.0
        attributes = self._reader.stems(" ".join(referent.attributes))
        words = referent.name | attributes if self._is_on_show(referent) else referent.name
        if not all(self._is_among(each, words) for each in self._qualities):
            return 0.0
        labels = self._reader.stems(" ".join(referent.label_words))
        if not self._noun or self._is_among(self._noun, referent.name | attributes | labels):
            return 1.0
        heads = [each.mention.head for each in referent.namings]
        is_related = self._reader.language.relatedness(self._noun, heads) > _RELATED_NOUN
        return _LOOSE_MATCH if is_related else 0.0

    def _is_among(self, word: str, stems: frozenset[str]) -> bool:
        """As it is, or as the value of which the bot knows it to be a synonym."""
        known = self._reader.values.get(word)
        names = (word, str(known.value)) if known else (word,)
        return any(self._reader.stems(name) <= stems for name in names)

    def _is_on_show(self, referent: Referent) -> bool:
        """False once a newer list has come, or a thing that may be red for all the bot has said."""
        lists = (each for each in self._discourse.lists if each.is_spoken_list)
        undescribed = (each for each in self._discourse.singles if not each.attributes)
        return not any(
            each.type == referent.type and each.age < referent.age
            for each in (*lists, *undescribed)
        )

"""What one turn mentions, and which of those things it lists."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise

from cachetools import LRUCache

from rasa_rapport.anaphora.dialogue import Entity, Turn
from rasa_rapport.anaphora.grammar import load_grammar
from rasa_rapport.anaphora.kinds import Kinds, Shares, share_of, shares
from rasa_rapport.anaphora.lists import find_lists
from rasa_rapport.anaphora.mention import Mention
from rasa_rapport.anaphora.syntax import NOUNS, Phrase, Place, Syntax, Word
from rasa_rapport.anaphora.values import KnownValues
from rasa_rapport.text.language import Language
from rasa_rapport.text.words import fold, words

_CACHED_TURNS = 2048
_BATCH = 256


@dataclass(frozen=True)
class Reading:
    mentions: list[Mention]
    lists: list[list[Mention]] = field(default_factory=list)


class Reader:
    """Reads turns, and remembers the recent ones, since each message needs them again."""

    def __init__(self, language: Language, values: KnownValues) -> None:
        self.language, self.values = language, values
        self.grammar = load_grammar(language.code)
        self.kinds = Kinds(language)
        self._syntaxes: LRUCache[str, Syntax] = LRUCache(_CACHED_TURNS)
        self.read = lru_cache(maxsize=_CACHED_TURNS)(self._read)
        self.verb_likeness = lru_cache(maxsize=8192)(self._verb_likeness)

    def syntax(self, text: str) -> Syntax:
        if text not in self._syntaxes:
            self._syntaxes[text] = Syntax(self.language.parse(text), self.grammar, self.kinds.names)
        return self._syntaxes[text]

    def prepare(self, texts: Iterable[str]) -> None:
        """Parse texts together, which is quicker than one by one."""
        new = [text for text in dict.fromkeys(texts) if text not in self._syntaxes]
        for text, doc in zip(new, self.language.parse_all(new), strict=True):
            self._syntaxes[text] = Syntax(doc, self.grammar, self.kinds.names)

    def prepared(self, turns: Sequence[Turn]) -> Iterator[Turn]:
        """The turns, parsed a batch ahead."""
        for start in range(0, len(turns), _BATCH):
            self.prepare(turn.text for turn in turns[start : start + _BATCH])
            yield from turns[start : start + _BATCH]

    def _verb_likeness(self, verb: str, *others: str) -> float:
        return self.language.relatedness(verb, others)

    def stems(self, text: str) -> frozenset[str]:
        return frozenset(map(self.grammar.stem, words(text)))

    def content_stems(self, text: str) -> frozenset[str]:
        return frozenset(map(self.grammar.stem, self.language.content_words(text)))

    def _offered(self, thing: Entity | str, source: str) -> Mention:
        if isinstance(thing, str):
            return self._unspoken(thing, None, source)
        return self._unspoken(str(thing.value), thing, source)

    def _unspoken(self, text: str, entity: Entity | None, source: str) -> Mention:
        """A thing that the turn's text does not name, such as a button's."""
        parts = [Word(each, each.lower(), fold(each), 0, 0, "NOUN") for each in text.split() or " "]
        head = parts[0 if self.grammar.head_first else -1]
        return self._mention(text, entity, parts, head, Place("alone"), source)

    def _read(self, turn: Turn) -> Reading:
        syntax = self.syntax(turn.text)
        offered = [[self._offered(e, offer.source) for e in offer.things] for offer in turn.offers]
        spoken = self._spoken(syntax, self._entities(turn, syntax))
        lists = find_lists(spoken, offered, syntax)
        mentions = [*spoken, *(mention for offer in offered for mention in offer)]
        listed = {mention.identity for each in lists for mention in each}
        for mention in mentions:
            mention.is_listed = mention.identity in listed
        pointed: dict[int, list[Mention]] = {}
        for reference in turn.references:
            mention = self._unspoken(reference.text, reference.entity, "reference")
            covered = syntax.covering(reference.start, reference.end)
            mention.start, mention.end = reference.start, reference.end
            mention.place = syntax.place(covered[0], covered[-1]) if covered else Place("object")
            mention.determiner = fold(turn.text[reference.start : reference.end])
            pointed.setdefault(reference.start, []).append(mention)
            mentions.append(mention)
        return Reading(mentions, lists + [each for each in pointed.values() if len(each) > 1])

    def _entities(self, turn: Turn, syntax: Syntax) -> list[Entity]:
        """The turn's own entities, and the values that it names beside them."""
        things = (each for offer in turn.offers for each in offer.things)
        offered = KnownValues((str(e.value), e) for e in things if isinstance(e, Entity))
        named = [*offered.find(syntax.words), *self.values.find(syntax.words)]
        named = [each for each in named if not _is_part_of_name(each, syntax)]
        found: list[Entity] = []
        for entity in (*sorted(turn.entities, key=_shortness), *sorted(named, key=_shortness)):
            if not any(each.start < entity.end and entity.start < each.end for each in found):
                found.append(entity)
        return found

    def _spoken(self, syntax: Syntax, entities: list[Entity]) -> list[Mention]:
        mentions, untyped = [], list(syntax.phrases)
        for entity in entities:
            if not (covered := syntax.covering(entity.start, entity.end)):
                continue
            touched = [
                each
                for each in syntax.phrases
                if each.first <= covered[-1] and covered[0] <= each.last
            ]
            heads = [each.head for each in touched if each.head in covered]
            first = min([covered[0], *(each.first for each in touched)])
            last = max([covered[-1], *(each.last for each in touched)])
            whole = Phrase(first, last, heads[0] if heads else covered[-1])
            mention = self._of_phrase(syntax, whole, entity)
            is_adjective = all(syntax.words[each].pos not in NOUNS for each in covered)
            if touched and not heads and (is_adjective or mention.is_quality):
                mention.place = Place("modifier")
            else:  # "the savings account" is the tracked thing, though only "savings" is marked
                untyped = [each for each in untyped if each not in touched]
            mentions.append(mention)
        for one, other in pairwise(sorted(mentions, key=lambda each: each.start)):
            if one.first == other.first and "modifier" not in (
                one.place.position,
                other.place.position,
            ):
                other.place = Place("modifier")  # in "my Visa card", "card" only says what sort
        stand_ins = self.grammar.stand_ins | self.grammar.vague
        mentions += [
            self._of_phrase(syntax, phrase, None)
            for phrase in untyped
            if syntax.words[phrase.head].lower not in stand_ins
        ]
        for subject in mentions:
            if subject.entity and subject.place.position == "subject":
                for each in mentions:
                    is_later = subject.first < each.first < syntax.clause(subject.first).stop
                    each.is_under_subject |= is_later and each.place.position != "subject"
        return sorted(mentions, key=lambda mention: mention.start)

    def _of_phrase(self, syntax: Syntax, phrase: Phrase, entity: Entity | None) -> Mention:
        parts = syntax.words[phrase.first : phrase.last + 1]
        determiner = self.grammar.determiners.get(parts[0].lower, "")
        start, end = (entity.start, entity.end) if entity else (parts[0].start, parts[-1].end)
        content = parts[1:] if determiner and len(parts) > 1 else parts
        head, place = syntax.words[phrase.head], syntax.place(phrase.first, phrase.last)
        if self.grammar.articles and (article := self.grammar.articles.get(parts[0].lower)):
            head = replace(head, morph=f"{article.gender} {article.number}".title())
        mention = self._mention(syntax.text[start:end], entity, content, head, place, "text")
        mention.start, mention.end, mention.first = start, end, phrase.first
        mention.is_name = head.pos == "PROPN"
        mention.determiner = determiner or ("name" if head.pos == "PROPN" else "none")
        return mention

    def _mention(
        self,
        text: str,
        entity: Entity | None,
        content: Sequence[Word],
        head: Word,
        place: Place,
        source: str,
    ) -> Mention:
        is_plural = "Plur" in head.morph if head.morph else head.form.endswith("s")
        number = "plural" if is_plural else "singular"
        name = frozenset(
            self.grammar.stem(word.form)
            for word in content
            if word.pos not in ("PUNCT", "NUM") and word.lower not in self.grammar.determiners
        )
        return Mention(
            text=text,
            entity=entity,
            source=source,
            name=name | self.stems(str(entity.value)) if entity else name,
            head=head.form,
            place=place,
            number="" if entity and entity.key in self.values.of_either_number else number,
            gender=self._gender(head),
            kinds=self._kinds(content, head),
            label_kinds=self.kinds.of_label(label_words(entity)) if entity else None,
        )

    def _gender(self, head: Word) -> str:
        if not self.grammar.feminine_endings:
            return ""
        if "Fem" in head.morph or "Masc" in head.morph:
            return "feminine" if "Fem" in head.morph else "masculine"
        return "feminine" if head.lower.endswith(self.grammar.feminine_endings) else "masculine"

    def _kinds(self, content: Sequence[Word], head: Word) -> Shares:
        found = self.kinds.of_word(head.text)
        names = [word for word in content if word.text.istitle()]
        if len(names) > 1 and head in names:
            first = self.kinds.of_word(names[0].text)
            is_placed = share_of(found, "spot", "group", "thing") > 0.8
            if share_of(first, "man", "woman") > 0.5 and not is_placed:
                return first  # a first name says more than a surname
            return self.kinds.of_words([head.text, *(word.text for word in names)])
        if content[0].text[:1].isdigit() and names and share_of(found, "day", "time") < 0.5:
            return (found + shares(spot=1)) / 2  # a house number
        return found


def _is_part_of_name(entity: Entity, syntax: Syntax) -> bool:
    """As a known "Kelly" is of "Kelly Robinson"."""
    after = syntax.at(syntax.covering(entity.start, entity.end)[-1] + 1)
    return after.pos == "PROPN" and after.text.istitle()


def _shortness(entity: Entity) -> int:
    return entity.start - entity.end


def label_words(entity: Entity) -> tuple[str, ...]:
    return words(f"{entity.type} {entity.role or ''}")

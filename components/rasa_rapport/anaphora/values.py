"""The values that a bot knows, and where a text names them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rasa_rapport.anaphora.dialogue import Entity
from rasa_rapport.anaphora.syntax import VERBS, Word
from rasa_rapport.text.words import words


class KnownValues:
    def __init__(self, names: Iterable[tuple[str, Entity]] = ()) -> None:
        """Where a name has several meanings, a text is read by the first."""
        self.names = list(names)
        self._by_name: dict[str, list[Entity]] = {}
        for name, entity in self.names:
            self._by_name.setdefault(_key(name), []).append(entity)
        self._by_name.pop("", None)
        self._longest = max(map(len, self._by_name), default=0)
        # The bot's "trail runner" is also "trail runners", and so both "it" and "they".
        self.of_either_number = {
            entity.key for name, entity in self.names if _key(name) == _key(f"{entity.value}s")
        }
        self.types = {entity.type for _, entity in self.names}

    def get(self, name: object, of_type: str | None = None) -> Entity | None:
        found = self._by_name.get(_key(str(name)), ())
        return next((each for each in found if of_type in (None, each.type)), None)

    def find(self, text: Sequence[Word]) -> Iterator[Entity]:
        """The longest names, from left to right."""
        keys = [_key(word.form) for word in text] if self._by_name else []
        index = 0
        while index < len(keys):
            name, found, stop = "", None, index + 1
            for last in range(index, len(keys) if keys[index] else index):
                name += keys[last]
                if len(name) > self._longest + 2 or text[last].text in ",;\n":
                    break
                meanings = self._by_name.get(name) or self._by_name.get(name.removesuffix("s"))
                if meanings and keys[last] and (last > index or _is_name(text[index])):
                    found, stop = meanings[0], last + 1
            if found:
                yield replace(found, start=text[index].start, end=text[stop - 1].end)
            index = stop


def _key(name: str) -> str:
    """Without spaces, as spaCy and `words` split "high-top" and "Joe's" in different ways."""
    return "".join(words(name))


def _is_name(word: Word) -> bool:
    """Whether one word can be a value here. The size S is not the end of "that's"."""
    return len(word.form) > 1 and word.pos not in (*VERBS, "PRON", "DET", "ADP", "INTJ", "CCONJ")

"""Which stretch of each sentence says which of its situation's values. Each is used only once."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from rasa_rapport.grounding.association import strength
from rasa_rapport.grounding.corpus import GAP, Corpus, Meaning


@dataclass(eq=False)
class Link:
    """A word for a value, with the place where it says that value in each row."""

    word: str
    meaning: Meaning
    is_given: bool = False  # by the bot's NLU data
    places: dict[int, int] = field(default_factory=dict)


class Alignment:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self._links: dict[Meaning, list[Link]] = {meaning: [] for meaning in corpus.rows}
        self.uses: Counter[str] = Counter()  # how many values each word is for
        self.free_text = list(corpus.lines)  # with gaps where words have their places
        self.unsaid = [set(situation) for situation in corpus.situations]
        self._rows_by_pair: dict[str, list[int]] = {}
        for row, line in enumerate(corpus.lines):
            for pair in {*line, *map(str.__add__, line, line[1:])}:
                self._rows_by_pair.setdefault(pair, []).append(row)

    @property
    def links(self) -> list[Link]:
        return [link for links in self._links.values() for link in links]

    def links_for(self, meaning: Meaning) -> list[Link]:
        return self._links[meaning]

    def open_rows(self, meaning: Meaning) -> list[int]:
        return [row for row in self.corpus.rows.get(meaning, ()) if meaning in self.unsaid[row]]

    def rows_with(self, word: str) -> list[int]:
        """Those in which it is still free."""
        pairs = [word[start : start + 2] for start in range(max(1, len(word) - 1))]
        fewest = min((self._rows_by_pair.get(pair, []) for pair in pairs), key=len)
        return [row for row in fewest if word in self.free_text[row]]

    def evidence(self, word: str, meaning: Meaning) -> tuple[float, int, int]:
        """Its strength, the rows that it would explain, and those in which it is free.

        It must go with the value where that is still unsaid, and in the corpus as a whole.
        """
        rows, corpus = self.rows_with(word), self.corpus
        both = sum(meaning in self.unsaid[row] for row in rows)
        overall = sum(meaning in corpus.situations[row] for row in rows)
        present = [len(self.open_rows(meaning)), len(corpus.rows.get(meaning, ()))]
        strengths = strength([both, overall], len(rows), present, len(corpus.lines))
        return float(strengths.min()), both, len(rows)

    def place(self, link: Link, places: dict[int, int] | None = None) -> None:
        """Give it the chosen places, and its first free one in each other row with its value."""
        for row in self.open_rows(link.meaning):
            start = (places or {}).get(row, self.free_text[row].find(link.word))
            if start >= 0:
                link.places[row] = start
                self._write(row, start, GAP * len(link.word))
                self.unsaid[row].remove(link.meaning)
        self._links[link.meaning].append(link)
        self.uses[link.word] += 1

    def lift(self, link: Link) -> None:
        for row, start in link.places.items():
            self._write(row, start, link.word)
            self.unsaid[row].add(link.meaning)
        link.places = {}
        self._links[link.meaning].remove(link)
        self.uses[link.word] -= 1

    def _write(self, row: int, start: int, text: str) -> None:
        line = self.free_text[row]
        self.free_text[row] = line[:start] + text + line[start + len(text) :]


def occurrences(word: str, line: str) -> Iterator[int]:
    start = line.find(word)
    while start >= 0:
        yield start
        start = line.find(word, start + 1)

"""Words with their values, as a table or as JSON Lines."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from rasa_rapport.errors import DataError, located
from rasa_rapport.formats.folders import read_all
from rasa_rapport.formats.jsonl import read_rows, text_field
from rasa_rapport.formats.tables import named_rows

COLUMNS = ("word", "entity", "value", "state")


class ListedWord(NamedTuple):
    place: str
    word: str
    entity: str
    value: str
    state: str


def read_words(paths: Iterable[Path]) -> Iterator[ListedWord]:
    readers = {".jsonl": read_rows, **dict.fromkeys((".csv", ".tsv"), _table)}
    for place, row in read_all(paths, readers, "lexicon"):
        with located(place):
            word, entity, value, state = (text_field(row, n) if row.get(n) else "" for n in COLUMNS)
            if not word or not (state.lower() == "blocked" or (entity and value)):
                raise DataError(
                    "A row needs a word, and an entity and a value unless it is blocked."
                )
        yield ListedWord(place, word, entity, value, state.lower())


def _table(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    return named_rows(path, COLUMNS[:3])

"""Tables with a question column and an answer column: CSV and TSV here, and what they share."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, product
from pathlib import Path
from typing import TextIO

from rasa_rapport.errors import DataError, located
from rasa_rapport.formats.lines import read_text
from rasa_rapport.memory.case import Case
from rasa_rapport.text.words import words

Row = tuple[str, Sequence[str]]  # its place, and its cells

NO_HEADER = "No row names the columns. Head one 'question' and another 'answer'."

_DELIMITERS = ",;\t|"
_TITLE_ROWS = 20
# Each column's names, and those that it takes only if no column has one of the first.
_NAMES = [
    ({"question", "prompt", "query", "utterance", "pregunta"}, {"q", "user"}),
    ({"answer", "response", "reply", "respuesta"}, {"a", "bot"}),
    ({"after"}, set()),
]
_QUALIFIERS = {"alternative", "alternate", "alt", "other", "customer", "user", "bot", "text", "s"}
_FAILED_FORMULA = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|ERROR!)")
# A spreadsheet runs a cell that starts so as a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def read_delimited(path: Path) -> Iterator[Case]:
    return table_cases(_from_header(path, lambda cells: bool(_columns(cells)), NO_HEADER))


def named_rows(path: Path, needed: Sequence[str]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row's place and its cells by column, under the first row that has the needed names."""

    def is_header(cells: Sequence[str]) -> bool:
        return set(needed) <= set(map(_column_name, cells))

    rows = _from_header(path, is_header, f"No row names the columns {', '.join(needed)}.")
    _, header = next(rows)
    names = list(map(_column_name, header))
    return ((place, dict(zip(names, its, strict=False))) for place, its in _filled(rows, header))


def _from_header(
    path: Path, is_header: Callable[[Sequence[str]], bool], refusal: str
) -> Iterator[Row]:
    """The header and the rows below it, split by the delimiter with which there is one."""
    text = read_text(path)
    for delimiter in _DELIMITERS:
        opening = islice(_rows(path, text, delimiter, strict=False), _TITLE_ROWS)
        for number, (_, cells) in enumerate(opening):
            if is_header(cells):
                return islice(_rows(path, text, delimiter, strict=True), number, None)
    raise DataError(f"{path}:1: {refusal}")


def write_csv(rows: Iterable[Iterable[object]], output: TextIO) -> None:
    output.write("\ufeff")  # by which Excel knows UTF-8
    cells = (map(str, row) for row in rows)
    csv.writer(output).writerows(["'" * bool(_FORMULA.match(c)) + c for c in row] for row in cells)


def has_header(rows: Iterable[Row]) -> bool:
    return any(_columns(cells) for _, cells in islice(rows, _TITLE_ROWS))


def table_cases(rows: Iterable[Row]) -> Iterator[Case]:
    """Each of a row's questions takes each of its answers."""
    rows = iter(rows)
    place, header, columns = next((*row, found) for row in rows if (found := _columns(row[1])))
    if min(columns[0]) < min(columns[1]) < max(columns[0]) < max(columns[1]):
        raise DataError(f"{place}: Two tables lie side by side. Give each a sheet of its own.")
    for place, cells in _filled(rows, header):
        prompts, answers, afters = (
            [cells[n].strip() for n in its if n < len(cells) and cells[n].strip()] or [""]
            for its in columns
        )
        with located(place):
            if failed := next(filter(_FAILED_FORMULA.fullmatch, prompts + answers + afters), None):
                raise DataError(f"A cell holds {failed}, from a formula that failed.")
            for prompt, answer, after in product(prompts, answers, afters):
                yield Case(prompt, answer, place, after)


def _filled(rows: Iterable[Row], header: Sequence[str]) -> Iterator[Row]:
    width = max(n for n, name in enumerate(header) if name.strip()) + 1
    for place, cells in rows:
        if any(map(str.strip, cells[width:])):
            raise DataError(
                f"{place}: The row has more cells than the header. Put quotes around a text that "
                "holds the separator, or name the extra column."
            )
        if cells != header and any(map(str.strip, cells)):
            yield place, cells


def _columns(cells: Sequence[str]) -> list[list[int]] | None:
    """Of the prompts, the answers and the contexts, if this is the header."""
    names = list(map(_column_name, cells))
    columns = [
        [n for n, name in enumerate(names) if name in (its if its.intersection(names) else rest)]
        for its, rest in _NAMES
    ]
    return columns if columns[0] and columns[1] else None


def _column_name(cell: str) -> str:
    """ "question" for "Question 2", "Questions:" and "Alternative question"."""
    cell = cell.replace("#", " number")
    said = [bare for word in words(cell) if (bare := word.rstrip("0123456789"))]
    return " ".join([word for word in said if word not in _QUALIFIERS] or said).removesuffix("s")


def _rows(path: Path, text: str, delimiter: str, *, strict: bool) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for cells in reader:
            yield (
                f"{path}:{line}",
                [c[1:] if c[:1] == "'" and _FORMULA.match(c) else c for c in cells],
            )
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise DataError(
                f"{path}:{line}: Not CSV ({error}). Close each quoted cell, and inside one, write "
                '"" for a quote.'
            ) from error

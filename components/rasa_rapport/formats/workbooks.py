"""Excel workbooks: every visible sheet that has a question column and an answer column."""

import datetime
import logging
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from rasa_rapport.errors import DataError
from rasa_rapport.formats.limits import MAX_CELLS, check_size
from rasa_rapport.formats.tables import NO_HEADER, Row, has_header, table_cases
from rasa_rapport.memory.case import Case

logger = logging.getLogger(__name__)

_PLAIN_FORMATS = ("General", "@", "0")
_UNREADABLE = "\0"  # stands for a cell that matters only if it is a question or an answer
_SPANNING = re.compile(rb"""(?:mergeCell|hyperlink)\s[^<>]*?\bref\s*=\s*["']([^"']*:[^"']*)""")


def read_workbook(path: Path) -> Iterator[Case]:
    from openpyxl import load_workbook  # slow to import

    try:
        _check_unpacked(path)
        book = load_workbook(path, data_only=True)
    except (AttributeError, BadZipFile, KeyError, SyntaxError, TypeError, ValueError) as error:
        raise DataError(
            f"{path}: Not an Excel workbook that can be read. Save it again."
        ) from error
    sheets = [each for each in book.worksheets if each.sheet_state == "visible"]
    tables = [sheet for sheet in sheets if has_header(_rows(path, sheet))]
    if not tables:
        raise DataError(f"{path}: {NO_HEADER}")
    for sheet in sheets:
        if sheet not in tables and sheet.max_row > 1:
            logger.warning("%s: The sheet %r is passed over. %s", path, sheet.title, NO_HEADER)
    for case in (case for sheet in tables for case in table_cases(_rows(path, sheet))):
        if _UNREADABLE in (case.prompt, case.answer, case.after):
            raise DataError(
                f"{case.source}: A cell holds an error, or a number that is shown in a format of "
                "its own. Type it as text."
            )
        yield case


def _check_unpacked(path: Path) -> None:
    """A small workbook can hold a huge sheet, and openpyxl makes each cell of a merge or link."""
    from openpyxl.utils import range_boundaries

    with ZipFile(path) as parts:
        xml = [each for each in parts.infolist() if each.filename.endswith((".xml", ".rels"))]
        check_size(path, sum(each.file_size for each in xml))
        blocks = (block.decode() for each in xml for block in _SPANNING.findall(parts.read(each)))
        bounds = map(range_boundaries, blocks)
        if sum((x2 - x1 + 1) * (y2 - y1 + 1) for x1, y1, x2, y2 in bounds) > MAX_CELLS:
            raise DataError(f"{path}: Over {MAX_CELLS:,} cells are merged or linked, the limit.")


def _rows(path: Path, sheet: Any) -> Iterator[Row]:
    # `iter_rows` would make every cell up to the furthest that was ever formatted.
    rows: dict[int, dict[int, str]] = defaultdict(dict)
    for (row, column), cell in sheet._cells.items():
        if cell.value is not None:
            rows[row][column] = _text(cell)
    for block in sheet.merged_cells.ranges:  # an answer merged over several rows belongs to each
        if text := rows[block.min_row].get(block.min_col):
            for row in range(block.min_row, block.max_row + 1):
                rows[row][block.min_col] = text
    for number, texts in sorted(rows.items()):
        cells = [texts.get(column, "") for column in range(1, max(texts, default=0) + 1)]
        yield f"{path}:{sheet.title}!{number}", cells


def _text(cell: Any) -> str:
    """What the sheet shows."""
    value = cell.value
    if cell.data_type == "e":
        return _UNREADABLE
    if isinstance(value, str):
        return value.replace("_x000D_", "").replace("\r\n", "\n")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if cell.number_format in _PLAIN_FORMATS:
        return f"{value:.15g}"
    return f"{100 * value:.12g}%" if cell.number_format.endswith("%") else _UNREADABLE

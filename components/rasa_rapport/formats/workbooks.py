"""Excel workbooks: every visible sheet that has a question column and an answer column."""

import datetime
import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from rasa_rapport.errors import DataError
from rasa_rapport.formats.tables import NO_HEADER, Row, has_header, table_cases
from rasa_rapport.memory.case import Case

logger = logging.getLogger(__name__)

_PLAIN_FORMATS = ("General", "@", "0")
_UNREADABLE = "\0"  # stands for a cell that matters only if it is a question or an answer


def read_workbook(path: Path) -> Iterator[Case]:
    from openpyxl import load_workbook  # slow to import

    try:
        book = load_workbook(path, data_only=True)
    except (AttributeError, BadZipFile, KeyError, SyntaxError, ValueError) as error:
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


def _rows(path: Path, sheet: Any) -> Iterator[Row]:
    # An answer merged over several rows belongs to each.
    tops = {
        (row, block.min_col): sheet.cell(block.min_row, block.min_col)
        for block in sheet.merged_cells.ranges
        for row in range(block.min_row, min(block.max_row, sheet.max_row) + 1)
    }
    for number, cells in enumerate(sheet.iter_rows(), start=1):
        texts = [_text(tops.get((number, cell.column), cell)) for cell in cells]
        yield f"{path}:{sheet.title}!{number}", texts


def _text(cell: Any) -> str:
    """What the sheet shows."""
    value = cell.value
    if cell.data_type == "e":
        return _UNREADABLE
    if value is None or isinstance(value, str):
        return (value or "").replace("_x000D_", "").replace("\r\n", "\n")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if cell.number_format in _PLAIN_FORMATS:
        return f"{value:.15g}"
    return f"{100 * value:.12g}%" if cell.number_format.endswith("%") else _UNREADABLE

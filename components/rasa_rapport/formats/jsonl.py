"""JSON Lines: one object a line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rasa_rapport.errors import DataError, located
from rasa_rapport.memory.case import Case


def read_rows(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each row with its place, as "file:line". Numbers stay as they were written."""
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError as error:
        raise DataError(f"{path}: The file is not UTF-8. Save it again as UTF-8.") from error
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        place = f"{path}:{number}"
        try:
            row = json.loads(line, parse_int=str, parse_float=str)
        except json.JSONDecodeError as error:
            raise DataError(f"{place}: Not JSON: {error.msg} (column {error.colno}).") from error
        if not isinstance(row, dict):
            raise DataError(f'{place}: Write each row as {{"prompt": "...", "answer": "..."}}.')
        yield place, row


def text_field(row: dict[str, Any], name: str) -> str:
    if name not in row:
        raise DataError(f'The row has no "{name}", only {json.dumps(list(row))}.')
    value = row[name]
    if not isinstance(value, str):
        raise DataError(f'"{name}" must be text, not {json.dumps(value)[:60]}.')
    return value.strip()


def read_jsonl_cases(path: Path) -> Iterator[Case]:
    for place, row in read_rows(path):
        with located(place):
            after = text_field(row, "after") if row.get("after") else ""
            yield Case(text_field(row, "prompt"), text_field(row, "answer"), place, after)

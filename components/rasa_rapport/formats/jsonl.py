"""JSON Lines: one object a line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rasa_rapport.errors import DataError, located
from rasa_rapport.formats.lines import read_lines
from rasa_rapport.memory.case import Case

STATE_FIELD = "state"  # marks a row of an export that is no case


def read_rows(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each row with its place, as "file:line". Numbers stay as they were written."""
    for place, line in read_lines(path):
        if not line.strip():
            continue
        try:
            row = json.loads(line, parse_int=str, parse_float=str)
        except json.JSONDecodeError as error:
            raise DataError(f"{place}: Not JSON: {error.msg} (column {error.colno}).") from error
        except RecursionError:
            raise DataError(f"{place}: The row is nested too deeply.") from None
        if not isinstance(row, dict):
            raise DataError(f'{place}: Write each row as an object: {{"name": "value"}}.')
        yield place, row


def text_field(row: dict[str, Any], name: str) -> str:
    return string_field(row, name).strip()


def string_field(row: dict[str, Any], name: str) -> str:
    """As it stands, for a text that offsets count in."""
    if name not in row:
        raise DataError(f'The row has no "{name}", only {json.dumps(list(row))}.')
    value = row[name]
    if not isinstance(value, str):
        raise DataError(f'"{name}" must be text, not {json.dumps(value)[:60]}.')
    return value


def number_field(row: dict[str, Any], name: str, highest: int) -> int:
    found = str(row.get(name)).removesuffix(".0")
    if not found.isdecimal() or int(found) > highest:
        raise DataError(f'"{name}" must be a whole number from 0 to {highest}, not {found}.')
    return int(found)


def object_list(row: dict[str, Any], name: str) -> list[dict[str, Any]]:
    found = row.get(name)
    if not isinstance(found, list) or not all(isinstance(each, dict) for each in found):
        raise DataError(f'"{name}" must be a list of objects.')
    return found


def read_jsonl_cases(path: Path) -> Iterator[Case]:
    """An export's rows of other state are passed over."""
    return (row_case(place, row) for place, row in read_rows(path) if not is_state(row))


def is_state(row: dict[str, Any]) -> bool:
    return STATE_FIELD in row and "value" in row and "answer" not in row


def row_case(place: str, row: dict[str, Any]) -> Case:
    fields = {name.strip().lower(): value for name, value in row.items()}
    if "question" in fields:
        fields.setdefault("prompt", fields["question"])
    with located(place):
        after, after_prompt = (
            text_field(fields, name) if fields.get(name) else ""
            for name in ("after", "after_prompt")
        )
        prompt, answer = text_field(fields, "prompt"), text_field(fields, "answer")
        return Case(prompt, answer, place, after, after_prompt)

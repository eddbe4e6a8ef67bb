"""How the commands print."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime

_CELL_WIDTH = 48


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, default=asdict))


def print_table(*rows: Sequence[object]) -> None:
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    print("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))


def shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _CELL_WIDTH else line[: _CELL_WIDTH - 1] + "…"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def when(time: float) -> str:
    return datetime.fromtimestamp(time).isoformat(" ", "minutes")

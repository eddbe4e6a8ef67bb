"""The most that a file may hold. Past these, reading it could exhaust the machine."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

import yaml

from rasa_rapport.errors import DataError

Item = TypeVar("Item")

MAX_FILE_BYTES = 250_000_000
MAX_CASES = 1_000_000  # in the files that are read together
MAX_CELLS = 200_000  # merged ones, in a workbook
MAX_SITUATION = 1000  # things beside a training sentence
MAX_DEPTH = 50
MAX_ALIASED = 1_000_000  # values that a YAML file's aliases stand for
_LETTERS_A_VALUE = 100  # so a long text counts as many


def check_size(path: Path, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise DataError(
            f"{path}: The file holds {size / 1e6:,.0f} MB, and the limit is "
            f"{MAX_FILE_BYTES / 1e6:.0f} MB. Split it."
        )


def within_limit(items: Iterable[Item], so_far: Iterator[int], path: Path) -> Iterator[Item]:
    """Lists of prompts and answers multiply, so a small file can hold any number."""
    for item in items:
        if next(so_far) > MAX_CASES:
            raise DataError(f"{path}: The files have over {MAX_CASES:,} cases, which is the limit.")
        yield item


def check_yaml(path: Path, text: str | bytes) -> None:
    """By its events, as deep nesting crashes the code that builds a tree of it."""
    written = aliased = 0
    sizes: dict[str | None, int] = {}  # by anchor
    unclosed: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, yaml.CBaseLoader):
        problem = ""
        if isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = size = 1 + len(event.value) // _LETTERS_A_VALUE
            written += size
        elif isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, written + aliased))
            sizes[event.anchor] = MAX_ALIASED + 1  # an alias inside it has no end
            written += 1
            problem = f"It is nested over {MAX_DEPTH} deep" if len(unclosed) > MAX_DEPTH else ""
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = unclosed.pop()
            sizes[anchor] = written + aliased - start
        elif isinstance(event, yaml.AliasEvent):
            aliased += sizes.get(event.anchor, 1)
            problem = f"Its aliases stand for over {MAX_ALIASED:,} values" * (aliased > MAX_ALIASED)
        if problem and event.start_mark:
            raise DataError(f"{path}:{event.start_mark.line + 1}: {problem}, which is the limit.")

"""The files of a data folder."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import TypeVar

from rasa_rapport.errors import DataError
from rasa_rapport.formats.limits import within_limit

Item = TypeVar("Item")

_NOTES = (".md", ".bak", ".orig", "~", "Thumbs.db", "desktop.ini")


def data_files(folders: Iterable[Path]) -> list[Path]:
    """The folders' files, without hidden ones, notes and backups."""
    return [
        path
        for folder in folders
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and not path.name.endswith(_NOTES)
        and not path.name.startswith("~$")  # Excel's mark on an open workbook
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def named_files(place: Path) -> list[Path]:
    """The file that a user named, or the folder's files."""
    return data_files([place]) if place.is_dir() else [place]


def read_all(
    paths: Iterable[Path], readers: Mapping[str, Callable[[Path], Iterable[Item]]], kind: str
) -> Iterator[Item]:
    """Each file's items, by the reader for its suffix."""
    so_far = count(1)
    for path in paths:
        reader = readers.get(path.suffix.lower())
        if reader is None:
            raise DataError(f"{path}: A {kind} file's name must end in {', '.join(readers)}.")
        yield from within_limit(reader(path), so_far, path)

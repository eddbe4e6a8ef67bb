"""The files of a data folder."""

from collections.abc import Iterable
from pathlib import Path

_NOTES = (".md", ".bak", ".orig", "~", "Thumbs.db", "desktop.ini")


def data_files(folders: Iterable[Path]) -> list[Path]:
    """The folders' files, without hidden ones, notes and backups."""
    return [
        path
        for folder in folders
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and not path.name.endswith(_NOTES)
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def named_files(place: Path) -> list[Path]:
    """The file that a user named, or the folder's files."""
    return data_files([place]) if place.is_dir() else [place]

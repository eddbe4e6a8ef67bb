"""The lines of a text file."""

from pathlib import Path

from rasa_rapport.errors import DataError


def read_lines(path: Path) -> list[tuple[str, str]]:
    """Each line with its place, as "file:line"."""
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError as error:
        raise DataError(f"{path}: The file is not UTF-8. Save it again as UTF-8.") from error
    return [(f"{path}:{number}", line) for number, line in enumerate(lines, start=1)]

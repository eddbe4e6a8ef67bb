"""A text file, whole or by line."""

from pathlib import Path

from rasa_rapport.errors import DataError
from rasa_rapport.formats.limits import check_size


def read_text(path: Path) -> str:
    try:
        check_size(path, path.stat().st_size)
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise DataError(f"{path}: The file is not UTF-8. Save it again as UTF-8.") from error


def read_lines(path: Path) -> list[tuple[str, str]]:
    """Each line with its place, as "file:line"."""
    return [(f"{path}:{n}", line) for n, line in enumerate(read_text(path).split("\n"), start=1)]

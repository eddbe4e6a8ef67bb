"""A trained model's archive, read without Rasa."""

import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO

from rasa_rapport.errors import DataError


def find_archive(project: Path, model: Path | None) -> Path | None:
    """The one that `rasa run` would load."""
    path = model or project / "models"
    archives = [path] if path.is_file() else path.glob("*.tar.gz")
    archive = max(archives, key=lambda file: file.stat().st_ctime, default=None)
    if model and not archive:
        raise DataError(f"There is no model at {model}.")
    return archive


@contextmanager
def archived_files(archive: Path) -> Iterator[Iterator[tuple[PurePosixPath, IO[bytes]]]]:
    """Its files in order, each with its content."""
    try:
        with tarfile.open(archive, "r:gz") as members:
            yield (
                (PurePosixPath(member.name), content)
                for member in members
                if member.isfile() and (content := members.extractfile(member))
            )
    except (tarfile.TarError, EOFError) as error:
        raise DataError(f"{archive} is not a whole model archive ({error}).") from error

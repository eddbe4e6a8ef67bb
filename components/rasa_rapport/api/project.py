"""A bot's folder as the commands see it: its newest model, or else its files."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from rasa_rapport.api.archive import archived_files, find_archive
from rasa_rapport.config import describe_bot
from rasa_rapport.errors import ConfigError
from rasa_rapport.formats.folders import data_files
from rasa_rapport.formats.limits import check_yaml
from rasa_rapport.formats.memory_files import MEMORY_FOLDER, read_cases
from rasa_rapport.memory.case import Case
from rasa_rapport.memory.trained import ABOUT_FILE, CASES_FILE, ENCODER_FOLDER, About, load_cases

CONFIG_FILE = "config.yml"

_MODEL_MARKS = ("meta.json", "tokenizer.json")


class Project:
    def __init__(self, folder: Path, model: Path | None) -> None:
        self.folder, self._model = folder, model
        self.archive = find_archive(folder, model)
        self._version = _version(self.archive)
        with self.unpacked(whole=False) as files:
            self.is_trained = (files / ABOUT_FILE).is_file()
            self.about = About.load(files) if self.is_trained else describe_bot(read_config(folder))
            self._stored = (files / CASES_FILE).read_bytes() if self.is_trained else b""

    def is_outdated(self) -> bool:
        return _version(find_archive(self.folder, self._model)) != self._version

    def cases(self) -> list[Case]:
        if not self.is_trained:
            return read_cases(data_files([self.folder / MEMORY_FOLDER]))
        return load_cases(self._stored)

    @contextmanager
    def unpacked(self, *, whole: bool = True) -> Iterator[Path]:
        """A folder with the router's files; without `whole`, only the first, small ones."""
        with TemporaryDirectory() as scratch:
            if self.archive:
                _unpack(self.archive, Path(scratch), whole)
            yield Path(scratch)


def local_or_named(folder: Path, name: str) -> str:
    """A spaCy model or an encoder may be a folder in the project, wherever the command runs."""
    local = folder / name
    return str(local) if any((local / each).is_file() for each in _MODEL_MARKS) else name


def read_config(folder: Path) -> dict[str, Any]:
    file = folder / CONFIG_FILE
    if not file.is_file():
        raise ConfigError(
            f"{folder.resolve()} has no config.yml, and no model with a memory. "
            "Run this in a bot's folder, or name one with --project."
        )
    try:
        check_yaml(file, content := file.read_bytes())
        config = yaml.safe_load(content) or {}
    except yaml.YAMLError as error:
        raise ConfigError(f"{file} is not YAML: {' '.join(str(error).split())}") from error
    if not isinstance(config, dict):
        raise ConfigError(f"{file} must have keys such as `language:` and `pipeline:`.")
    for section in ("importers", "pipeline", "policies"):
        entries = config.get(section) or []
        if not isinstance(entries, list) or not all(isinstance(each, dict) for each in entries):
            raise ConfigError(f"In {file}, `{section}:` must be a list of `- name: ...` items.")
    return config


def _version(archive: Path | None) -> tuple[Path, int] | None:
    return (archive, archive.stat().st_mtime_ns) if archive else None


def _unpack(archive: Path, target: Path, whole: bool) -> None:
    (target / ENCODER_FOLDER).mkdir()
    with archived_files(archive) as files:
        for path, content in files:
            if "ReplyRouter" in str(path) or "SentenceFeaturizer" in str(path):
                folder = target / ENCODER_FOLDER if path.parent.name == ENCODER_FOLDER else target
                with (folder / path.name).open("wb") as copy:
                    shutil.copyfileobj(content, copy)
                if path.name == CASES_FILE and not whole:
                    return

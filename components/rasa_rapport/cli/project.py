"""A bot's folder as the commands see it: its newest model, or else its files."""

import shutil
from pathlib import Path

import yaml

from rasa_rapport.cli.archive import archived_files, find_archive
from rasa_rapport.config import describe_bot
from rasa_rapport.errors import ConfigError
from rasa_rapport.formats.folders import data_files
from rasa_rapport.formats.memory_files import MEMORY_FOLDER, read_cases
from rasa_rapport.memory.case import Case
from rasa_rapport.memory.trained import ABOUT_FILE, CASES_FILE, ENCODER_FOLDER, About, load_cases
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.store import Store


class Project:
    """`scratch` receives the model's files; without `whole`, only the first, small ones."""

    def __init__(self, folder: Path, model: Path | None, scratch: Path, *, whole: bool) -> None:
        self._folder = folder
        if archive := find_archive(folder, model):
            _unpack(archive, scratch, whole)
        self.is_trained = (scratch / ABOUT_FILE).is_file()
        self.about = About.load(scratch) if self.is_trained else self._described_by_config()
        self.unpacked = scratch

    def cases(self) -> list[Case]:
        if self.is_trained:
            return load_cases(self.unpacked)
        return read_cases(data_files([self._folder / MEMORY_FOLDER]))

    def store(self) -> Store:
        return Store(Connection(self._folder, self.about.assistant_id))

    def _described_by_config(self) -> About:
        file = self._folder / "config.yml"
        if not file.is_file():
            raise ConfigError(
                f"{self._folder.resolve()} has no config.yml, and no model with a memory. "
                "Run this in a bot's folder, or name one with --project."
            )
        try:
            config = yaml.safe_load(file.read_bytes())
        except yaml.YAMLError as error:
            raise ConfigError(f"{file} is not YAML: {' '.join(str(error).split())}") from error
        return describe_bot(config or {})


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

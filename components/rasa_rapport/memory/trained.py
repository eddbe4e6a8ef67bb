"""The light part of a trained memory: what a command can read without loading any model."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from operator import attrgetter
from pathlib import Path
from typing import Any

from rasa_rapport.errors import check_format
from rasa_rapport.memory.case import Case
from rasa_rapport.memory.settings import Settings

FORMAT_VERSION = 2

# An archive is read in order of name, so these two come before the large files.
ABOUT_FILE, CASES_FILE = "about.json", "cases.json"
ENCODER_FOLDER = "encoder"


@dataclass(frozen=True)
class About:
    """The facts about a bot that its memory depends on."""

    assistant_id: str | None
    language: str
    spacy_model: str | None  # None for the language's default
    encoder: str
    settings: Settings
    responses: list[str] | None = None  # None where there is no domain
    trained_at: float = 0.0

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> "About":
        return cls(**{**values, "settings": Settings(**values["settings"])})

    def save(self, folder: Path) -> None:
        (folder / ABOUT_FILE).write_text(json.dumps({"format": FORMAT_VERSION, **asdict(self)}))

    @classmethod
    def load(cls, folder: Path) -> "About":
        values = json.loads((folder / ABOUT_FILE).read_text())
        check_format("memory", values.pop("format"), FORMAT_VERSION)
        return cls.from_dict(values)


def save_cases(cases: Iterable[Case], folder: Path) -> None:
    as_row = attrgetter(*(field.name for field in fields(Case)))
    (folder / CASES_FILE).write_text(json.dumps([as_row(case) for case in cases]))


def load_cases(stored: bytes) -> list[Case]:
    return [Case(*row) for row in json.loads(stored)]

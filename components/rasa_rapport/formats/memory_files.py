"""Read a memory from files, whatever their format."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from rasa_rapport.errors import DataError
from rasa_rapport.formats.jsonl import read_jsonl_cases
from rasa_rapport.formats.memory_yaml import read_yaml_cases
from rasa_rapport.memory.case import Case

MEMORY_FOLDER = Path("data", "memory")

_READERS = {".yml": read_yaml_cases, ".yaml": read_yaml_cases, ".jsonl": read_jsonl_cases}


def read_cases(paths: Iterable[Path]) -> list[Case]:
    """The files' cases in order, each once."""
    cases: dict[Case, Case] = {}
    for path in paths:
        reader = _READERS.get(path.suffix.lower())
        if reader is None:
            raise DataError(f"{path}: A memory file's name must end in {', '.join(_READERS)}.")
        for case in reader(path):
            cases.setdefault(replace(case, source=""), case)
    return list(cases.values())

"""Read a memory from files, whatever their format."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from rasa_rapport.formats.folders import read_all
from rasa_rapport.formats.jsonl import read_jsonl_cases
from rasa_rapport.formats.memory_yaml import read_yaml_cases
from rasa_rapport.memory.case import Case

MEMORY_FOLDER = Path("data", "memory")

_READERS = {".yml": read_yaml_cases, ".yaml": read_yaml_cases, ".jsonl": read_jsonl_cases}


def read_cases(paths: Iterable[Path]) -> list[Case]:
    """The files' cases in order, each once."""
    cases: dict[Case, Case] = {}
    for case in read_all(paths, _READERS, "memory"):
        cases.setdefault(replace(case, source=""), case)
    return list(cases.values())

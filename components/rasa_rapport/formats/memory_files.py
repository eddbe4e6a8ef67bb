"""Read a memory from files, whatever their format."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path

from rasa_rapport.errors import DataError
from rasa_rapport.formats.chatterbot import chatterbot_cases
from rasa_rapport.formats.folders import read_all
from rasa_rapport.formats.jsonl import read_jsonl_cases
from rasa_rapport.formats.limits import within_limit
from rasa_rapport.formats.memory_yaml import memory_cases
from rasa_rapport.formats.qna import read_qna
from rasa_rapport.formats.retrieval import RASA_KEYS, retrieval_cases
from rasa_rapport.formats.tables import read_delimited
from rasa_rapport.formats.transcripts import read_transcript
from rasa_rapport.formats.workbooks import read_workbook
from rasa_rapport.formats.yaml_nodes import YamlFile
from rasa_rapport.memory.case import Case

MEMORY_FOLDER = Path("data", "memory")


def read_cases(
    paths: Iterable[Path], watch: Callable[[Iterable[Case]], Iterable[Case]] = iter
) -> list[Case]:
    """The files' cases in order, each once. They pass through `watch` as they are read."""
    cases: dict[tuple[str, ...], Case] = {}
    for case in watch(_all_cases(paths)):
        cases.setdefault((case.prompt, case.answer, case.after, case.after_prompt), case)
    return list(cases.values())


def _all_cases(paths: Iterable[Path]) -> Iterator[Case]:
    of_rasa: list[YamlFile] = []

    def read_yaml(path: Path) -> Iterable[Case]:
        file = YamlFile(path)
        if RASA_KEYS & file.sections() and "memory" not in file.sections():
            of_rasa.append(file)
            return ()
        return chatterbot_cases(file) if "conversations" in file.sections() else memory_cases(file)

    readers = {
        **dict.fromkeys((".yml", ".yaml"), read_yaml),
        ".jsonl": read_jsonl_cases,
        **dict.fromkeys((".csv", ".tsv"), read_delimited),
        ".xlsx": read_workbook,
        ".qna": read_qna,
        ".txt": read_transcript,
    }
    yield from read_all(paths, readers, "memory")
    retrieved = (
        list(within_limit(retrieval_cases(of_rasa), count(1), of_rasa[0].path)) if of_rasa else []
    )
    if of_rasa and not retrieved:
        raise DataError(f"{of_rasa[0].path}: No retrieval intent, such as 'faq/hours', was found.")
    yield from retrieved

"""`rapport doctor`: check what a bot needs, and say how to mend each fault."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from rasa_rapport.api.models import open_language
from rasa_rapport.api.project import CONFIG_FILE, Project, local_or_named, read_config
from rasa_rapport.cli.output import print_json
from rasa_rapport.config import OPTIONS, check_config, check_options, class_of, describe_bot
from rasa_rapport.errors import ConfigError, MissingRequirementError, RapportError, StoreError
from rasa_rapport.formats.dialogues import read_dialogues
from rasa_rapport.formats.emotion_files import EMOTION_FOLDER, read_examples
from rasa_rapport.formats.folders import data_files
from rasa_rapport.formats.memory_files import MEMORY_FOLDER, read_cases
from rasa_rapport.formats.situations import read_examples as read_situations
from rasa_rapport.store.address import URL_VARIABLE
from rasa_rapport.store.connection import Connection, needs_assistant_id
from rasa_rapport.text.encoder_files import prepare_encoder

_OLDEST_REDIS = (6, 2)


class _Note(Exception):
    """Worth knowing, and no fault."""


def run(options: Namespace) -> None:
    results = []
    for name, check in _checks(options.project, options.model).items():
        try:
            status, detail = "ok", check()
        except _Note as note:
            status, detail = "note", str(note)
        except (RapportError, OSError) as error:
            status, detail = "fault", str(error)
        results.append({"check": name, "status": status, "detail": detail})
        if not options.json:
            print(f"{status:<6}{name:<9}{detail}", flush=True)
    if options.json:
        print_json(results)
    sys.exit(any(each["status"] == "fault" for each in results))


def _checks(folder: Path, model: Path | None) -> dict[str, Callable[[], str]]:
    try:
        about = describe_bot(read_config(folder))
    except (RapportError, AttributeError):  # the check of the config reports it
        about = describe_bot({})

    def encoder() -> str:
        prepare_encoder(local_or_named(folder, about.encoder))
        return about.encoder

    return {
        "Python": _python,
        "config": lambda: _config(folder),
        "spaCy": lambda: open_language(folder, about).spacy_model,
        "encoder": encoder,
        "files": lambda: _files(folder),
        "model": lambda: _model(folder, model),
        "Redis": lambda: _redis(folder, about.assistant_id),
    }


def _python() -> str:
    python, rasa = ".".join(map(str, sys.version_info[:3])), version("rasa")
    if not python.startswith("3.10.") or not rasa.startswith("3.6."):
        raise MissingRequirementError(
            f"This is Python {python} with Rasa {rasa}. Make a Python 3.10 environment, and "
            "install Rapport and Rasa 3.6 there."
        )
    return f"{python}, with Rasa {rasa}"


def _config(folder: Path) -> str:
    config = read_config(folder)
    entries = [
        each for key in ("importers", "pipeline", "policies") for each in config.get(key) or ()
    ]
    ours = {class_of(each): each for each in entries if class_of(each) in OPTIONS}
    if not ours:
        raise ConfigError(f"{CONFIG_FILE} has none of Rapport's pieces. Run `rapport init`.")
    for piece, entry in ours.items():
        check_options(piece, entry)
    if ours.keys() & {"RapportImporter", "ReplyRouter", "ERMemoryPolicy"}:
        check_config(config)
        describe_bot(config)
    return ", ".join(ours)


def _files(folder: Path) -> str:
    cases = read_cases(data_files([folder / MEMORY_FOLDER]))
    rows = read_examples(data_files([folder / EMOTION_FOLDER]))
    read_situations(data_files([folder / OPTIONS["LexicalGrounder"]["sentences"]]))
    read_dialogues(data_files([folder / OPTIONS["AnaphoraResolver"]["dialogues"]]))
    return f"{len(cases):,} cases in {MEMORY_FOLDER}/, {len(rows):,} rows in {EMOTION_FOLDER}/"


def _model(folder: Path, model: Path | None) -> str:
    project = Project(folder, model) if model or (folder / CONFIG_FILE).is_file() else None
    if not (project and project.archive and project.is_trained):
        raise _Note("No model has a memory yet. Run `rasa train`.")
    sources = [folder / CONFIG_FILE, folder / "domain.yml", *data_files([folder / "data"])]
    trained_at = project.archive.stat().st_mtime
    if newer := [path for path in sources if path.exists() and path.stat().st_mtime > trained_at]:
        raise _Note(f"{newer[0]} is newer than {project.archive}. Run `rasa train`.")
    return str(project.archive)


def _redis(folder: Path, assistant_id: str | None) -> str:
    is_shared = needs_assistant_id()
    if not is_shared and not (folder / CONFIG_FILE).is_file():
        raise _Note("It is checked in a bot's folder.")
    try:
        with closing(Connection(folder, assistant_id)) as connection, connection.client() as client:
            info = client.info()
    except StoreError as error:
        advice = f" Check that the server runs, and that {URL_VARIABLE} names it."
        raise StoreError(f"{error}{advice * is_shared}") from error
    number = str(info["redis_version"])
    if tuple(map(int, number.split(".")[:2])) < _OLDEST_REDIS:
        raise StoreError(f"Redis is at version {number}. Upgrade it to 6.2 or newer.")
    if not info.get("aof_enabled"):
        raise _Note("A crash may lose what was taught. Set `appendonly yes` in its config.")
    if info.get("maxmemory") and str(info.get("maxmemory_policy")).startswith("allkeys"):
        raise _Note("When full, it deletes what was taught. Set `maxmemory-policy noeviction`.")
    return f"{number}, {'at ' + URL_VARIABLE if is_shared else 'private'}"

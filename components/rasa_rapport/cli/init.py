"""`rapport init`: add Rapport to a Rasa project, or make a small bot in an empty folder."""

import difflib
import re
from argparse import Namespace
from pathlib import Path
from uuid import uuid4

import yaml

from rasa_rapport import api
from rasa_rapport.api.config_edit import with_rapport
from rasa_rapport.api.project import CONFIG_FILE, read_config
from rasa_rapport.config import check_config, class_of
from rasa_rapport.errors import ConfigError
from rasa_rapport.formats.lines import read_text
from rasa_rapport.formats.memory_files import MEMORY_FOLDER
from rasa_rapport.formats.retrieval import is_rasa_project
from rasa_rapport.store.private_server import STATE_FOLDER

_NEW_BOT = Path(api.__file__).parent / "new_bot"
_FIRST_MEMORY = """\
# Answers for the bot to remember. Spreadsheets and other formats may lie beside this file.
memory:
#  - prompts:
#      - When are you open?
#      - What are your opening hours?
#    answer: From 9 to 5, Monday to Friday.
"""


def run(options: Namespace) -> None:
    folder: Path = options.project
    is_bot = (folder / CONFIG_FILE).exists()
    wanted = _additions(folder) if is_bot else _new_bot(folder)
    wanted[Path(".gitignore")] = _ignoring(
        folder, [STATE_FOLDER, *[".rasa", "models"] * (not is_bot)]
    )
    changes = {name: text for name, text in wanted.items() if text != _text(folder / name)}
    for name, text in changes.items():
        print(_diff(name, _text(folder / name), text) if is_bot else f"new file: {name}")
        if not options.dry_run:
            _write(folder / name, text)
    if not changes:
        print("Rapport is already set up here. Nothing was changed.")
    elif options.dry_run:
        print("This was a dry run. Nothing was changed.")
    else:
        print(*_advice(folder, yaml.safe_load(wanted[Path(CONFIG_FILE)])), sep="\n")


def _additions(folder: Path) -> dict[Path, str]:
    read_config(folder)
    config = with_rapport(read_text(folder / CONFIG_FILE))
    check_config(yaml.safe_load(config))
    files = {Path(CONFIG_FILE): config}
    if not (folder / MEMORY_FOLDER).exists():
        files[MEMORY_FOLDER / "faq.yml"] = _FIRST_MEMORY
    return files


def _new_bot(folder: Path) -> dict[Path, str]:
    files = {path.relative_to(_NEW_BOT): path.read_text() for path in _NEW_BOT.rglob("*.yml")}
    if is_rasa_project(folder) or any((folder / name).exists() for name in files):
        raise ConfigError(
            f"{folder.resolve()} has a bot's files but no config.yml. Run this where that file is."
        )
    name = re.sub(r"\W+", "_", folder.resolve().name, flags=re.ASCII)
    config = files[Path(CONFIG_FILE)].replace("ASSISTANT_ID", f"{name}-{uuid4().hex[:6]}")
    return {**dict(sorted(files.items())), Path(CONFIG_FILE): config}


def _ignoring(folder: Path, names: list[str]) -> str:
    text = _text(folder / ".gitignore")
    ignored = {line.strip().strip("/*") for line in text.splitlines()}
    lines = "".join(f"{name}/\n" for name in names if name not in ignored)
    return text + "\n" * bool(lines and text and not text.endswith("\n")) + lines


def _text(file: Path) -> str:
    return read_text(file) if file.is_file() else ""


def _write(file: Path, text: str) -> None:
    has_windows_lines = file.is_file() and b"\r\n" in file.read_bytes()
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8", newline="\r\n" if has_windows_lines else "\n")


def _diff(name: Path, old: str, new: str) -> str:
    names = (f"a/{name}" if old else "/dev/null", f"b/{name}")
    return "\n".join(difflib.unified_diff(old.splitlines(), new.splitlines(), *names, lineterm=""))


def _advice(folder: Path, config: dict[str, list[dict[str, str]]]) -> list[str]:
    lines = []
    if len(config["importers"]) > 1:
        lines.append("RapportImporter reads the domain and data/ too, beside the other importers.")
    if "FallbackClassifier" not in map(class_of, config["pipeline"]):
        lines.append("Add a FallbackClassifier, so that the bot can tell what it has no answer to.")
    has_domain_folder = (folder / "domain").is_dir() and not (folder / "domain.yml").exists()
    train = "rasa train --domain domain" if has_domain_folder else "rasa train"
    return [*lines, f"Next: put answers in {MEMORY_FOLDER}/, run `rapport doctor`, then `{train}`."]

"""A project's language, encoder and memory, for the commands that read texts as the bot does."""

from pathlib import Path

from rasa_rapport.api.project import Project, local_or_named
from rasa_rapport.memory.material import Material, study
from rasa_rapport.memory.memory import Memory
from rasa_rapport.memory.studies import Student
from rasa_rapport.memory.trained import ENCODER_FOLDER, About
from rasa_rapport.text.encoder import Encoder, load_encoder
from rasa_rapport.text.encoder_files import prepare_encoder
from rasa_rapport.text.language import Language, load_language


def open_student(project: Project) -> Student:
    with project.unpacked() as files:
        return Student(*_models(project, files))


def open_memory(project: Project) -> Memory:
    with project.unpacked() as files:
        models = _models(project, files)
        material = (
            Material.load(files) if project.is_trained else study(project.cases(), {}, *models)
        )
    return Memory(material, *models, project.about.settings)


def open_language(folder: Path, about: About) -> Language:
    return load_language(
        about.language, about.spacy_model and local_or_named(folder, about.spacy_model)
    )


def _models(project: Project, files: Path) -> tuple[Language, Encoder]:
    about, folder = project.about, files / ENCODER_FOLDER
    if not project.is_trained:
        folder = prepare_encoder(local_or_named(project.folder, about.encoder))
    return open_language(project.folder, about), load_encoder(folder, about.language)

"""A project's language, encoder and memory, for the commands that read texts as the bot does."""

from pathlib import Path

from rasa_rapport.api.project import Project
from rasa_rapport.memory.material import Material, study
from rasa_rapport.memory.memory import Memory
from rasa_rapport.memory.studies import Student
from rasa_rapport.memory.trained import ENCODER_FOLDER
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


def _models(project: Project, files: Path) -> tuple[Language, Encoder]:
    about = project.about
    folder = files / ENCODER_FOLDER if project.is_trained else prepare_encoder(about.encoder)
    is_local = about.spacy_model and (project.folder / about.spacy_model / "meta.json").is_file()
    spacy_model = str(project.folder / str(about.spacy_model)) if is_local else about.spacy_model
    return load_language(about.language, spacy_model), load_encoder(folder, about.language)

"""`rasa_rapport.RapportImporter`: adds the plugin's intent, slot, response and rule to a bot."""

import os
from copy import deepcopy
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_rapport.config import check_config, check_open_intents, describe_bot, find_piece
from rasa_rapport.formats.emotion_files import EMOTION_FOLDER
from rasa_rapport.formats.memory_files import MEMORY_FOLDER
from rasa_rapport.plugin.component import plain_errors
from rasa_rapport.plugin.names import BOT_KEY, EMOTION_ENTITY, INTENT, RESPONSE, TEXT_SLOT

# As a retrieval intent, ours may answer with any of the domain's responses.
_DOMAIN = {
    "intents": [{INTENT: {"use_entities": [], "is_retrieval_intent": True}}],
    "slots": {
        TEXT_SLOT: {
            "type": "any",
            "initial_value": "",
            "influence_conversation": False,
            "mappings": [{"type": "custom"}],
        }
    },
    "responses": {RESPONSE: [{"text": f"{{{TEXT_SLOT}}}"}]},
}
_RULE = {"rule": "Rapport replies", "steps": [{"intent": INTENT}, {"action": RESPONSE}]}


class RapportImporter(RasaFileImporter):
    def __init__(
        self,
        config_file: str | None = None,
        domain_path: str | None = None,
        training_data_paths: list[str] | str | None = None,
    ) -> None:
        given = (
            [training_data_paths] if isinstance(training_data_paths, str) else training_data_paths
        )
        paths = [Path(path) for path in given or () if path]
        project = Path(config_file or "").parent
        self._folders = {
            "memory_folders": _data_folders(MEMORY_FOLDER, paths, project),
            "emotion_folders": _data_folders(EMOTION_FOLDER, paths, project),
        }
        ours = [each.resolve() for folders in self._folders.values() for each in folders]
        # Rasa would take a line of an answer, such as "rules: ...", for a key of its own.
        own_files = [
            str(file)
            for path in paths
            for file in (_files_under(path) if path.is_dir() else [path])
            if not any(file.resolve().is_relative_to(each) for each in ours)
        ]
        super().__init__(config_file, domain_path, own_files)

    def get_config(self) -> dict[str, Any]:
        """The config, with what the other pieces cannot find out for themselves."""
        config: dict[str, Any] = super().get_config()
        with plain_errors():
            check_config(config)
            about = describe_bot(config)
            if not (domain := super().get_domain()).is_empty():
                check_open_intents(config, domain.intents)
                about = replace(about, responses=sorted(domain.responses))
        facts = {
            ("pipeline", "ReplyRouter"): {
                "about": asdict(about),
                "has_emotion_entity": EMOTION_ENTITY in domain.entities,
                **{name: list(map(str, folders)) for name, folders in self._folders.items()},
            },
            ("pipeline", "LexicalGrounder"): {"assistant_id": about.assistant_id},
            ("policies", "ERMemoryPolicy"): {"assistant_id": about.assistant_id},
        }
        for (section, name), told in facts.items():
            (find_piece(config, section, name) or {})[BOT_KEY] = told
        return config

    def get_domain(self) -> Domain:
        domain = super().get_domain()
        if domain.is_empty():
            return domain
        content = deepcopy(domain.as_dict())
        for slot in content.get("slots", {}).values():
            for mapping in slot["mappings"]:
                if mapping.get("entity") == EMOTION_ENTITY:
                    continue
                excluded = mapping.get("not_intent") or []
                excluded = [excluded] if isinstance(excluded, str) else excluded
                mapping["not_intent"] = list(dict.fromkeys([*excluded, INTENT]))
        return Domain.from_dict(
            Domain.merge_domain_dicts(deepcopy(_DOMAIN), content, override=True)
        )

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        rule = YAMLStoryReader().read_from_parsed_yaml({"version": "3.1", "rules": [_RULE]})
        return super().get_stories(exclusion_percentage).merge(StoryGraph(rule))

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        data = super().get_nlu_data(language)
        if data.contains_no_pure_nlu_data():
            # Rasa skips the pipeline without NLU data, but a bot may be all memory.
            return data.merge(TrainingData(entity_synonyms={INTENT: INTENT}))
        return data


def _data_folders(usual: Path, data_paths: list[Path], project: Path) -> list[Path]:
    """The folder of that name in each data folder, or else the project's own."""
    named = [path if path.name == usual.name else path / usual.name for path in data_paths]
    found = {folder.resolve(): folder for folder in named if folder.is_dir()}
    return list(found.values()) or [project / usual]


def _files_under(folder: Path) -> list[Path]:
    return [
        Path(root, name) for root, _, names in os.walk(folder, followlinks=True) for name in names
    ]

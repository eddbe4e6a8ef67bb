"""The choices that an owner has about feeling replies."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

SETTINGS_FILE = "emotion.json"


@dataclass(frozen=True)
class FeelingSettings:
    generate: bool = True
    reply_emotions: dict[str, str] = field(default_factory=dict)  # by the user's emotion
    emotion_words: dict[str, list[str]] = field(default_factory=dict)
    starter_corpus: bool = True  # if not, the bot's own exchanges are all that it learns to say
    answer_crises: bool = True
    crisis_reply: str | None = None  # None for the language's own

    @classmethod
    def among(cls, options: Mapping[str, Any]) -> "FeelingSettings":
        return cls(
            **{each.name: options[each.name] for each in fields(cls) if each.name in options}
        )

    def save(self, folder: Path) -> None:
        (folder / SETTINGS_FILE).write_text(json.dumps(asdict(self)))

    @classmethod
    def load(cls, folder: Path) -> "FeelingSettings":
        return cls(**json.loads((folder / SETTINGS_FILE).read_text()))

"""The two networks as one model, stored in one safetensors file."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor

from rasa_rapport.emotion.detector import Detector
from rasa_rapport.emotion.ecm import ECM
from rasa_rapport.emotion.phrasebook import Phrasebook
from rasa_rapport.emotion.speaker import Speaker
from rasa_rapport.emotion.vocabulary import Vocabulary
from rasa_rapport.errors import check_format
from rasa_rapport.text.encoder import Encoder, Floats

FORMAT_VERSION = 1
MODEL_FILE = "emotion.safetensors"

_PROBE = "Is this the encoder that the weights were trained on?"


@dataclass(frozen=True)
class Model:
    detector: Detector
    speaker: Speaker | None  # None for a language that has no exchanges
    kin: dict[str, str]  # for each of a corpus's own emotions, the default one that is most like it
    reply_emotions: dict[str, str]  # for each emotion that is detected
    probe: Floats  # tells the encoder by what it does, as a local copy has another name

    def reads(self, encoder: Encoder) -> bool:
        other = probe_of(encoder)
        return other.shape == self.probe.shape and bool(np.corrcoef(other, self.probe)[0, 1] > 0.97)

    def save(self, file: Path) -> None:
        parts = {"model": {"probe": self.probe}, "detector": self.detector.state_dict()}
        about: dict[str, object] = {"detected": self.detector.emotions, "kin": self.kin}
        about["table"] = self.reply_emotions
        if speaker := self.speaker:
            parts["ecm"] = {**speaker.ecm.state_dict(), "emotion_words": speaker.ecm.emotion_words}
            parts["phrasebook"] = asdict(speaker.phrasebook)
            about["speaker"] = [speaker.emotions, speaker.vocabulary.words, speaker.ecm.without]
        tensors = {
            f"{part}/{name}": _with_floats_as(torch.as_tensor(value), torch.float16)
            for part, values in parts.items()
            for name, value in values.items()
        }
        save_file(tensors, file, {"rapport": json.dumps({"format": FORMAT_VERSION, **about})})

    @classmethod
    def load(cls, file: Path) -> "Model":
        parts: dict[str, dict[str, Tensor]] = {}
        with safe_open(file, "pt") as stored:
            about = json.loads(stored.metadata()["rapport"])
            check_format("emotion model", about["format"], FORMAT_VERSION)
            for key in stored.keys():  # noqa: SIM118 (it is no mapping)
                part, name = key.split("/")
                tensor = _with_floats_as(stored.get_tensor(key), torch.float32)
                parts.setdefault(part, {})[name] = tensor.clone()  # the file may be deleted
        probe = parts["model"]["probe"].numpy()
        detector = Detector(width=len(probe), emotions=about["detected"])
        detector.load_state_dict(parts["detector"])
        speaker = None
        if "speaker" in about:
            emotions, words, without = about["speaker"]
            marked = parts["ecm"].pop("emotion_words")
            ecm = ECM(width=len(probe), emotion_words=marked, without=without)
            ecm.load_state_dict(parts["ecm"])
            arrays = {name: tensor.numpy() for name, tensor in parts["phrasebook"].items()}
            speaker = Speaker(emotions, Vocabulary(words), ecm.eval(), Phrasebook(**arrays))
        return cls(detector.eval(), speaker, about["kin"], about["table"], probe)


def probe_of(encoder: Encoder) -> Floats:
    mean: Floats = encoder.embed(_PROBE).both_states.mean(axis=0)
    return mean


def _with_floats_as(tensor: Tensor, kind: torch.dtype) -> Tensor:
    return tensor.to(kind) if tensor.is_floating_point() else tensor

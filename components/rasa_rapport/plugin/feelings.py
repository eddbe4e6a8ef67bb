"""The router's use of the emotion part: what it stores, and when a feeling takes the turn."""

import json
import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import ceil
from pathlib import Path

from rasa_rapport.emotion.beam import MAX_LENGTH
from rasa_rapport.emotion.example import Example
from rasa_rapport.emotion.model import MODEL_FILE, Model
from rasa_rapport.emotion.preparing import prepare_model
from rasa_rapport.emotion.reading import Reading
from rasa_rapport.emotion.responder import CRISIS, Responder
from rasa_rapport.emotion.settings import FeelingSettings
from rasa_rapport.emotion.vocabulary import tokens
from rasa_rapport.text.encoder import Encoder

logger = logging.getLogger(__name__)

_OCCASIONS_FILE = "emotion_intents.json"
_EXAMPLES_READ = 8  # of each intent
_ROWS_CHECKED = 300


def store_feelings(
    folder: Path,
    corpus: Sequence[Example],
    intents: Mapping[str, str],
    language: str,
    encoder: Encoder,
    settings: FeelingSettings,
) -> None:
    """`intents` maps the bot's NLU examples to their intents."""
    model = prepare_model(corpus, language, encoder, settings)
    responder = Responder(model, encoder, language, settings)
    _warn_of_unsaid_rows(corpus, responder)
    model.save(folder / MODEL_FILE)
    settings.save(folder)
    (folder / _OCCASIONS_FILE).write_text(json.dumps(_occasions_by_intent(intents, responder)))


class Feelings:
    def __init__(self, folder: Path, language: str, encoder: Encoder) -> None:
        model, settings = Model.load(folder / MODEL_FILE), FeelingSettings.load(folder)
        self.responder = Responder(model, encoder, language, settings)
        self._answers_crises = settings.answer_crises
        self._occasions: dict[str, list[str]] = json.loads((folder / _OCCASIONS_FILE).read_text())

    def is_unmet_crisis(self, reading: Reading, intent: str) -> bool:
        """A bot that has an intent for crises may do more for one than a fixed reply can."""
        return self._answers_crises and reading.is_crisis and not self._is_for(intent, reading)

    def outweighs(self, intent: str, reading: Reading) -> bool:
        """Whether a feeling takes the turn from an intent whose examples are not close to it."""
        return reading.occasion != "remark" and not self._is_for(intent, reading)

    def _is_for(self, intent: str, reading: Reading) -> bool:
        return _occasion(reading) in self._occasions.get(intent, ())


def _occasions_by_intent(intents: Mapping[str, str], responder: Responder) -> dict[str, list[str]]:
    """For an intent whose examples are mostly feelings, as complaints are, what they are about."""
    examples = defaultdict(list)
    for text, intent in intents.items():
        examples[intent].append(text)
    found = {}
    for intent, texts in examples.items():
        sample = texts[:: ceil(len(texts) / _EXAMPLES_READ)]
        occasions = [each for each in map(_occasion, map(responder.read, sample)) if each]
        if occasions.count(CRISIS) < len(sample) / 2:
            occasions = [each for each in occasions if each != CRISIS]
        found[intent] = sorted(set(occasions)) if len(occasions) >= len(sample) / 2 else []
    return found


def _occasion(reading: Reading) -> str | None:
    return CRISIS if reading.is_crisis else None if reading.declined_because else reading.occasion


def _warn_of_unsaid_rows(corpus: Sequence[Example], responder: Responder) -> None:
    faults = {}
    for each in [each for each in corpus if each.answer][:_ROWS_CHECKED]:
        if responder.rules.makes_claim(each.answer):
            faults[each.source] = f"{each.answer!r} may state a fact or promise something"
        elif len(tokens(each.answer)) >= MAX_LENGTH:
            faults[each.source] = f"the answer has over {MAX_LENGTH - 1} words and marks"
        elif reason := responder.read(each.prompt).declined_because:
            faults[each.source] = f"{each.prompt!r} is declined, as {reason}"
    if faults:
        logger.warning(
            "The bot will not say %d of the emotion corpus's exchanges as written. Those that it "
            "should say belong in data/memory/.\n%s",
            len(faults),
            "\n".join(f"  {source}: {fault}" for source, fault in list(faults.items())[:5]),
        )

"""Which emotion answers which."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rasa_rapport.emotion import EMOTIONS
from rasa_rapport.emotion.example import Example
from rasa_rapport.errors import ConfigError, did_you_mean

# Sadness is the emotion of sympathy and regret, and fear that of concern.
DEFAULT_TABLE = {**{each: each for each in EMOTIONS}, "anger": "sadness", "disgust": "sadness"}


def derive_table(
    detected: Sequence[str], spoken: Sequence[str], own: Sequence[Example], kin: Mapping[str, str]
) -> dict[str, str]:
    """The default table, but as the corpus does where an emotion of its own is concerned."""
    table = {}
    for emotion in detected:
        default = DEFAULT_TABLE[kin.get(emotion, emotion)]
        used = Counter(each.emotion for each in own if each.prompt_emotion == emotion)
        usual = [each for each, _ in used.most_common(1) if emotion in kin or each in kin]
        choices = [*usual, default, *(each for each in kin if kin[each] == default), "neutral"]
        allowed = (each for each in choices if each in spoken and not _clash(emotion, each, kin))
        if choice := next(allowed, None):
            table[emotion] = choice
    return table


def check_table(
    table: Mapping[str, str], detected: Sequence[str], spoken: Sequence[str], kin: Mapping[str, str]
) -> None:
    for felt, answer in table.items():
        check_emotion(felt, detected, "reply_emotions")
        check_emotion(answer, spoken, "reply_emotions")
        if _clash(felt, answer, kin):
            raise ConfigError(
                f"reply_emotions cannot answer {felt} with {answer}: anger would meet anger."
            )


def check_emotion(name: str, known: Sequence[str], place: str) -> None:
    if name not in known:
        raise ConfigError(f"{place}: There is no emotion '{name}'. {did_you_mean(name, known)}")


def _clash(felt: str, answer: str, kin: Mapping[str, str]) -> bool:
    return kin.get(felt, felt) == kin.get(answer, answer) == "anger"

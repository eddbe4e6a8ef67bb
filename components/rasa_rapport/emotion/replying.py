"""Generate replies to a message that has been read, and keep those that fit."""

from collections.abc import Sequence
from itertools import pairwise

from rasa_rapport.emotion.beam import Hypothesis
from rasa_rapport.emotion.guide import PhraseGuide
from rasa_rapport.emotion.reading import Reading
from rasa_rapport.emotion.rules import Rules
from rasa_rapport.emotion.speaker import Generated, Speaker
from rasa_rapport.text.words import words


def fitting_replies(
    reading: Reading, emotion: str, speaker: Speaker, rules: Rules, said: Sequence[str]
) -> list[Generated]:
    """Best first. `said` holds the bot's last few replies, whose words it avoids."""
    wanted = speaker.emotions.index(emotion)
    guide = PhraseGuide(reading, wanted, speaker, said)
    [found] = speaker.search([reading.states], [emotion], guide)
    sound = [each for each in found if each.is_whole and _is_sound(each, reading, speaker, rules)]
    return [Generated(speaker.vocabulary.write(each.words), each.memory) for each in sound]


def _is_sound(found: Hypothesis, reading: Reading, speaker: Speaker, rules: Rules) -> bool:
    text = speaker.vocabulary.write(found.words)
    things = [speaker.vocabulary.words[n] for n in found.words if speaker.phrasebook.is_thing[n]]
    pairs = list(pairwise(words(text)))
    return (
        len(set(pairs)) == len(pairs)
        and not rules.makes_claim(text)
        and not any(rules.gives_away(text, reading.text, thing) for thing in things)
    )

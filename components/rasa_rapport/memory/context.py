"""The previous turn, and the prompts that make sense only after one."""

from dataclasses import dataclass

from spacy.tokens import Doc

from rasa_rapport.text.language import Language
from rasa_rapport.text.words import words


@dataclass(frozen=True)
class PreviousTurn:
    """What the user said last, and the texts or response names with which the bot replied."""

    message: str = ""
    replies: tuple[str, ...] = ()


def stands_alone(prompt: Doc, language: Language) -> bool:
    """Whether a line from the middle of a dialogue could also have opened it."""
    said = words(prompt.text)
    if " ".join(said) in language.lexicon.greetings:
        return True
    tags = [token.pos_ for token in prompt if not token.is_punct]
    return (
        not {"VERB", "AUX"}.isdisjoint(tags)
        and not {"NOUN", "PROPN"}.isdisjoint(tags)
        and tags[0] != "CCONJ"
        and language.lexicon.pointers.isdisjoint(said)
        and language.lexicon.yes_no.isdisjoint(said[:1])
    )

"""The previous turn, and the prompts that make sense only after one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from spacy.tokens import Doc, Token

from rasa_rapport.memory.case import Case
from rasa_rapport.text.language import Language
from rasa_rapport.text.words import text_key, words


@dataclass(frozen=True)
class PreviousTurn:
    """The user's last message, and the texts or response names with which the bot replied."""

    message: str = ""  # the prompt that it matched, if it did
    replies: tuple[str, ...] = ()


def with_contexts_settled(cases: Sequence[Case], language: Language) -> list[Case]:
    """Free a dialogue's line of its context, if it needs none and has one answer everywhere."""
    answers: dict[str, set[str]] = {}
    for case in cases:
        answers.setdefault(text_key(case.prompt), set()).add(case.answer)
    return [
        replace(case, after="", after_prompt="")
        if case.from_dialogue
        and len(answers[text_key(case.prompt)]) == 1
        and stands_alone(language.parse(case.prompt), language)
        else case
        for case in cases
    ]


def stands_alone(prompt: Doc, language: Language) -> bool:
    """Whether a line from the middle of a dialogue could also have opened it."""
    said = words(prompt.text)
    if " ".join(said) in language.lexicon.greetings:
        return True
    tags = [token.pos_ for token in prompt if not token.is_punct]
    return (
        not {"VERB", "AUX"}.isdisjoint(tags)
        and any(token.pos_ == "PROPN" or _is_new_noun(token) for token in prompt)
        and tags[0] != "CCONJ"
        and language.lexicon.pointers.isdisjoint(said)
        and language.lexicon.yes_no.isdisjoint(said[:1])
    )


def _is_new_noun(token: Token) -> bool:
    """A noun that does not lean on what went before, as "the price" does."""
    before = (each for each in reversed(token.doc[: token.i]) if each.pos_ not in ("NOUN", "ADJ"))
    lead = next(before, None)
    return token.pos_ == "NOUN" and not (lead and "Def" in lead.morph.get("Definite"))

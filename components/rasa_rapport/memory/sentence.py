"""What the memory keeps of a sentence's parse."""

from dataclasses import dataclass

from spacy.tokens import Doc, Token

from rasa_rapport.structure.ep import category, stream, tag_words
from rasa_rapport.text.language import Language
from rasa_rapport.text.words import words


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    ep: str
    names: tuple[str, ...]  # folded words


def read_sentence(doc: Doc, language: Language) -> Sentence:
    capitals_mark_names = language.code != "de" and any(token.is_lower for token in doc)
    names = [
        word
        for token in doc
        if token.pos_ == "PROPN" or (capitals_mark_names and _has_inner_capital(token))
        if category(token, language.lexicon) in ("S", "A")
        for word in words(token.text)
        if word not in language.lexicon.days and word not in language.stop_words
        if not word.isdigit()
    ]
    return Sentence(doc.text, stream(tag_words(doc, language.lexicon)), tuple(names))


def _has_inner_capital(token: Token) -> bool:
    follows_a_word = token.i > 0 and token.nbor(-1).text[-1].isalnum()
    return follows_a_word and not token.is_lower and any(map(str.isupper, token.text))

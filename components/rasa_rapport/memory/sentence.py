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
        if _is_name(token, language) or (capitals_mark_names and _is_capitalised(token, language))
        for word in words(token.text)
        if word not in language.lexicon.days and not word.isdigit()
    ]
    return Sentence(doc.text, stream(tag_words(doc, language.lexicon)), tuple(names))


def _is_name(token: Token, language: Language) -> bool:
    return token.pos_ == "PROPN" and _is_substantial(token, language)


def _is_capitalised(token: Token, language: Language) -> bool:
    """Within a sentence, as "Visa" is, or "US" and the "A" of "plan A"."""
    if token.i == 0 or not token.nbor(-1).text[-1].isalnum() or token.text == token.lower_:
        return False
    is_label = token.is_upper and token.pos_ not in ("INTJ", "VERB", "AUX", "ADV", "PART")
    return _is_substantial(token, language) or (is_label and token.text != "I")


def _is_substantial(token: Token, language: Language) -> bool:
    is_stop_word = language.stop_words.issuperset(words(token.text))
    return not is_stop_word and category(token, language.lexicon) in ("S", "A")

"""The EP (Estructura Parseada) of López De Luise, Hisgen and Soffer, from a spaCy parse."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from spacy.tokens import Token

from rasa_rapport.text.lexicon import Lexicon
from rasa_rapport.text.words import fold

CATEGORIES = ("V", "S", "A", "O")

_CATEGORY_OF_TAG = {"VERB": "V", "AUX": "V", "NOUN": "S", "PROPN": "S", "ADJ": "A", "ADV": "A"}
_DROPPED_TAGS = {"PUNCT", "CCONJ", "SCONJ", "SPACE"}


@dataclass(frozen=True)
class TaggedWord:
    text: str
    start: int
    category: str


def category(token: Token, lexicon: Lexicon) -> str | None:
    """V, S, A or O; None for punctuation and conjunctions, which an EP leaves out."""
    if token.is_space or (token.is_punct and token.pos_ != "SYM"):
        return None
    if token.is_digit:  # some models call a year a noun
        return "O"
    if chat_category := lexicon.chat_words.get(fold(token.text)):
        return chat_category
    if token.pos_ in _DROPPED_TAGS:
        return None
    if token.pos_ == "PRON" and "Prs" in token.morph.get("PronType"):
        return "S"
    if _is_participle_with_complement(token):
        return "V"
    return _CATEGORY_OF_TAG.get(token.pos_, "O")


def _is_participle_with_complement(token: Token) -> bool:
    """As in "enviado por correo", where the participle works as a verb."""
    following = token.doc[token.i + 1 : token.i + 2]
    return "Part" in token.morph.get("VerbForm") and any(word.pos_ == "ADP" for word in following)


def tag_words(tokens: Iterable[Token], lexicon: Lexicon) -> list[TaggedWord]:
    return [
        TaggedWord(token.text, token.idx, found)
        for token in tokens
        if (found := category(token, lexicon))
    ]


def stream(tagged: Iterable[TaggedWord]) -> str:
    """The EP, such as "O A S". A run of O counts once."""
    categories = []
    for name, run in groupby(word.category for word in tagged):
        categories += ["O"] if name == "O" else list(run)
    return " ".join(categories)

"""Plain forms of a text, for comparing it with another."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise, repeat

MAX_MESSAGE_LENGTH = 2000

_APOSTROPHES = re.compile("['’‘´`]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"\d+(?:[.,:]\d+)+|[^\W_]+")
_SENTENCE_MARKS = '.,;:!?¿¡…"“”«»。、'


def language_code(language: str) -> str:
    """The language alone: "es" for "es-MX"."""
    return re.split("[-_]", language)[0].lower()


def encodable(text: str) -> str:
    """Replace lone surrogates, which tokenizers refuse, and keep every offset."""
    return text.encode(errors="replace").decode()


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Drop case, accents and apostrophes."""
    if text.isascii():
        return text.replace("'", "").replace("`", "").lower()
    decomposed = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text).casefold())
    return _ACCENTS.sub("", decomposed)


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    """The folded words of a text."""
    return tuple(_WORD.findall(fold(text)))


def words_and_pairs(text: str) -> set[str]:
    """The text's words, and each pair of them joined, so that "check in" is "checkin"."""
    return {*words(text), *map("".join, pairwise(words(text)))}


@lru_cache(maxsize=4096)
def text_key(text: str) -> str:
    """Equal for texts that differ only in case, spacing and sentence punctuation.

    Accents and symbols stay, as they tell "sí" from "si" and "C#" from "C++".
    """
    parts = unicodedata.normalize("NFKC", _APOSTROPHES.sub("", text)).casefold().split()
    bare_parts = filter(None, map(str.strip, parts, repeat(_SENTENCE_MARKS)))
    return " ".join(bare_parts) or " ".join(parts)

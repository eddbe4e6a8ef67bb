"""A text as the smallest pieces that a word can be made of.

A run of letters or digits is one atom, so "red" cannot be found in "ordered". In scripts without
spaces, and in a corpus whose words run together, each character is one.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from rasa_rapport.text.words import fold

# Thai and Lao, Tibetan, Myanmar, Khmer, kana and Han. Korean joins particles to its nouns.
_UNSPACED = (
    "\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
    "\u1100-\u11ff\uac00-\ud7a3\uff66-\uff9f\U00020000-\U0003ffff"
)
_MARKS = "".join(
    chr(code) for code in range(0x300, 0xE00) if unicodedata.category(chr(code))[0] == "M"
)
_LETTER = rf"(?:[^\W\d_{_UNSPACED}]|[{_MARKS}])"
_VOICING = "\u3099\u309a\uff9e\uff9f"
_NUMBER = r"\d+(?:[.,:．]\d+)*"
_RUN = rf"(?:{_NUMBER}|{_LETTER}(?:['’](?:t|d|m|re|ve|ll)\b)?)+"
_ATOM = re.compile(rf"{_RUN}|(?<!{_LETTER})-|-(?!{_LETTER})|[^\s\-][{_VOICING}\ufe0f]*")
_CHARACTER = re.compile(rf"\S[{_MARKS}{_VOICING}]*")
_SPACED_WORDS = re.compile(rf"{_LETTER}\s+{_LETTER}")
_ADDRESS = re.compile(r"[\w.+-]{1,64}@[\w.-]+|(?:https?://|www\.)[!-~]+", re.ASCII)
_KATAKANA_PAIR = re.compile("[\u30a1-\u30fa\u30fc\uff66-\uff9f]{2}")
_BREAKS = frozenset(fold('.,;:!?¿¡"“”«»。、…'))

_LONG_TEXT = 9  # characters on average. Shorter texts are single words.


@dataclass(frozen=True)
class Atoms:
    text: str
    keys: tuple[str, ...]  # without case, accents or width
    spans: list[tuple[int, int]]

    def span(self, start: int, stop: int) -> tuple[int, int]:
        """The characters of atoms `start` up to `stop`."""
        return self.spans[start][0], self.spans[stop - 1][1]

    def is_whole(self, start: int, stop: int) -> bool:
        """Whether the atoms are no part of a longer run of letters."""
        first, end = self.span(start, stop)
        return not (
            self.text[max(0, first - 1) : first].isalpha() or self.text[end : end + 1].isalpha()
        )

    def splits_katakana(self, cut: int) -> bool:
        """Whether the cut before this atom is inside a loanword, as in パン|ツ."""
        at = self.spans[cut][0] if 0 < cut < len(self.spans) else len(self.text)
        return _KATAKANA_PAIR.match(self.text, max(at - 1, 0)) is not None

    def addresses(self) -> list[tuple[int, int]]:
        """The spans of mail and web addresses."""
        return [match.span() for match in _ADDRESS.finditer(self.text)]

    def covering(self, start: int, end: int) -> range:
        """The atoms that these characters touch."""
        found = [i for i, (first, last) in enumerate(self.spans) if first < end and start < last]
        return range(found[0], found[-1] + 1) if found else range(0)


def split(text: str, runs_together: bool) -> Atoms:
    matches = [
        (key, match.span())
        for match in (_CHARACTER if runs_together else _ATOM).finditer(text)
        if (key := fold(match[0]))
    ]
    return Atoms(text, tuple(key for key, _ in matches), [span for _, span in matches])


def words_run_together(texts: Sequence[str]) -> bool:
    """Whether a script that has spaces is written without them, as in "illoesrubie"."""
    alphabetic = [text for text in texts if not re.search(f"[{_UNSPACED}]", text)]
    unspaced = [text for text in alphabetic if not has_spaced_words(text)]
    is_long = sum(map(len, unspaced)) >= _LONG_TEXT * len(unspaced)
    return len(unspaced) > max(0.9 * len(alphabetic), 0.5 * len(texts)) and is_long


def has_spaced_words(text: str) -> bool:
    return _SPACED_WORDS.search(text) is not None


def is_break(key: str) -> bool:
    """Whether it is a sentence's punctuation, with which no word starts or ends."""
    return key in _BREAKS


def is_character(key: str) -> bool:
    """Whether it is from a script without spaces."""
    return re.match(f"[{_UNSPACED}]", key) is not None

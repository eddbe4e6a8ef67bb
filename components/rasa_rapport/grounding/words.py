"""Words for values, and an index that finds them in a text."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_rapport.grounding.atoms import split
from rasa_rapport.grounding.corpus import Meaning

_JOINT = "\x1f"
_LONG_WORD = 6  # letters, for a typo to be mended
VERY_LONG_WORD = 9
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {
    key: (row, n + row / 2) for row, keys in enumerate(_KEY_ROWS) for n, key in enumerate(keys)
}
_SOUNDS_ALIKE = ("aeiouy", "ckq", "csz", "bv", "gj")


@dataclass(frozen=True)
class Word:
    text: str
    meaning: Meaning
    confidence: float = 1.0
    source: str = "nlu"  # or "trained", "live" or "personal"
    both: int = 0  # sentences with the word and its value
    said: int = 0  # sentences with the word


def key_of(text: str, runs_together: bool) -> str:
    """Equal for the spellings of one word."""
    return joined_key(split(text, runs_together).keys)


def joined_key(keys: Iterable[str]) -> str:
    return _JOINT.join(keys)


class WordIndex:
    def __init__(self, words: Iterable[Word], runs_together: bool) -> None:
        self.by_key: dict[str, list[Word]] = {}
        for word in words:
            self.by_key.setdefault(key_of(word.text, runs_together), []).append(word)
        self.by_key.pop("", None)
        self._sorted = sorted(self.by_key)
        self.atoms = {atom for key in self._sorted for atom in key.split(_JOINT)}
        # A typo keeps the first letter, and changes the length by one at most.
        self._long_atoms: dict[tuple[str, int], list[str]] = {}
        for atom in self.atoms:
            if len(atom) >= _LONG_WORD and atom.isalpha():
                self._long_atoms.setdefault((atom[0], len(atom)), []).append(atom)

    def find(self, keys: Sequence[str]) -> Iterator[tuple[int, int, str]]:
        """Every word among the atoms, as its first atom, the one after its last, and its key."""
        for start, key in enumerate(keys):
            for stop in range(start + 1, len(keys) + 1):
                rank = bisect_left(self._sorted, key)
                if rank == len(self._sorted) or not self._sorted[rank].startswith(key):
                    break
                if self._sorted[rank] == key:
                    yield start, stop, key
                key += _JOINT + "".join(keys[stop : stop + 1])

    def near(self, atom: str) -> Iterator[str]:
        """The words' atoms that this may be a slip for."""
        for length in range(len(atom) - 1, len(atom) + 2):
            others = self._long_atoms.get((atom[0], length), ())
            for other, *_ in process.extract(atom, others, scorer=OSA.distance, score_cutoff=1):
                if _is_likely_slip(atom, other):
                    yield other


def _is_likely_slip(typed: str, meant: str) -> bool:
    """One letter for another often makes a real word: "Ireland" is no slip for "Iceland"."""
    changes = [pair for pair in zip(typed, meant, strict=False) if pair[0] != pair[1]]
    if len(typed) != len(meant) or len(changes) != 1 or len(meant) >= VERY_LONG_WORD:
        return True
    ((one, other),) = changes
    (row, column), (other_row, other_column) = _KEYS.get(one, (9, 0)), _KEYS.get(other, (-9, 0))
    is_next_key = abs(row - other_row) <= 1 and abs(column - other_column) <= 1
    return is_next_key or any(one in group and other in group for group in _SOUNDS_ALIKE)

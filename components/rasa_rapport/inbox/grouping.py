"""Group entries by meaning, from the vectors that they carry. No encoder is needed to read them."""

from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rasa_rapport.digests import digest
from rasa_rapport.inbox.entry import Entry
from rasa_rapport.text.lexicon import Lexicon
from rasa_rapport.text.vectors import pack, unpack
from rasa_rapport.text.words import text_key, words

_SIMILAR = 0.55  # on average, to a group's wordings


@dataclass(frozen=True)
class Group:
    """Wordings of one question, or of one reply to the bot's `remark`, which is then proposed."""

    id: str
    kind: str  # "question" or "proposal"
    people: int
    wordings: list[str]  # the first names the group, and is the one that approval takes
    remark: str | None
    last_seen: float


def as_text(meaning: NDArray[np.float32]) -> str:
    return b64encode(pack(meaning).data).decode()


def marks_of(text: str, lexicon: Lexicon) -> list[str]:
    """What the encoder makes little of, and one answer could not serve: days, numbers, denial."""
    said = set(words(text))
    marks = lexicon.days_in(text)
    marks |= {word for word in said if word[0].isdigit()}
    marks |= {"not"} if said & lexicon.negators else set()
    return sorted(marks)


def group_entries(entries: Sequence[Entry]) -> list[tuple[Group, list[Entry]]]:
    """Most people first. Given oldest first, later entries leave each group's id as it is."""
    kinds = defaultdict(lambda: defaultdict(list))  # type: ignore[var-annotated]
    for each in entries:
        kinds[text_key(each.remark), each.marks][each.wording].append(each)
    groups = [
        (_described(members), members)
        for wordings in kinds.values()
        for members in _clusters(list(wordings.values()))
    ]
    return sorted(groups, key=lambda found: (-found[0].people, -found[0].last_seen))


def _clusters(wordings: list[list[Entry]]) -> Iterator[list[Entry]]:
    packed = b"".join(b64decode(same[0].meaning) for same in wordings)
    vectors = unpack(np.frombuffer(packed, np.int8).reshape(len(wordings), -1))
    means = np.zeros_like(vectors)
    clusters: list[list[list[Entry]]] = []
    for same, vector in zip(wordings, vectors, strict=True):
        similarities = np.append(means[: len(clusters)] @ vector, _SIMILAR)
        if (best := int(similarities.argmax())) == len(clusters):
            clusters.append([])
        clusters[best].append(same)
        means[best] += (vector - means[best]) / len(clusters[best])
    return ([entry for same in cluster for entry in same] for cluster in clusters)


def _described(members: list[Entry]) -> Group:
    first = members[0]
    return Group(
        id=digest(first.wording + first.marks, 8),
        kind="proposal" if first.remark else "question",
        people=len({each.sender for each in members}),
        wordings=[each.text for each in first_of_each_wording(members)],
        remark=first.remark or None,
        last_seen=max(each.at for each in members),
    )


def first_of_each_wording(members: Sequence[Entry]) -> list[Entry]:
    firsts: dict[str, Entry] = {}
    for each in members:
        firsts.setdefault(each.wording, each)
    return list(firsts.values())

"""The lists in a turn: what "the second one" counts in, and what "they" gathers.

An item that the bot does not know keeps its place, or the count would slip.
"""

import re

from rasa_rapport.anaphora.mention import Mention
from rasa_rapport.anaphora.syntax import Syntax

_BULLET = re.compile(r"^[ \t]*(?:\d{1,2}[.:)]|[-*•])[ \t].*$", re.MULTILINE)


def find_lists(
    spoken: list[Mention], offered: list[list[Mention]], syntax: Syntax
) -> list[list[Mention]]:
    """One list for each type, from the most deliberate source, and then the untracked ones."""
    written = _bulleted(spoken, syntax) or _coordinations(spoken, syntax)[::-1]
    by_type: dict[str, list[Mention]] = {}
    for source in (*offered, *written, *_parallels(spoken)):
        for name in _types(source):
            members = _distinct([each for each in source if _type(each) in (name, None)])
            if len(members) > 1:
                by_type.setdefault(name, members)
    return [*by_type.values(), *(each for each in reversed(written) if not _types(each))]


def _bulleted(spoken: list[Mention], syntax: Syntax) -> list[list[Mention]]:
    """The first thing on each line, if every line has one."""
    lines = [range(*line.span()) for line in _BULLET.finditer(syntax.text)]
    heads = (each for each in spoken if each.place.position != "modifier")
    firsts = {line: each for each in reversed(list(heads)) for line in lines if each.start in line}
    return [[firsts[line] for line in lines]] if len(firsts) == len(lines) > 1 else []


def _coordinations(spoken: list[Mention], syntax: Syntax) -> list[list[Mention]]:
    """Mentions joined by commas and an "and", or set out on lines."""
    chains: list[list[Mention]] = []
    sentence: list[Mention] = []
    chain: list[Mention] = []
    for mention in spoken:
        if syntax.at(mention.first).is_aside or mention.place.position == "modifier":
            continue
        between = syntax.words[sentence[-1].first : mention.first] if sentence else []
        link = syntax.at(mention.first - 1)
        if any(word.ends_sentence for word in between):
            sentence, chain = [], []
        if link.joins and sentence:
            peers = [each for each in sentence if _type(each) == _type(mention)]
            if _type(mention) and peers and peers[-1] not in chain:
                chain = [peers[-1]]
            elif not chain or (_type(mention) and _types(chain) not in ([], [_type(mention)])):
                chain = [] if link.pos == "SPACE" and not peers else [sentence[-1]]
            chain.append(mention)
            if link.pos != "PUNCT" and chain not in chains:
                chains.append(chain)
        sentence.append(mention)
    return [chain for chain in chains if len(chain) > 1]


def _parallels(spoken: list[Mention]) -> list[list[Mention]]:
    """Things in one position, clause after clause: "The Ritz is £90. The Ibis is £60"."""
    named = [each for each in spoken if each.entity or each.is_name]
    return [
        [each for each in named if each.place.position == position]
        for position in ("subject", "object", "alone")
    ]


def _type(mention: Mention) -> str | None:
    return mention.entity.type if mention.entity else None


def _types(mentions: list[Mention]) -> list[str]:
    return list(dict.fromkeys(each.entity.type for each in mentions if each.entity))


def _distinct(mentions: list[Mention]) -> list[Mention]:
    found: dict[object, Mention] = {}
    for mention in mentions:
        found.setdefault(mention.identity, mention)
    return list(found.values())

"""The lists in a turn: what "the second one" counts in, and what "they" gathers."""

from rasa_rapport.anaphora.mention import Mention
from rasa_rapport.anaphora.syntax import Syntax


def find_lists(
    spoken: list[Mention], offered: list[list[Mention]], syntax: Syntax
) -> list[list[Mention]]:
    """One list for each type, from an offer or else from the text, then the untracked ones."""
    by_type: dict[str, list[Mention]] = {}
    for offer in offered:
        for name in _types(offer):
            of_type = _distinct([each for each in offer if _type(each) in (name, None)])
            if len(of_type) > 1:
                by_type.setdefault(name, of_type)
    chains = _coordinations(spoken, syntax)
    for name in _types(spoken):
        # An item that the bot does not know keeps its place, or the count would slip.
        joined = [each for chain in chains if name in _types(chain) for each in chain]
        members = _distinct(
            [
                each
                for each in spoken
                if (_type(each) == name and (each in joined or _opens_item(each)))
                or (_type(each) is None and each in joined)
            ]
        )
        if len(members) > 1:
            by_type.setdefault(name, members)
    return [*by_type.values(), *(chain for chain in chains if not _types(chain))]


def _coordinations(spoken: list[Mention], syntax: Syntax) -> list[list[Mention]]:
    """Mentions joined by commas and an "and", or set out on lines."""
    chains: list[list[Mention]] = []
    sentence: list[Mention] = []
    chain: list[Mention] = []
    for mention in spoken:
        if syntax.at(mention.first).is_aside or mention.place.position == "modifier":
            continue
        between = syntax.words[sentence[-1].first : mention.first] if sentence else []
        link = _link(mention, syntax)
        if link != "line" and any(word.ends_sentence for word in between):
            sentence, chain = [], []
        if link and sentence:
            peers = [each for each in sentence if _type(each) == _type(mention)]
            if _type(mention) and peers and peers[-1] not in chain:
                chain = [peers[-1]]
            elif not chain or (_type(mention) and _types(chain) not in ([], [_type(mention)])):
                chain = [] if link == "line" and not peers else [sentence[-1]]
            chain.append(mention)
            if link != "comma" and chain not in chains:
                chains.append(chain)
        sentence.append(mention)
    return [chain for chain in chains if len(chain) > 1]


def _link(mention: Mention, syntax: Syntax) -> str | None:
    """What joins it to the item before: a "conjunction", a "comma" or a new "line"."""
    index = mention.first - 1
    if syntax.at(index).joins and "\n" not in syntax.at(index).text:
        return "conjunction" if syntax.at(index).pos == "CCONJ" else "comma"
    while index >= 0 and not syntax.at(index).text.isalpha():  # a bullet, or "2."
        if "\n" in syntax.at(index).text:
            return "line"
        index -= 1
    return None


def _opens_item(mention: Mention) -> bool:
    """False for the green car in "the red car follows the green car"."""
    return not mention.is_under_subject and mention.place.position not in ("oblique", "modifier")


def _type(mention: Mention) -> str | None:
    return mention.entity.type if mention.entity else None


def _types(mentions: list[Mention]) -> list[str]:
    return list(dict.fromkeys(each.entity.type for each in mentions if each.entity))


def _distinct(mentions: list[Mention]) -> list[Mention]:
    found: dict[object, Mention] = {}
    for mention in mentions:
        found.setdefault(mention.identity, mention)
    return list(found.values())

"""Go through an annotated dialogue as the bot would, knowing nothing of the annotations."""

from collections.abc import Iterator

from rasa_rapport.anaphora.anaphors import Anaphor
from rasa_rapport.anaphora.dialogue import USER, Dialogue, Link, Turn
from rasa_rapport.anaphora.resolver import Resolver


def replay(dialogue: Dialogue, resolver: Resolver) -> Iterator[tuple[Link, list[Turn], Anaphor]]:
    """Each link in the order of the text, with the turns up to its own."""
    last = max((link.anaphor.turn for link in dialogue.links), default=-1)
    turns: list[Turn] = []
    for number, turn in enumerate(resolver.reader.prepared(dialogue.turns[: last + 1])):
        if turn.speaker == USER:
            for resolution in resolver.resolve([*turns, turn], resolver.anaphors(turn)):
                turn = resolver.remember(turn, resolution)
        turns.append(turn)
        for link in dialogue.links:
            if link.anaphor.turn == number:
                finder = resolver.finder(turn.text)
                yield link, list(turns), finder.at_span(link.anaphor.start, link.anaphor.end)

"""Dialogues with their anaphors marked: transcripts, and JSON Lines with offsets."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from rasa_rapport.anaphora.dialogue import BOT, USER, Dialogue, Entity, Link, Span, Turn
from rasa_rapport.errors import DataError, located
from rasa_rapport.formats.folders import read_all
from rasa_rapport.formats.jsonl import (
    number_field,
    object_list,
    read_rows,
    string_field,
    text_field,
)
from rasa_rapport.formats.lines import read_lines
from rasa_rapport.text.words import MAX_MESSAGE_LENGTH

_TURN = re.compile(r"(user|bot)(?:\s+([^\s:]+))?\s*:\s*(.*)", re.IGNORECASE)
_MARK = re.compile(r"\[([^\[\]]+)\]\(([^()]*)\)")
_TAG = re.compile(r"[#>]\s*\w*|[^\s,#>]+")


def read_dialogues(paths: Iterable[Path]) -> list[Dialogue]:
    return list(read_all(paths, _READERS, "dialogue"))


def _read_transcripts(path: Path) -> Iterator[Dialogue]:
    turns: list[Turn] = []
    links: list[Link] = []
    named: dict[str, list[Span]] = defaultdict(list)
    for place, line in [*read_lines(path), ("", "")]:
        if line.strip() and not line.lstrip().startswith("#"):
            with located(place):
                turns.append(_transcript_turn(line.strip(), len(turns), named, links))
        elif turns and not line.strip():
            yield Dialogue(tuple(turns), tuple(links))
            turns, links, named = [], [], defaultdict(list)


def _transcript_turn(
    line: str, number: int, named: dict[str, list[Span]], links: list[Link]
) -> Turn:
    """Read one line. Its numbered mentions go to `named`, and its anaphors to `links`."""
    if not (match := _TURN.fullmatch(line)):
        raise DataError('Start the line with "user:", "user INTENT:" or "bot:".')
    speaker, intent, marked = match.groups()
    text, *rest = _MARK.split(marked)
    if "](" in "".join([text, *rest[2::3]]):
        raise DataError("A mark is not closed. Write it as [words](tags).")
    entities = []
    for words, tags, following in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        span = Span(number, len(text), len(text) + len(words))
        text += words + following
        targets = []
        for tag in _TAG.findall(tags):
            if tag[0] == "#":
                named[tag[1:].strip()].append(span)
            elif tag[0] == ">":
                targets.append(tag[1:].strip())
            else:
                of_type, _, role = tag.partition(":")
                entities.append(Entity(of_type, words, role or None, span.start, span.end))
        if missing := [each for each in targets if each and not named[each]]:
            raise DataError(
                f'"{words}" points to #{missing[0]}, but nothing before it has that mark.'
            )
        if targets:
            links.append(Link(span, tuple(each for target in targets for each in named[target])))
    return _turn(speaker, text, intent, entities)


def _read_jsonl(path: Path) -> Iterator[Dialogue]:
    for place, row in read_rows(path):
        with located(place):
            turns = [_jsonl_turn(each) for each in object_list(row, "turns")]
            links = [_jsonl_link(each, turns) for each in object_list(row, "anaphors")]
        yield Dialogue(tuple(turns), tuple(links))


def _jsonl_turn(row: dict[str, Any]) -> Turn:
    text = string_field(row, "text")
    entities = []
    for each in object_list(row, "entities") if row.get("entities") else ():
        start, end = _offsets(each, text)
        role = string_field(each, "role") if each.get("role") else None
        entities.append(
            Entity(
                string_field(each, "entity"), each.get("value", text[start:end]), role, start, end
            )
        )
    intent = text_field(row, "intent") if row.get("intent") else None
    return _turn(text_field(row, "speaker"), text, intent, entities)


def _jsonl_link(row: dict[str, Any], turns: list[Turn]) -> Link:
    def span(each: dict[str, Any]) -> Span:
        turn = number_field(each, "turn", len(turns) - 1)
        return Span(turn, *_offsets(each, turns[turn].text))

    gold = (
        None
        if row.get("antecedents") is None
        else tuple(map(span, object_list(row, "antecedents")))
    )
    return Link(span(row), gold)


def _turn(speaker: str, text: str, intent: str | None, entities: list[Entity]) -> Turn:
    if speaker.lower() not in (USER, BOT):
        raise DataError(f'"speaker" must be "user" or "bot", not "{speaker}".')
    if len(text) > MAX_MESSAGE_LENGTH:
        raise DataError(f"A turn has {len(text)} characters. The limit is {MAX_MESSAGE_LENGTH}.")
    return Turn(speaker.lower(), text, intent, tuple(entities))


def _offsets(row: dict[str, Any], text: str) -> tuple[int, int]:
    end = number_field(row, "end", len(text))
    return number_field(row, "start", end), end


_READERS = {".txt": _read_transcripts, ".jsonl": _read_jsonl}

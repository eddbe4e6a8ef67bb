"""Transcripts: `speaker: text` lines, with a blank line between conversations."""

import re
from collections.abc import Iterator
from pathlib import Path

from rasa_rapport.errors import DataError
from rasa_rapport.formats.conversations import Line, conversation_cases
from rasa_rapport.formats.lines import read_lines
from rasa_rapport.memory.case import Case
from rasa_rapport.text.words import words

_STAMP = r"(?: [\[(] [^\])]* \d [^\])]* [\])] | \d[\d:./ -]*(?:[ap]m)?\s | sentence\s?\d+\s )"
_TURN = re.compile(
    rf"""\s* {_STAMP}? \s* (?P<speaker> [^:\s][^:]{{0,60}}? ) \s* {_STAMP}? \s*
    : (?!//) (?!(?<=\d:)\d\d) \s* (?:[-–—](?!\d)\s*)? (?P<text> .* )""",
    re.VERBOSE | re.IGNORECASE,
)
_BREAK = re.compile(r"\s*([-=*_])\1{2,}\s*|#+ .*")
_BOTS = "a agent agente answer asistente assistant bot operador operator respuesta support"
_USERS = "caller client cliente customer guest human pregunta q question user usuario visitor"

Turn = tuple[str, str, str]  # place, speaker, text


def read_transcript(path: Path) -> Iterator[Case]:
    sections = [list(filter(None, blocks)) for blocks in _sections(path)]
    conversations = [block for blocks in sections for block in blocks]
    if all(len(each) == 1 for each in conversations):  # a blank line follows every turn
        conversations = [[turn for [turn] in blocks] for blocks in sections if blocks]
    if not conversations and any(line.strip() for _, line in read_lines(path)):
        raise DataError(f"{path}:1: A transcript has lines such as 'user: Hello' and 'bot: Hi'.")
    for turns in conversations:
        yield from conversation_cases(_lines(turns))


def _turn(line: str) -> re.Match[str] | None:
    """Long runs of spaces before the colon would keep the pattern searching for minutes."""
    head, colon, rest = line.rpartition(":")
    return _TURN.fullmatch(re.sub(r"\s{12,}", "  ", head) + colon + rest) if colon else None


def _sections(path: Path) -> list[list[list[Turn]]]:
    """Between rules or headings, the blocks between blank lines."""
    sections: list[list[list[Turn]]] = [[[]]]
    has_begun = False
    for place, line in read_lines(path):
        found, turns = _turn(line), sections[-1][-1]
        if _BREAK.fullmatch(line) or (found and not found["text"].strip() and not turns):
            sections.append([[]])
        elif not line.strip():
            sections[-1].append([])
        elif found:
            turns.append((place, " ".join(words(found["speaker"])), found["text"].strip()))
            has_begun = True
        elif turns:
            turns[-1] = (*turns[-1][:2], f"{turns[-1][2]}\n{line.strip()}".strip())
        elif has_begun:  # anything before the first turn is a title
            raise DataError(f"{place}: The line has no speaker. Start a heading with '# '.")
    return sections


def _lines(turns: list[Turn]) -> list[Line]:
    speakers = list(dict.fromkeys(speaker for _, speaker, _ in turns))
    if len(speakers) != 2:
        place = next(place for place, speaker, _ in turns if speaker == speakers[:3][-1])
        raise DataError(
            f"{place}: A conversation has two speakers, and this one has {', '.join(speakers)}."
        )
    first, second = (_likeness_to_bot(*pair) for pair in (speakers, speakers[::-1]))
    if first == second != 0:
        raise DataError(f"{turns[0][0]}: Call one of the two speakers 'user' and the other 'bot'.")
    user = None if first == second else speakers[first > second]
    lines: list[Line] = []
    for number, (place, speaker, text) in enumerate(turns):
        if number and speaker == turns[number - 1][1]:
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text} {text}")
        else:
            lines.append(Line(place, text, may_answer=speaker != user))
    return lines


def _likeness_to_bot(speaker: str, other: str) -> int:
    named = {word.rstrip("0123456789") for word in speaker.split()}
    if named.intersection(_BOTS.split()) and "b" not in other.split():  # as beside "Q", not "B"
        return 2
    return -2 if named.intersection(_USERS.split()) else -(speaker == "you")

"""Transcripts: `speaker: text` lines, with a blank line between conversations."""

import re
from collections.abc import Iterator
from pathlib import Path

from rasa_rapport.errors import DataError
from rasa_rapport.formats.conversations import Line, conversation_cases
from rasa_rapport.formats.lines import read_lines
from rasa_rapport.memory.case import Case
from rasa_rapport.text.words import fold

_TURN = re.compile(
    r"""\s* (?: \[[^\]]*\] | \(?\d[\d:./ -]*(?:[ap]m)?\)?\s | sentence\s?\d+\s )?  # time, number
    \s* (?P<speaker> [^\W\d][\w .'’-]{0,30}? ) \s* : (?!//)
    \s* (?:[-–—](?!\d)\s*)? (?P<text> .* )""",
    re.VERBOSE | re.IGNORECASE,
)
_RULE = re.compile(r"\s*([-=*_])\1{2,}\s*|#.*")
_BOTS = {"a", "agent", "agente", "answer", "asistente", "assistant", "bot", "rasa", "support"}
_USERS = {"client", "cliente", "customer", "human", "q", "question", "user", "usuario", "you"}

Turn = tuple[str, str, str]  # place, speaker, text


def read_transcript(path: Path) -> Iterator[Case]:
    conversations = list(filter(None, _conversations(path)))
    if all(len(each) == 1 for each in conversations):  # a blank line follows every turn
        conversations = [[turn for [turn] in conversations]] if conversations else []
    if not conversations and any(line.strip() for _, line in read_lines(path)):
        raise DataError(f"{path}:1: A transcript has lines such as 'user: Hello' and 'bot: Hi'.")
    for turns in conversations:
        yield from conversation_cases(_lines(turns))


def _conversations(path: Path) -> Iterator[list[Turn]]:
    turns: list[Turn] = []
    has_begun = False
    for place, line in read_lines(path):
        found = _TURN.fullmatch(line)
        is_heading = found and not found["text"].strip() and not turns
        if not line.strip() or _RULE.fullmatch(line) or is_heading:
            yield turns
            turns = []
        elif found:
            turns.append((place, fold(found["speaker"]), found["text"].strip()))
            has_begun = True
        elif turns:
            turns[-1] = (*turns[-1][:2], f"{turns[-1][2]}\n{line.strip()}".strip())
        elif has_begun:  # anything before the first turn is a title
            raise DataError(f"{place}: The line has no speaker. Start a heading with '#'.")
    yield turns


def _lines(turns: list[Turn]) -> list[Line]:
    speakers = list(dict.fromkeys(speaker for _, speaker, _ in turns))
    if len(speakers) != 2:
        place = next(place for place, speaker, _ in turns if speaker == speakers[:3][-1])
        raise DataError(
            f"{place}: A conversation has two speakers, and this one has {', '.join(speakers)}."
        )
    # "A" is the bot beside "Q", but not beside "B".
    bots = _BOTS.intersection(speakers) if "b" not in speakers else set()
    users = _USERS.intersection(speakers) or (set(speakers) - bots if bots else set())
    lines: list[Line] = []
    for number, (place, speaker, text) in enumerate(turns):
        if number and speaker == turns[number - 1][1]:
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text} {text}")
        else:
            lines.append(Line(place, text, may_answer=speaker not in users))
    return lines

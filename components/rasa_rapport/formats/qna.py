"""QnA Maker's `.qna`: `# ? question`, its other wordings, and a fenced answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from rasa_rapport.errors import DataError, located
from rasa_rapport.formats.lines import read_lines
from rasa_rapport.memory.case import Case
from rasa_rapport.text.words import text_key

_QUESTION = re.compile(r"#+\s*\?(.*)")
_ANCHOR = re.compile(r"""<a\s+id\s*=\s*["'](.*?)["']\s*>\s*</a>""")
_SECTION = re.compile(r"\*+(filters|prompts):?\*+:?", re.IGNORECASE)
_LINK = re.compile(r"\[(?P<label>.*?)\]\(#?\??\s*(?P<target>.*)\)\s*(?P<only>`context-only`)?")
_FENCE = "```"


@dataclass
class _Pair:
    place: str
    anchor: str | None
    lists: dict[str, list[str]] = field(default_factory=dict)  # questions, filters and prompts
    answer: str = ""


def read_qna(path: Path) -> Iterator[Case]:
    pairs = _pairs(path)
    _refuse_choice_by_filter(pairs)
    by_name = {_name(text): pair for pair in pairs for text in pair.lists["questions"]}
    by_name |= {pair.anchor: pair for pair in pairs if pair.anchor}
    follow_ups, only_in_context = [], set()
    for pair in pairs:
        for prompt in pair.lists.get("prompts", ()):
            link = _LINK.fullmatch(prompt)
            target = link and (by_name.get(link["target"]) or by_name.get(_name(link["target"])))
            if not link or not target:
                raise DataError(f"{pair.place}: The prompt {prompt} leads to no question here.")
            wordings = [link["label"], *(target.lists["questions"] if link["only"] else ())]
            follow_ups.append((target, wordings, pair.answer))
            only_in_context |= {target.place} if link["only"] else set()
    general = [(p, p.lists["questions"], "") for p in pairs if p.place not in only_in_context]
    for pair, wordings, after in general + follow_ups:
        with located(pair.place):
            yield from (Case(each, pair.answer, pair.place, after) for each in wordings)


def _pairs(path: Path) -> list[_Pair]:
    pairs: list[_Pair] = []
    anchor, section = None, "questions"
    lines = iter(read_lines(path))
    for place, raw in lines:
        line = raw.strip()
        if not line or line.startswith(">"):
            continue
        if found := _ANCHOR.fullmatch(line):
            anchor = found[1]
        elif found := _QUESTION.fullmatch(line):
            pairs.append(_Pair(place, anchor, {"questions": [found[1].strip()]}))
            anchor, section = None, "questions"
        elif pairs and (found := _SECTION.fullmatch(line)):
            section = found[1].lower()
        elif pairs and line[0] in "-*+":
            pairs[-1].lists.setdefault(section, []).append(line[1:].strip())
        elif pairs and line.startswith(_FENCE) and not pairs[-1].answer:
            pairs[-1].answer = _fenced(place, line, lines)
        elif _LINK.fullmatch(line):
            raise DataError(f"{place}: Remove this link, and name the file that it leads to.")
        else:
            raise DataError(f"{place}: Expected '# ? question', '- wording' or a fenced answer.")
    return pairs


def _fenced(place: str, opening: str, lines: Iterator[tuple[str, str]]) -> str:
    if len(opening) > 2 * len(_FENCE) and opening.endswith(_FENCE):
        return opening.strip("`").strip()
    answer: list[str] = []
    for _, line in lines:
        if line.rstrip().endswith(_FENCE):
            return "\n".join([*answer, line.rstrip().removesuffix(_FENCE)]).strip()
        if _QUESTION.fullmatch(line):
            break
        answer.append(line)
    raise DataError(f"{place}: The answer's {_FENCE} is never closed.")


def _refuse_choice_by_filter(pairs: list[_Pair]) -> None:
    """The memory has no filters, and would say either answer."""
    first: dict[str, _Pair] = {}
    for pair in pairs:
        for question in pair.lists["questions"]:
            other = first.setdefault(text_key(question), pair)
            if other.lists.get("filters") != pair.lists.get("filters"):
                raise DataError(
                    f"{pair.place}: {question!r} is also at {other.place}, and only a filter "
                    "tells them apart. Word the two differently."
                )


def _name(question: str) -> str:
    return text_key(question.replace("-", " "))

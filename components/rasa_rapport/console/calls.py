"""What the pages may ask of the Python API. Each function's name is its route."""

from collections.abc import Callable, Sequence
from typing import Any

from pydantic import NonNegativeInt, validate_arguments

from rasa_rapport.api.rapport import Rapport
from rasa_rapport.errors import DataError
from rasa_rapport.text.words import fold, text_key

PAGE_SIZE = 25

_VALUES_OFFERED = 500  # of each entity

CALLS: dict[str, Callable[..., Any]] = {}


def call(function: Callable[..., Any]) -> Callable[..., Any]:
    checked = validate_arguments(config={"arbitrary_types_allowed": True})(function)
    CALLS[function.__name__] = checked
    return function


@call
def teach(bot: Rapport, prompt: str, answer: str, after: str | None = None) -> object:
    return bot.teach(prompt, answer, after=after)


@call
def cases(bot: Rapport, search: str = "", page: NonNegativeInt = 0) -> object:
    found = bot.page(search, start=page * PAGE_SIZE, count=PAGE_SIZE)
    return {"total": found.total, "items": found.cases, "size": PAGE_SIZE}


@call
def answers_to(bot: Rapport, prompt: str) -> object:
    """Those that teaching it would replace."""
    found = bot.cases(text_key(prompt))
    return [e.answer for e in found if text_key(e.prompt) == text_key(prompt) and not e.after]


@call
def edit_case(
    bot: Rapport, id: str, answer: str, prompt: str | None = None, alike: bool = False
) -> object:
    return bot.edit(id, answer=answer, prompt=prompt, alike=alike)


@call
def remove_case(bot: Rapport, id: str, alike: bool = False) -> object:
    return len(bot.remove(id, alike=alike))


@call
def inbox(bot: Rapport, page: NonNegativeInt = 0) -> object:
    return _page_of(bot.inbox(), page)


# A group is acted on by the wordings that the owner saw, as it may have changed since.
@call
def answer(bot: Rapport, id: str, answer: str, wordings: list[str]) -> object:
    return bot.answer(id, answer, only=bot.numbers_of(id, wordings))


@call
def approve(bot: Rapport, id: str, wording: str) -> object:
    return bot.approve(id, wording=bot.numbers_of(id, [wording])[0])


@call
def dismiss(bot: Rapport, id: str, wordings: list[str]) -> None:
    bot.dismiss(id, only=bot.numbers_of(id, wordings))


@call
def words(bot: Rapport, search: str = "", page: NonNegativeInt = 0) -> object:
    found = bot.lexicon().entries()
    for term in fold(search).split():
        found = [e for e in found if term in fold("{word} {entity} {value} {state}".format(**e))]
    return _page_of(found, page)


@call
def values(bot: Rapport) -> object:
    return {entity: its[:_VALUES_OFFERED] for entity, its in bot.lexicon().values().items()}


@call
def thing(bot: Rapport, entity: str, value: str) -> object:
    """For a situation, as the bot spells it. Without a grounder there is nothing to check it by."""
    try:
        lexicon = bot.lexicon()
    except DataError:
        return {"entity": entity, "value": value}
    return lexicon.meaning(entity, value.strip())._asdict()


@call
def add_word(bot: Rapport, word: str, entity: str, value: str, replace: bool = False) -> object:
    return bot.lexicon().add(word.strip(), entity.strip(), value.strip(), replace=replace)


@call
def approve_word(bot: Rapport, word: str, value: str) -> object:
    return bot.lexicon().approve(word, value)


@call
def block_word(bot: Rapport, word: str) -> object:
    return bot.lexicon().block(word)


@call
def remove_word(bot: Rapport, word: str) -> object:
    return bot.lexicon().remove(word)


@call
def stats(bot: Rapport) -> object:
    return bot.stats()


def _page_of(items: Sequence[object], page: int) -> object:
    shown = items[page * PAGE_SIZE : (page + 1) * PAGE_SIZE]
    return {"total": len(items), "items": shown, "size": PAGE_SIZE}

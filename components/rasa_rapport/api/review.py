"""What the owner does with users' words: learn from the inbox's groups, or forget a person."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

from rasa_rapport.api.casebook import Casebook
from rasa_rapport.errors import DataError
from rasa_rapport.inbox.entry import MASKS, Entry
from rasa_rapport.inbox.grouping import Group, first_of_each_wording, group_entries
from rasa_rapport.memory.case import names_response
from rasa_rapport.memory.lesson import Answer, Lesson
from rasa_rapport.store.erasures import note_erasure
from rasa_rapport.store.inbox_store import InboxStore
from rasa_rapport.store.store import Revisions, Store
from rasa_rapport.store.tallies import Tallies

INBOX_SOURCE = "inbox"


@dataclass(frozen=True)
class Forgotten:
    inbox_entries: int
    votes: int
    word_sightings: int
    cases: list[tuple[str, str]]  # the prompts and answers that held their words


def find_group(inbox: InboxStore, group_id: str) -> tuple[Group, list[Entry]]:
    for group, entries in group_entries(inbox.entries()):
        if group.id == group_id:
            return group, entries
    raise DataError(f"The inbox has no group '{group_id}'. It may have been answered already.")


def chosen(entries: Sequence[Entry], only: Collection[int]) -> list[Entry]:
    """Those with the wordings of these numbers, which count from 1; or else all."""
    wordings = [each.wording for each in first_of_each_wording(entries)]
    if any(not 1 <= number <= len(wordings) for number in only):
        raise DataError(f"The group's wordings are numbered from 1 to {len(wordings)}.")
    kept = {wordings[number - 1] for number in only} or set(wordings)
    return [each for each in entries if each.wording in kept]


def teach_wordings(book: Casebook, entries: Sequence[Entry], answer: str) -> None:
    def taught(senders: list[str], lesson: Lesson) -> Lesson:
        # A prompt that the owner already had is not the users' to take back.
        is_new = not (lesson.answers or lesson.replaces)
        theirs = sorted({*lesson.senders, *senders}) if lesson.senders or is_new else ()
        return replace(lesson, answers=[Answer(answer, INBOX_SOURCE)], senders=theirs)

    firsts = first_of_each_wording(entries)
    book.revise([(each.text, "", partial(taught, _senders(entries, each))) for each in firsts])


def add_reply(book: Casebook, remark: str, answer: Answer) -> None:
    def added(lesson: Lesson) -> Lesson:
        is_new = all(each.text != answer.text for each in lesson.answers)
        return replace(lesson, answers=[*lesson.answers, *[answer] * is_new])

    book.revise([(remark, "", added)])


def as_answer(entries: Sequence[Entry]) -> Answer:
    if names_response(text := entries[0].text) or any(mask in text for mask in MASKS):
        raise DataError(f"{text!r} cannot be said as it is. Use `answer` with your own wording.")
    return Answer(text, INBOX_SOURCE, senders=_senders(entries, entries[0]))


def _senders(entries: Sequence[Entry], like: Entry) -> list[str]:
    return [each.sender for each in entries if each.wording == like.wording]


def forget(store: Store, sender: str) -> Forgotten:
    """`sender` is a digest. Words that others also said stay, as theirs."""
    from rasa_rapport.store.word_store import WordStore  # slow to import

    note_erasure(store.connection, sender)
    erased: list[tuple[str, str]] = []

    def without_sender(stored: dict[str, Lesson]) -> Revisions:
        erased.clear()
        revisions = {}
        for key, lesson in stored.items():
            kept = [a for a in lesson.answers if [sender] not in (a.senders, lesson.senders)]
            erased.extend((lesson.prompt, a.text) for a in lesson.answers if a not in kept)
            answers = [replace(a, senders=[s for s in a.senders if s != sender]) for a in kept]
            others = [each for each in lesson.senders if each != sender]
            revisions[key] = replace(lesson, answers=answers, senders=others).or_nothing()
        return revisions

    theirs = [
        key
        for key, lesson in store.lessons().items()
        if sender in lesson.senders or any(sender in each.senders for each in lesson.answers)
    ]
    store.revise(theirs, without_sender)
    forgotten = Forgotten(
        inbox_entries=InboxStore(store.connection).forget(sender),
        votes=Tallies(store).withdraw_votes(sender),
        word_sightings=WordStore(store.connection).forget(sender),
        cases=erased,
    )
    store.connection.scrub()
    return forgotten

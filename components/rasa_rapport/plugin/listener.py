"""What the router learns from live conversations: entries for the inbox, and thumbs."""

import re
import time
from collections.abc import Callable
from functools import partial

from rasa.shared.core.trackers import DialogueStateTracker

from rasa_rapport.digests import sender_digest
from rasa_rapport.inbox.entry import MAX_LENGTH, Entry, masked
from rasa_rapport.inbox.grouping import as_text, marks_of
from rasa_rapport.memory.case import names_response
from rasa_rapport.plugin.conversation import remembered_answer
from rasa_rapport.store.batcher import Batcher
from rasa_rapport.store.inbox_store import InboxStore
from rasa_rapport.store.store import Store
from rasa_rapport.store.tallies import Tallies
from rasa_rapport.text.encoder import MEANING, Encoder
from rasa_rapport.text.language import Language
from rasa_rapport.text.words import words

_THUMB = re.compile(r"\s*([👍👎])[\U0001f3fb-\U0001f3ff\ufe0f]*\s*")
_LONGEST_REMARK = 120  # a longer answer is no small talk


class Listener:
    def __init__(self, store: Store, encoder: Encoder, language: Language, has_inbox: bool) -> None:
        self._inbox, self._tallies = InboxStore(store.connection), Tallies(store)
        self._encoder, self._language, self._has_inbox = encoder, language, has_inbox
        self._jobs: Batcher[Callable[[], None]] = Batcher(_run_all, store.close, at_once=1)
        self.stop = self._jobs.stop

    def counts_as_vote(self, text: str, tracker: DialogueStateTracker) -> bool:
        """Count a lone thumb that follows an answer from the memory."""
        thumb = _THUMB.fullmatch(text)
        if not (thumb and (answer := remembered_answer(tracker))):
            return False
        sender, vote = sender_digest(tracker.sender_id), 1 if thumb[1] == "👍" else -1
        self._jobs.add(partial(self._tallies.vote, sender, answer, vote))
        return True

    def note(
        self, text: str, tracker: DialogueStateTracker, *, asks: bool, is_missed: bool
    ) -> None:
        """Queue a message that no intent has a claim on: as a reply to a remark, or as missed."""
        # `rasa test` and /model/parse have no conversation. What is typed in a form is the form's.
        if not tracker.events or tracker.active_loop_name or len(text) > MAX_LENGTH:
            return
        remark = "" if asks else remembered_answer(tracker) or ""
        if len(remark) > _LONGEST_REMARK or names_response(remark) or remark.startswith("/"):
            remark = ""
        # A bare "why?" means nothing without its turn, and its answer would follow any other.
        is_bare = len(words(text)) <= 2 and self._language.stop_words.issuperset(words(text))
        if self._has_inbox and (remark or (is_missed and not is_bare)):
            self._jobs.add(partial(self._queue, text, remark, tracker.sender_id, time.time()))

    def _queue(self, text: str, remark: str, sender_id: str, at: float) -> None:
        text = masked(text)
        if self._encoder.can_read(text) and not text.startswith("/"):
            meaning = as_text(self._encoder.embed(text).views[MEANING])
            marks = " ".join([self._encoder.identity, *marks_of(text, self._language.lexicon)])
            sender = sender_digest(sender_id)
            self._inbox.add([Entry(text, masked(remark), sender, at, meaning, marks)])


def _run_all(jobs: list[Callable[[], None]]) -> None:
    for job in jobs:
        job()

"""What conversations add up to: uses of structures and cases, outcomes of turns, and thumbs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timezone

from redis.client import Pipeline

from rasa_rapport.digests import digest
from rasa_rapport.store.store import RATINGS, RELATION_SIGN, USES, Store

OUTCOMES = ("memory", "generated", "crisis", "declined", "bot")
CASE_USES, TURNS, VOTES = "case_uses", "turns", "votes"

_MESSAGE_ID_SECONDS = 600
_VOTE_SECONDS = 90 * 24 * 3600  # then it stays in the sum, and no longer has a sender
_MAX_CATEGORIES = 16  # longer structures hardly recur, and would only fill Redis


@dataclass(frozen=True)
class Use:
    """A turn: the structure that a user wrote, and what answered it. It has none of their words."""

    message_id: str
    prompt_ep: str
    answer_ep: str | None = None
    outcome: str = "bot"
    case_id: str = ""


class Tallies:
    def __init__(self, store: Store) -> None:
        self._store, self._connection, self._key = store, store.connection, store.connection.key

    def count(self, uses: Sequence[Use]) -> None:
        """Add the uses, once for each message."""
        with self._connection.transaction() as transaction:
            for use in uses:
                marker = self._key(f"counted:{digest(use.message_id)}")
                transaction.set(marker, 1, nx=True, ex=_MESSAGE_ID_SECONDS)
            are_new = transaction.execute()[-len(uses) :]
            today = datetime.now(timezone.utc).date()
            for use in (use for use, is_new in zip(uses, are_new, strict=True) if is_new):
                transaction.hincrby(self._key(TURNS), f"{today} {use.outcome}")
                if use.case_id:
                    transaction.hincrby(self._key(CASE_USES), use.case_id)
                for field in _structures(use):
                    transaction.hincrby(self._key(USES), field)
                    self._store.announce(transaction, USES, field)

    def table(self, name: str) -> dict[str, int]:
        with self._connection.client() as client:
            return {field: int(count) for field, count in client.hgetall(self._key(name)).items()}

    def turns_by_day(self) -> dict[str, Counter[str]]:
        days: dict[str, Counter[str]] = defaultdict(Counter)
        for field, count in sorted(self.table(TURNS).items()):
            day, outcome = field.split()
            days[day][outcome] = count
        return dict(days)

    def vote(self, sender: str, answer: str, thumb: int) -> None:
        """A sender has one vote on each answer: 1 or -1."""
        self._set_votes(sender, {digest(answer): thumb})

    def withdraw_votes(self, sender: str) -> int:
        return self._set_votes(sender, None)

    def _set_votes(self, sender: str, thumbs: dict[str, int] | None) -> int:
        key = self._key(f"{VOTES}:{sender}")

        def attempt(transaction: "Pipeline[str]") -> int:
            cast: dict[str, str] = transaction.hgetall(key)  # type: ignore[assignment]
            transaction.multi()
            self._connection.stamp(transaction)
            for field, thumb in (thumbs or dict.fromkeys(cast, 0)).items():
                transaction.hincrby(self._key(RATINGS), field, thumb - int(cast.get(field, 0)))
                self._store.announce(transaction, RATINGS, field)
                transaction.hset(key, field, thumb)
            transaction.expire(key, _VOTE_SECONDS if thumbs else 0)
            return len(cast)

        with self._connection.client() as client:
            return int(client.transaction(attempt, key, value_from_callable=True))


def _structures(use: Use) -> list[str]:
    if not 0 < len(use.prompt_ep.split()) <= _MAX_CATEGORIES:
        return []
    if use.answer_ep is None:
        return [use.prompt_ep]
    return [use.prompt_ep, use.answer_ep, f"{use.prompt_ep}{RELATION_SIGN}{use.answer_ep}"]

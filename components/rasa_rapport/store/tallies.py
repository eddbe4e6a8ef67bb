"""What conversations add up to: uses of structures and cases, outcomes of turns, and thumbs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timezone

from redis.client import Pipeline

from rasa_rapport.digests import digest
from rasa_rapport.store.store import RATINGS, RELATION_SIGN, USES, Store

OUTCOMES = ("memory", "generated", "crisis", "declined", "bot")
CASE_USES, TURNS, VOTES = "case_uses", "turns", "votes"
MAX_STRUCTURES = 50_000  # then only known ones are counted, as each worker holds them all

_MESSAGE_ID_SECONDS = 3600  # for so long, a write that is tried again cannot count twice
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
    day: date = field(default_factory=lambda: datetime.now(timezone.utc).date())


class Tallies:
    def __init__(self, store: Store) -> None:
        self._store, self._connection, self._key = store, store.connection, store.connection.key

    def count(self, uses: Sequence[Use]) -> None:
        """Add the uses, once for each message."""
        marked = {self._key(f"counted:{digest(use.message_id)}"): use for use in reversed(uses)}

        def attempt(transaction: "Pipeline[str]") -> None:
            counted: list[str | None] = transaction.mget(list(marked))  # type: ignore[assignment]
            new = [marker for marker, found in zip(marked, counted, strict=True) if not found]
            structures = Counter(each for marker in new for each in _structures(marked[marker]))
            if int(transaction.hlen(self._key(USES))) >= MAX_STRUCTURES:  # type: ignore[call-overload]
                known = (each for each in structures if transaction.hexists(self._key(USES), each))
                structures = Counter({each: structures[each] for each in known})
            self._connection.begin(transaction)
            for marker in new:
                use = marked[marker]
                transaction.set(marker, 1, ex=_MESSAGE_ID_SECONDS)
                transaction.hincrby(self._key(TURNS), f"{use.day} {use.outcome}")
                if use.case_id:
                    transaction.hincrby(self._key(CASE_USES), use.case_id)
            for each, times in structures.items():
                transaction.hincrby(self._key(USES), each, times)
                self._store.announce(transaction, USES, each)

        self._connection.watching(attempt, *marked)

    def values(self, name: str, fields: Sequence[str]) -> list[int]:
        with self._connection.client() as client:
            found = client.hmget(self._key(name), fields) if fields else []
        return [int(each or 0) for each in found]

    def turns_by_day(self) -> dict[str, Counter[str]]:
        days: dict[str, Counter[str]] = defaultdict(Counter)
        with self._connection.client() as client:
            for each, count in sorted(client.hgetall(self._key(TURNS)).items()):
                day, outcome = each.split()
                days[day][outcome] = int(count)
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
            self._connection.begin(transaction)
            for each, thumb in (thumbs or dict.fromkeys(cast, 0)).items():
                transaction.hincrby(self._key(RATINGS), each, thumb - int(cast.get(each, 0)))
                self._store.announce(transaction, RATINGS, each)
                transaction.hset(key, each, thumb)
            transaction.expire(key, _VOTE_SECONDS if thumbs else 0)
            return len(cast)

        return self._connection.watching(attempt, key)


def _structures(use: Use) -> list[str]:
    if not 0 < len(use.prompt_ep.split()) <= _MAX_CATEGORIES:
        return []
    if use.answer_ep is None:
        return [use.prompt_ep]
    return [use.prompt_ep, use.answer_ep, f"{use.prompt_ep}{RELATION_SIGN}{use.answer_ep}"]

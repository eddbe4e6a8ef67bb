"""How much one sender may add to what a worker learns."""

from cachetools import TTLCache

_DAY_SECONDS = 24 * 3600
_SENDERS = 1000  # one who floods is always among the most recent


class Allowance:
    def __init__(self, a_day: int) -> None:
        self._a_day = a_day
        self._spent: TTLCache[str, list[int]] = TTLCache(_SENDERS, _DAY_SECONDS)

    def allows(self, sender: str) -> bool:
        spent = self._spent.setdefault(sender, [0])  # setting it anew would restart their day
        spent[0] += 1
        return spent[0] <= self._a_day

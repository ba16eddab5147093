"""How much of something each address may use in an hour."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from yomiai.games.refusal import Refusal

HOUR = 3600
REMEMBERED_ADDRESSES = 50_000


class OverLimit(Refusal):
    """An address, or the whole server, has used all that it may for now."""

    def __init__(self, code: str, limit: int, retry_after: int, status: int = 429) -> None:
        Exception.__init__(self, f"over the limit of {limit}; try again in {retry_after} s")
        self.code, self.status, self.details = code, status, {"limit": limit}
        self.retry_after = retry_after

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.code, self.details["limit"], self.retry_after, self.status)


class Allowance:
    """An hour's worth can be spent at once, and it comes back evenly."""

    def __init__(self, code: str, per_hour: int, clock: Callable[[], float]) -> None:
        self._code = code
        self._per_hour = per_hour
        self._rate = per_hour / HOUR
        self._clock = clock
        self._spent: LRUCache[str, tuple[float, float]] = LRUCache(REMEMBERED_ADDRESSES)

    @contextmanager
    def spending(self, address: str) -> Iterator[None]:
        """Spend one or raise `OverLimit`. It is given back if the block raises."""
        spent = self._spent_now(address) + 1
        if spent > self._per_hour:
            wait = math.ceil((spent - self._per_hour) / self._rate)
            raise OverLimit(self._code, self._per_hour, wait)
        self._spent[address] = spent, self._clock()
        try:
            yield
        except Exception:
            self._spent[address] = self._spent_now(address) - 1, self._clock()
            raise

    def _spent_now(self, address: str) -> float:
        now = self._clock()
        spent, then = self._spent.get(address, (0.0, now))
        return max(0.0, spent - max(0.0, now - then) * self._rate)

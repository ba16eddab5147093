"""Counting what each address uses."""

import asyncio
import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cachetools import LRUCache

HOUR = 3600
REMEMBERED_ADDRESSES = 50_000


class OverLimit(Exception):
    def __init__(self, code: str, limit: int, retry_after: int, status: int = 429) -> None:
        super().__init__(f"over the limit of {limit}; try again in {retry_after} s")
        self.code = code
        self.limit = limit
        self.retry_after = retry_after
        self.status = status


class Allowance:
    """An hour's worth can be spent at once, and it comes back evenly."""

    def __init__(self, code: str, per_hour: int, clock: Callable[[], float]) -> None:
        self._code = code
        self._per_hour = per_hour
        self._clock = clock
        self._spent: LRUCache[str, tuple[float, float]] = LRUCache(REMEMBERED_ADDRESSES)

    def spend(self, address: str) -> None:
        now, rate = self._clock(), self._per_hour / HOUR
        before, then = self._spent.get(address, (0.0, now))
        spent = max(0.0, before - max(0.0, now - then) * rate) + 1
        if spent > self._per_hour:
            raise OverLimit(self._code, self._per_hour, math.ceil((spent - self._per_hour) / rate))
        self._spent[address] = spent, now


class OpenStreams:
    def __init__(self, per_address: int, in_all: int) -> None:
        self._per_address = per_address
        self._in_all = in_all
        self._by_address: Counter[str] = Counter()
        self._wakes: set[asyncio.Event] = set()
        self.ending = False

    @contextmanager
    def opened(self, address: str) -> Iterator[asyncio.Event]:
        """Count a stream while it lasts. The event is set when it should look at `ending`."""
        if self._by_address[address] >= self._per_address:
            raise OverLimit("too_many_streams", self._per_address, 10)
        if len(self._wakes) >= self._in_all:
            raise OverLimit("too_many_streams", self._in_all, 10, status=503)
        wake = asyncio.Event()
        self._wakes.add(wake)
        self._by_address[address] += 1
        try:
            yield wake
        finally:
            self._wakes.remove(wake)
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    def end_all(self) -> None:
        self.ending = True
        for wake in self._wakes:
            wake.set()

"""Counting the open streams, and ending them at shutdown."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from yomiai.workers.allowance import OverLimit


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

"""Since when players have been able to reach this server. Nobody's time counts before that."""

import asyncio
import time
from collections.abc import Callable

TICK_SECONDS = 1
STALL_SECONDS = 3
"""A longer gap between ticks means that the process was frozen, or its laptop asleep."""


class Uptime:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._since = clock()
        # The time of day, since a monotonic clock stops while the machine sleeps.
        self._ticked = time.time()

    @property
    def since(self) -> float:
        self._tick()
        return self._since

    def interrupted(self) -> None:
        self._since = self._clock()

    async def tick_for_ever(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self._tick()

    def _tick(self) -> None:
        before, self._ticked = self._ticked, time.time()
        if self._ticked - before > STALL_SECONDS:
            self.interrupted()

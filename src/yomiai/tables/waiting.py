"""Bounded waits that need no new timer for each action."""

import asyncio
import math
from collections.abc import Callable

from yomiai.tables.errors import TableError


class Turns:
    """Changes take turns. Behind a silent database, a long line of them is refused together."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._lock = asyncio.Lock()
        self._in_line = 0

    async def __aenter__(self) -> None:
        self._in_line += 1
        try:
            if self._in_line == 1:
                await self._lock.acquire()
            else:
                async with asyncio.timeout(self._seconds):
                    await self._lock.acquire()
        except BaseException as error:
            self._in_line -= 1
            if isinstance(error, TimeoutError):
                raise TableError("store_unavailable") from None
            raise

    async def __aexit__(self, *_: object) -> None:
        self._in_line -= 1
        self._lock.release()


class Alarm:
    """Rings at the time that was last set. Putting it off costs nothing."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = self._at = math.inf

    def set(self, seconds: float) -> None:
        self._at = self._loop.time() + seconds
        if self._at < self._timer_at:
            self._start()

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._timer_at = None, math.inf

    def _start(self) -> None:
        self.cancel()
        # A distant alarm first looks on a whole second, so that many share one waking of the loop.
        self._timer_at = self._at if self._at - self._loop.time() < 2 else math.floor(self._at)
        self._timer = self._loop.call_at(self._timer_at, self._look)

    def _look(self) -> None:
        if self._at > self._timer_at:
            self._start()
        else:
            self.cancel()
            self._ring()

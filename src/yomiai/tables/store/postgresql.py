"""A PostgreSQL connection that gives up on a silent server.

Imported only when it is needed, so that a SQLite server does without the driver.
"""

import time
from collections.abc import Generator
from typing import Any, TypeVar

import psycopg

T = TypeVar("T")

SILENCE_SECONDS = 3


class Connection(psycopg.Connection[Any]):
    """A frozen server keeps its socket open and enforces no timeout, so we must keep our own."""

    def wait(self, gen: Generator[Any, Any, T], *args: Any, **kwargs: Any) -> T:
        return super().wait(self._within_deadline(gen), *args, **kwargs)

    def _within_deadline(self, exchange: Generator[Any, Any, T]) -> Generator[Any, Any, T]:
        """The driver resumes this ten times a second, even while nothing arrives."""
        deadline = time.monotonic() + SILENCE_SECONDS
        try:
            awaited = next(exchange)
            while (ready := (yield awaited)) or time.monotonic() < deadline:
                awaited = exchange.send(ready)
        except StopIteration as end:
            result: T = end.value
            return result
        # Closing also keeps the server from committing this transaction when it wakes.
        self.pgconn.finish()
        raise psycopg.OperationalError(f"the server was silent for {SILENCE_SECONDS} s")

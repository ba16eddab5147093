"""The threads that talk to the database, so that the event loop never waits for it."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from yomiai.tables.core.errors import TableError
from yomiai.tables.store.database import cause, checkpoint, writing

T = TypeVar("T")

READERS = 2
LARGEST_BATCH = 500
GATHER_SECONDS = 0.01
"""The least time from one commit to the next. A commit costs far more than a write in it."""
CHECKPOINT_SECONDS = 3
"""After this long without a write, SQLite's main file is made to hold everything."""
DEADLINE_SECONDS = 6
"""Then a read or write is refused, wherever it is stuck. One that has not begun never will."""

logger = logging.getLogger(__name__)


class _Call(NamedTuple):
    work: Callable[[Connection], Any]
    done: asyncio.Future[Any]
    key: str = ""


_Outcomes = list[tuple[_Call, Any]]
"""Each call with its result, or with the exception that it ended in."""


class Threads:
    """A few readers, and one writer that commits all waiting writes together: one sync for many."""

    def __init__(self, engine: Engine, failed: Callable[[], None]) -> None:
        self._failed = failed
        self._engine = engine
        self._loop = asyncio.get_running_loop()
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writes: SimpleQueue[_Call | None] = SimpleQueue()
        self._writer = threading.Thread(target=self._write_batches, name="writer", daemon=True)
        self._writer.start()
        self._trouble = ""

    def read(self, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        call = self._call(work)
        self._readers.submit(self._read, call)
        return call.done

    def write(self, key: str, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        """Done once committed. Batches run in `key` order, so two processes cannot deadlock."""
        call = self._call(work, key)
        self._writes.put(call)
        return call.done

    def write_unawaited(self, key: str, work: Callable[[Connection], object]) -> None:
        """A write whose failure only needs to be logged."""
        self.write(key, work).add_done_callback(asyncio.Future.exception)

    def close(self) -> None:
        self._writes.put(None)
        self._writer.join()
        self._readers.shutdown(cancel_futures=True)
        self._engine.dispose()

    def _call(self, work: Callable[[Connection], Any], key: str = "") -> _Call:
        done = self._loop.create_future()

        def give_up() -> None:
            if not done.done():
                done.set_exception(self._refusal(f"no answer in {DEADLINE_SECONDS} s"))

        deadline = self._loop.call_later(DEADLINE_SECONDS, give_up)
        done.add_done_callback(lambda _: deadline.cancel())
        return _Call(work, done, key)

    def _refusal(self, trouble: str) -> TableError:
        if trouble != self._trouble:
            logger.error("the database failed: %s", trouble)
        self._trouble = trouble
        self._failed()
        return TableError("store_unavailable")

    def _tell(self, outcomes: _Outcomes) -> None:
        for call, outcome in outcomes:
            if call.done.done():
                continue
            if isinstance(outcome, SQLAlchemyError):
                call.done.set_exception(self._refusal(cause(outcome)))
            elif isinstance(outcome, Exception):
                call.done.set_exception(outcome)
            else:
                call.done.set_result(outcome)
                if call.key:
                    self._trouble = ""

    def _read(self, call: _Call) -> None:
        def attempt() -> Any:
            with self._engine.connect() as connection:
                return call.work(connection)

        if not call.done.done():
            self._loop.call_soon_threadsafe(self._tell, [(call, _outcome(attempt))])

    def _write_batches(self) -> None:
        next_commit = 0.0
        while True:
            if (pause := next_commit - time.monotonic()) > 0:
                time.sleep(pause)
            waiting = [self._next_write()]
            while len(waiting) < LARGEST_BATCH and not self._writes.empty():
                waiting.append(self._writes.get())
            next_commit = time.monotonic() + GATHER_SECONDS
            batch = sorted(filter(None, waiting), key=lambda write: write.key)
            while batch := [write for write in batch if not write.done.done()]:
                batch = self._commit(batch)
            if None in waiting:
                return

    def _next_write(self) -> _Call | None:
        try:
            return self._writes.get(timeout=CHECKPOINT_SECONDS)
        except Empty:
            if isinstance(failure := _outcome(lambda: checkpoint(self._engine)), Exception):
                logger.error("the database's file is not up to date: %s", cause(failure))
            return self._writes.get()

    def _commit(self, batch: list[_Call]) -> list[_Call]:
        """Commit a batch. If one write spoils it, fail that one, and return the rest to retry."""
        writing_now: _Call | None = None

        def attempt() -> _Outcomes:
            nonlocal writing_now
            writing_now, outcomes = None, []
            with self._engine.connect() as connection, writing(connection):
                for writing_now in batch:
                    if not writing_now.done.done():
                        outcomes.append((writing_now, writing_now.work(connection)))
                writing_now = None
            return outcomes

        result = _outcome(attempt)
        if not isinstance(result, Exception):
            self._loop.call_soon_threadsafe(self._tell, result)
            return []
        failed = [writing_now] if writing_now else batch
        self._loop.call_soon_threadsafe(self._tell, [(write, result) for write in failed])
        return [write for write in batch if write is not writing_now] if writing_now else []


def _outcome(attempt: Callable[[], T]) -> T | Exception:
    try:
        try:
            return attempt()
        except DBAPIError as error:
            # After a restart the pool's connections are dead, though the database is back.
            if not error.connection_invalidated:
                raise
            return attempt()
    except Exception as error:
        return error

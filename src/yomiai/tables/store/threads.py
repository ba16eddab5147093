"""The threads that talk to the database, so that the event loop never waits for it."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from yomiai.tables.errors import TableError
from yomiai.tables.store.database import cause, writing

T = TypeVar("T")

READERS = 2
LARGEST_BATCH = 500
COMMIT_SECONDS = 0.01
"""The least time from one commit to the next. A commit costs far more than one more write in it."""

logger = logging.getLogger(__name__)


class _Write(NamedTuple):
    key: str
    work: Callable[[Connection], Any]
    done: asyncio.Future[Any]


class Threads:
    """A few readers, and one writer that commits all waiting writes together: one sync for many."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._loop = asyncio.get_running_loop()
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writes: SimpleQueue[_Write | None] = SimpleQueue()
        self._writer = threading.Thread(target=self._write_batches, name="writer", daemon=True)
        self._writer.start()
        self._trouble = ""

    async def read(self, work: Callable[[Connection], T]) -> T:
        def attempt() -> T:
            with self._engine.connect() as connection:
                return work(connection)

        return await self._loop.run_in_executor(self._readers, self._try, attempt)

    def write(self, key: str, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        """Done once committed. Batches run in `key` order, so two processes cannot deadlock."""
        done: asyncio.Future[T] = self._loop.create_future()
        self._writes.put(_Write(key, work, done))
        return done

    def close(self) -> None:
        self._writes.put(None)
        self._writer.join()
        self._readers.shutdown()
        self._engine.dispose()

    def _write_batches(self) -> None:
        began = 0.0
        while True:
            waiting = [self._writes.get()]
            time.sleep(max(0.0, began + COMMIT_SECONDS - time.monotonic()))
            began = time.monotonic()
            while len(waiting) < LARGEST_BATCH and not self._writes.empty():
                waiting.append(self._writes.get())
            if batch := sorted(filter(None, waiting), key=lambda write: write.key):
                self._commit(batch)
            if None in waiting:
                return

    def _commit(self, batch: list[_Write]) -> None:
        def attempt() -> list[Any]:
            with writing(self._engine) as connection:
                return [write.work(connection) for write in batch]

        try:
            outcome: list[Any] | Exception = self._try(attempt)
        except Exception as error:
            outcome = error
        self._loop.call_soon_threadsafe(_tell, batch, outcome)

    def _try(self, attempt: Callable[[], T]) -> T:
        try:
            try:
                result = attempt()
            except DBAPIError as error:
                # After a restart the pool's connections are dead, though the database is back.
                if not error.connection_invalidated:
                    raise
                result = attempt()
        except SQLAlchemyError as error:
            if (trouble := cause(error)) != self._trouble:
                logger.error("the database failed: %s", trouble)
            self._trouble = trouble
            raise TableError("store_unavailable") from error
        self._trouble = ""
        return result


def _tell(batch: list[_Write], outcome: list[Any] | Exception) -> None:
    for place, write in enumerate(batch):
        if write.done.cancelled():
            continue
        if isinstance(outcome, Exception):
            write.done.set_exception(outcome)
        else:
            write.done.set_result(outcome[place])

"""One worker process and the bounded queue in front of it."""

import asyncio
import logging
from contextlib import suppress

from yomiai.workers.queue import Asker, FairQueue, Ticket
from yomiai.workers.worker import JobFailed, Worker

DEADLINE_SECONDS = 45

logger = logging.getLogger(__name__)


class NoRoom(Exception):
    """The queue is full, or it dropped this ticket: to make room, or because nobody waited."""


class Lane:
    """Runs jobs one at a time. Its process starts on demand, and ends when idle to free memory."""

    def __init__(
        self, capacity: int, idle_seconds: float, deadline_seconds: float = DEADLINE_SECONDS
    ) -> None:
        self._capacity = capacity
        self._idle_seconds = idle_seconds
        self.deadline_seconds = deadline_seconds
        self._queue = FairQueue()
        self._arrived = asyncio.Event()
        self._serving: asyncio.Task[None] | None = None
        self._worker: Worker | None = None

    def __len__(self) -> int:
        return len(self._queue.order())

    def submit(self, ticket: Ticket, asker: Asker) -> None:
        """A full queue drops its last ticket, and raises `NoRoom` if that is the new one."""
        self._drop_unwanted()
        self._queue.add(ticket, asker)
        if len(self) > self._capacity:
            last = self._queue.order()[-1]
            self._queue.remove(last)
            if last is ticket:
                raise NoRoom
            last.answer.set_exception(NoRoom())
        self._arrived.set()
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())

    def share(self, ticket: Ticket, asker: Asker) -> None:
        """Add another asker to a queued ticket, which may move it up the queue."""
        if not ticket.answer.done():
            self._queue.add(ticket, asker)

    def ahead_of(self, ticket: Ticket) -> int:
        return 0 if ticket.answer.done() else self._queue.order().index(ticket)

    def close(self) -> None:
        if self._serving:
            self._serving.cancel()
        self._stop_worker()
        for ticket in self._queue.order():
            ticket.answer.cancel()

    async def _serve(self) -> None:
        while True:
            self._drop_unwanted()
            if len(self):
                await self._run(self._queue.order()[0])
                continue
            self._arrived.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._idle_seconds):
                    await self._arrived.wait()
            if not self._arrived.is_set():
                self._stop_worker()
                return

    async def _run(self, ticket: Ticket) -> None:
        def progress(stage: str, done: float) -> None:
            ticket.stage, ticket.progress = stage, done

        self._queue.running = ticket
        progress("solve", 0.0)
        try:
            if self._worker is None or not self._worker.usable:
                self._stop_worker()
                self._worker = Worker()
            answer = await self._worker.run(ticket.job, progress, self.deadline_seconds)
        except Exception as failure:  # also when the system has no room for a thread or a pipe
            logger.error("the job %s failed: %s", ticket.job.task, failure)
            ticket.answer.set_exception(JobFailed(str(failure)))
        else:
            ticket.answer.set_result(answer)
        self._queue.remove(ticket)

    def _drop_unwanted(self) -> None:
        for ticket in self._queue.order():
            if ticket is not self._queue.running and not ticket.wanted():
                self._queue.remove(ticket)
                ticket.answer.set_exception(NoRoom())

    def _stop_worker(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None

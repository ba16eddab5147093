"""Slow thinking for the tables and pages: done once, by a worker, and kept if it is worth it."""

import asyncio
import json
import logging
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import Any, NamedTuple

from cachetools import LRUCache, TTLCache

from yomiai.games.contract import Job
from yomiai.tables.errors import TableError
from yomiai.tables.store import Store
from yomiai.workers.lane import JobFailed, QueueFull, Ticket
from yomiai.workers.pool import Workers

RECENT_BYTES = 8 * 2**20
FAILURE_SECONDS = 5

logger = logging.getLogger(__name__)


class Done(NamedTuple):
    value: Any


class Thinking(NamedTuple):
    stage: str
    progress: float
    ahead: int
    """How many jobs come before this one."""


class _Run(NamedTuple):
    ticket: Ticket
    task: asyncio.Task[str | None]


def key(job: Job) -> str:
    return sha256(json.dumps([job.task, job.args]).encode()).hexdigest()


class Jobs:
    def __init__(self, store: Store, workers: Workers, clock: Callable[[], float]) -> None:
        self._store = store
        self._workers = workers
        self._clock = clock
        self._runs: dict[Job, _Run] = {}
        # Answers stay as text, which is several times smaller than the objects it stands for.
        self._recent: LRUCache[Job, str] = LRUCache(RECENT_BYTES, len)
        # A failure is remembered for a moment, so that pollers hear of it and do not spin on it.
        self._failed: TTLCache[Job, bool] = TTLCache(1000, FAILURE_SECONDS)

    @property
    def idle(self) -> bool:
        return not len(self._workers.heavy)

    async def poll(self, job: Job) -> Done | Thinking:
        """The answer if there is one. If not, the job is started, and this is its progress."""
        found = await self._find_or_start(job)
        if isinstance(found, str):
            return Done(json.loads(found))
        return self._thinking(found.ticket)

    async def result(self, job: Job) -> Any:
        found = await self._find_or_start(job)
        answer = found if isinstance(found, str) else await asyncio.shield(found.task)
        if answer is None:
            raise TableError("solver_failed")
        return json.loads(answer)

    async def unseen(self, job: Job) -> bool:
        """Whether asking for this job would make new work."""
        return await self._find(job) is None

    def thinking(self, job: Job) -> Thinking:
        run = self._runs.get(job)
        return self._thinking(run.ticket) if run else Thinking("queue", 0.0, 0)

    def warm(self, job: Job | None) -> None:
        """Run a job only for what it loads, unless its worker has work already."""
        if job and not len(lane := self._workers.lane(job)):
            with suppress(QueueFull):
                lane.submit(job)

    def close(self) -> None:
        for run in self._runs.values():
            run.task.cancel()
        self._workers.close()

    def _thinking(self, ticket: Ticket) -> Thinking:
        ahead = self._workers.lane(ticket.job).ahead_of(ticket)
        return Thinking(ticket.stage, round(ticket.progress, 3), ahead)

    async def _find(self, job: Job) -> str | _Run | None:
        if job.keep and job not in self._recent and job not in self._runs:
            stored = await self._store.answer(key(job), self._clock())
            if stored is not None:
                self._recent[job] = stored
        return self._recent.get(job) or self._runs.get(job)

    async def _find_or_start(self, job: Job) -> str | _Run:
        if found := await self._find(job):
            return found
        if job in self._failed:
            raise TableError("solver_failed")
        try:
            ticket = self._workers.lane(job).submit(job)
        except QueueFull:
            raise TableError("solver_busy") from None
        self._runs[job] = _Run(ticket, asyncio.create_task(self._finish(ticket)))
        return self._runs[job]

    async def _finish(self, ticket: Ticket) -> str | None:
        job = ticket.job
        try:
            answer = await asyncio.wrap_future(ticket.answer)
            if job.keep:
                # If the store is away, the answer still serves those who are waiting for it.
                with suppress(TableError):
                    await self._store.keep_answer(key(job), answer, self._clock())
            self._recent[job] = answer
            return answer
        except JobFailed as failure:
            logger.error("%s failed: %s", job.task, failure)
            self._failed[job] = True
            return None
        finally:
            del self._runs[job]

"""Slow thinking for the tables and pages: done once, by a worker, and kept if it is worth it."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
from hashlib import sha256
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from cachetools import LRUCache, TTLCache

from yomiai.games.contract import Job, Later
from yomiai.games.refusal import Refusal
from yomiai.workers.allowance import Allowance
from yomiai.workers.lane import NoRoom
from yomiai.workers.pool import Workers
from yomiai.workers.queue import Asker, Priority, Ticket
from yomiai.workers.worker import JobFailed

T = TypeVar("T")

RECENT_BYTES = 32 * 2**20
FAILURE_SECONDS = 5
WANTED_SECONDS = 10
"""A queued job is dropped when nobody has asked for it for this long."""

BACKGROUND = Asker(priority=Priority.IDLE)
_SERVER = Asker()


class SolverError(Refusal):
    reasons: ClassVar[Mapping[str, tuple[int, str]]] = {
        "solver_busy": (503, "the solver's queue is full"),
        "solver_failed": (503, "the solver stopped before it had an answer"),
    }


class SavedAnswers(Protocol):
    async def answer(self, key: str, now: float) -> str | None: ...
    async def save_answer(self, key: str, value: str, now: float) -> None: ...


class Done(NamedTuple):
    value: Any


class Thinking(NamedTuple):
    stage: str
    progress: float
    ahead: int
    """How many jobs come before this one."""


def key(job: Job) -> str:
    return sha256(json.dumps([job.task, job.args]).encode()).hexdigest()


class _Run:
    """A job on its way, and who waits for it."""

    outcome: asyncio.Task[str | SolverError]

    def __init__(self, job: Job) -> None:
        self.ticket = Ticket(job, self._wanted)
        self.waiters: list[Callable[[], bool]] = []
        self._wanted_until = 0.0

    def asked_by(self, asker: Asker) -> None:
        seconds = float("inf") if asker.priority is Priority.IDLE else WANTED_SECONDS
        self._wanted_until = max(self._wanted_until, time.monotonic() + seconds)

    def _wanted(self) -> bool:
        return time.monotonic() < self._wanted_until or any(waits() for waits in self.waiters)


class Jobs:
    """Asking raises `solver_busy`, `solver_failed` or, for new heavy work, `OverLimit`."""

    def __init__(
        self, store: SavedAnswers, workers: Workers, clock: Callable[[], float], solves: Allowance
    ) -> None:
        self._store = store
        self._workers = workers
        self._clock = clock
        self._solves = solves
        self._runs: dict[Job, _Run] = {}
        # Answers stay as text, which is several times smaller than the objects it stands for.
        # They go by `key`, so that no job's arguments outlast it.
        self._recent: LRUCache[str, str] = LRUCache(RECENT_BYTES, lambda text: len(text) + 300)
        # A failure is remembered for a moment, so that pollers hear of it and do not spin on it.
        self._failed: TTLCache[str, bool] = TTLCache(1000, FAILURE_SECONDS)

    @property
    def idle(self) -> bool:
        return not len(self._workers.heavy)

    async def poll(self, job: Job, asker: Asker = _SERVER, patience: float = 0) -> Done | Thinking:
        """The answer if it comes within `patience` seconds, else the job's progress: ask again."""
        found = await self._find_or_start(job, asker)
        if isinstance(found, str):
            return Done(json.loads(found))
        if patience and (await asyncio.wait([found.outcome], timeout=patience))[0]:
            return Done(_value(found.outcome.result()))
        return self._thinking(found.ticket)

    async def result(
        self, job: Job, asker: Asker = _SERVER, still_waiting: Callable[[], bool] = lambda: True
    ) -> Any:
        """Wait for the answer. While `still_waiting()`, the job stays queued without polling."""
        found = await self._find_or_start(job, asker)
        if isinstance(found, str):
            return json.loads(found)
        found.waiters.append(still_waiting)
        try:
            return _value(await asyncio.shield(found.outcome))
        finally:
            found.waiters.remove(still_waiting)

    async def finished(self, answer: T | Later[T], asker: Asker) -> T:
        while isinstance(answer, Later):
            answer = answer.finish(await self.result(answer.job, asker))
        return answer

    async def unseen(self, job: Job) -> bool:
        """Whether asking for this job would make new work."""
        return await self._find(job) is None

    def thinking(self, job: Job) -> Thinking:
        run = self._runs.get(job)
        return self._thinking(run.ticket) if run else Thinking("queue", 0.0, 0)

    def warm(self, job: Job | None) -> None:
        """Run a job only for what it loads, unless its worker has work already."""
        if job and job not in self._runs and not len(self._workers.lane(job)):
            with suppress(Refusal):
                self._start(job, BACKGROUND)

    def close(self) -> None:
        for run in self._runs.values():
            run.outcome.cancel()
        self._workers.close()

    def _thinking(self, ticket: Ticket) -> Thinking:
        ahead = self._workers.lane(ticket.job).ahead_of(ticket)
        return Thinking(ticket.stage, round(ticket.progress, 3), ahead)

    async def _find(self, job: Job) -> str | _Run | None:
        name = key(job)
        if job.keep and name not in self._recent and job not in self._runs:
            stored = await self._store.answer(name, self._clock())
            if stored is not None:
                self._recent[name] = stored
        return self._recent.get(name) or self._runs.get(job)

    async def _find_or_start(self, job: Job, asker: Asker) -> str | _Run:
        found = await self._find(job)
        if found is None:
            return self._start(job, asker)
        if isinstance(found, _Run):
            found.asked_by(asker)
            self._workers.lane(job).share(found.ticket, asker)
        return found

    def _start(self, job: Job, asker: Asker) -> _Run:
        if key(job) in self._failed:
            raise SolverError("solver_failed")
        run = _Run(job)
        run.asked_by(asker)
        charged = job.heavy and asker.address
        with self._solves.spending(asker.address) if charged else nullcontext():
            try:
                self._workers.lane(job).submit(run.ticket, asker)
            except NoRoom:
                raise SolverError("solver_busy") from None
        run.outcome = asyncio.create_task(self._finish(run.ticket))
        self._runs[job] = run
        return run

    async def _finish(self, ticket: Ticket) -> str | SolverError:
        """A refusal is returned, not raised, since nobody may be left to catch it."""
        job = ticket.job
        try:
            answer = await ticket.answer
            if job.keep:
                # The store logs its own failure, and the answer still serves those who wait.
                with suppress(Refusal):
                    await self._store.save_answer(key(job), answer, self._clock())
            self._recent[key(job)] = answer
            return answer
        except NoRoom:
            return SolverError("solver_busy")
        except JobFailed:
            self._failed[key(job)] = True
            return SolverError("solver_failed")
        finally:
            del self._runs[job]


def _value(outcome: str | SolverError) -> Any:
    if isinstance(outcome, SolverError):
        raise SolverError(outcome.code)
    return json.loads(outcome)

"""Slow thinking on a device: light jobs in this interpreter, and heavy ones in a second."""

import asyncio
import json
import logging
from collections.abc import Callable
from enum import IntEnum
from importlib import import_module
from typing import Any, NamedTuple, Protocol, TypeVar

from yomiai.device.brought import Brought, job_text
from yomiai.device.errors import DeviceError
from yomiai.device.storage import Notes
from yomiai.games.contract import Job, Later, Progress
from yomiai.tables.core.view_types import ThinkingView

T = TypeVar("T")

RECENT_ANSWERS = 32
FAILURE_SECONDS = 5
"""A failure is remembered for a moment, so that pollers hear of it and do not spin on it."""

logger = logging.getLogger(__name__)


class Runner(Protocol):
    """Has `work` do a job, and gives its answer."""

    async def here(self, job: str) -> str: ...

    async def apart(self, job: str) -> str:
        """In the second interpreter, where it ends any job that is still running."""

    async def progress(self) -> float:
        """How much of that job is done."""


class Urgency(IntEnum):
    IDLE = 0
    PAGE = 1
    GAME = 2


class Done(NamedTuple):
    value: Any


def work(job: str, progress: Progress) -> str:
    task, args = json.loads(job)
    module, function = task.split(":")
    answer = getattr(import_module(module), function)(*args, progress=progress)
    return json.dumps(answer, separators=(",", ":"))


class _Run(NamedTuple):
    job: Job
    urgency: Urgency
    task: asyncio.Task[Any]


class Jobs:
    """There is no queue: whoever wants a heavy job asks again until it has had its turn."""

    def __init__(
        self, runner: Runner, notes: Notes, brought: Brought, clock: Callable[[], float]
    ) -> None:
        self._runner = runner
        self._notes = notes
        self._brought = brought
        self._clock = clock
        self._recent: dict[Job, str] = {}
        self._failed_at: dict[Job, float] = {}
        self._heavy: _Run | None = None
        self._warming: dict[Job, asyncio.Task[None]] = {}

    async def poll(self, job: Job, urgency: Urgency, *, wait: bool = True) -> Done | ThinkingView:
        """A light job is done on the spot or, without `wait`, left for the next asking."""
        if text := await self._find(job):
            return Done(json.loads(text))
        self._refuse_if_failed(job)
        if job.heavy:
            return await self._poll_heavy(job, urgency)
        if not wait:
            return {"stage": "solve", "progress": 0.0, "ahead": 0}
        await self._do(job)
        return await self.poll(job, urgency)

    async def finished(self, answer: T | Later[T]) -> T:
        if not isinstance(answer, Later):
            return answer
        while not isinstance(found := await self.poll(answer.job, Urgency.GAME), Done):
            if self._heavy:
                await asyncio.wait([self._heavy.task])
        return await self.finished(answer.finish(found.value))

    async def is_done(self, job: Job) -> bool:
        return bool(await self._find(job))

    def warm(self, job: Job) -> None:
        """Do a light job once, with nobody waiting for it."""
        if job not in self._warming:
            self._warming[job] = asyncio.create_task(self._do(job))

    async def _poll_heavy(self, job: Job, urgency: Urgency) -> ThinkingView:
        run = self._heavy if self._heavy and not self._heavy.task.done() else None
        if run and run.job == job:
            self._heavy = run._replace(urgency=max(urgency, run.urgency))
            done = round(await self._runner.progress(), 3)
            return {"stage": "solve" if done else "queue", "progress": done, "ahead": 0}
        if run and run.urgency >= urgency:
            return {"stage": "queue", "progress": 0.0, "ahead": 1}
        if run:
            run.task.cancel()
        self._heavy = _Run(job, urgency, asyncio.create_task(self._do(job)))
        return {"stage": "queue", "progress": 0.0, "ahead": 0}

    async def _do(self, job: Job) -> None:
        try:
            text = await (self._runner.apart if job.heavy else self._runner.here)(job_text(job))
        except Exception:
            logger.exception("%s failed", job.task)
            self._failed_at[job] = self._clock()
            return
        self._recent[job] = text
        if len(self._recent) > RECENT_ANSWERS:
            del self._recent[next(iter(self._recent))]
        if job.keep:
            await self._notes.save(job_text(job), text)

    async def _find(self, job: Job) -> str | None:
        found = self._recent.get(job) or self._brought.answer(job)
        return found or (await self._notes.recall(job_text(job)) if job.keep else None)

    def _refuse_if_failed(self, job: Job) -> None:
        if job in self._failed_at and abs(self._clock() - self._failed_at[job]) < FAILURE_SECONDS:
            raise DeviceError("solver_failed")

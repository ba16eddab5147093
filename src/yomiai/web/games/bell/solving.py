"""Answering a request with a solver's job, or with its progress."""

from collections.abc import Callable
from typing import Any

from fastapi import Request
from fastapi.responses import JSONResponse

from yomiai.games.contract import Job, Json
from yomiai.web.http.addresses import address
from yomiai.web.services import services
from yomiai.workers.jobs import Done, Thinking
from yomiai.workers.queue import Asker, Priority

PATIENCE_SECONDS = 1.0
"""A light job is waited for, since asking again would take longer than the job."""

STILL_SOLVING: dict[int | str, Json] = {
    202: {"description": "Still solving: `stage`, `progress` and `ahead`. Ask again."}
}


async def solved(
    request: Request,
    job: Job,
    finish: Callable[[Any], Any] = lambda answer: answer,
    *,
    idle: bool = False,
) -> JSONResponse:
    """With `idle`, the job is started only while the solver has nothing else to do."""
    jobs = services(request).jobs
    answer: Done | Thinking = Thinking("queue", 0.0, 0)
    if not idle or jobs.idle or not await jobs.unseen(job):
        asker = Asker(address(request), Priority.IDLE if idle else Priority.PAGE)
        answer = await jobs.poll(job, asker, patience=0 if job.heavy else PATIENCE_SECONDS)
    if isinstance(answer, Done):
        return JSONResponse(finish(answer.value))
    thinking = {"stage": answer.stage, "progress": answer.progress, "ahead": answer.ahead}
    return JSONResponse(thinking, status_code=202)

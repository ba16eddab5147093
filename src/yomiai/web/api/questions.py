"""The routes for a game's own questions."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Request, Response

from yomiai.games.contract import Game, Json, Later, Question
from yomiai.web.http.addresses import address
from yomiai.web.http.callers import answer
from yomiai.web.serving.services import services
from yomiai.workers.jobs import Done, Thinking
from yomiai.workers.queue import Asker, Priority

PATIENCE_SECONDS = 1.0
"""A light job is waited for, since asking again would take longer than the job."""

STILL_SOLVING: dict[int | str, Json] = {
    202: {"description": "Still solving: `stage`, `progress` and `ahead`. Ask again."}
}


def question_routes(game: Game[Any], shapes: Mapping[str, type[Any]]) -> APIRouter:
    """`shapes` documents the answers, by path."""
    router = APIRouter(prefix=f"/api/{game.name}", tags=[game.name])
    for question in game.questions:
        router.add_api_route(
            f"/{question.path}",
            _endpoint(question),
            methods=[question.method],
            name=question.answer.__name__,
            description=question.answer.__doc__,
            response_model=shapes.get(question.path, Json),
            responses=STILL_SOLVING if question.polled else None,
        )
    return router


def _endpoint(question: Question) -> Callable[..., Any]:
    async def ask(request: Request, asked: Any) -> Response:
        running = services(request)
        found = question.answer(asked, running.now)
        if isinstance(found, Later) and question.polled:
            return await _poll(request, found, idle=getattr(asked, "idle", False))
        return answer(await running.jobs.finished(found, Asker(address(request), Priority.PAGE)))

    source = Depends() if question.method == "GET" else Body()
    ask.__annotations__["asked"] = Annotated[question.asked, source]
    return ask


async def _poll(request: Request, later: Later[Any], *, idle: bool) -> Response:
    jobs, job = services(request).jobs, later.job
    found: Done | Thinking = Thinking("queue", 0.0, 0)
    if not idle or jobs.idle or not await jobs.unseen(job):
        asker = Asker(address(request), Priority.IDLE if idle else Priority.PAGE)
        found = await jobs.poll(job, asker, patience=0 if job.heavy else PATIENCE_SECONDS)
    if isinstance(found, Done):
        return answer(later.finish(found.value))
    return answer(found._asdict(), 202)

"""The review page, and the request with which its script asks for the analysis.

They are separate so that fetching a link, as a chat preview does, never starts a solve.
"""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from yomiai.games.bell.deal import check_deal
from yomiai.games.bell.notation import format_manifest, parse_readings, replay
from yomiai.games.bell.rules import Position
from yomiai.games.bell.study.jobs import review_job
from yomiai.games.bell.study.standing import standings, watched
from yomiai.games.errors import BadRecord
from yomiai.web.games.bell.links import Link, ask_for_record
from yomiai.web.games.bell.solving import STILL_SOLVING, solved
from yomiai.web.render.pages import render

router = APIRouter()


class ReviewRequest(BaseModel):
    record: str
    readings: str = ""
    idle: bool = Field(False, description="Solve only while nobody else wants the solver.")


@router.get("/bell/review", include_in_schema=False)
async def review_page(request: Request) -> Response:
    link = Link.of(request.query_params)
    if link.blank:
        return ask_for_record(request, "review", link)
    try:
        position = _real_deal(link.position())
        readings = parse_readings(link.readings, position)
    except BadRecord as problem:
        return ask_for_record(request, "review", link, problem)
    game = watched(position, readings)
    return render(
        request, "bell/review/review.html", game=game, before=standings(position), link=link
    )


@router.post("/api/bell/review", responses=STILL_SOLVING)
async def review_game(request: Request, game: ReviewRequest) -> JSONResponse:
    """Judge each dive of a game of Salvage Bell against perfect play."""
    position = _real_deal(replay(game.record))
    job = review_job(position, parse_readings(game.readings, position))
    return await solved(request, job, idle=game.idle)


def _real_deal(position: Position) -> Position:
    try:
        check_deal(position.manifest)
    except BadRecord as cause:
        raise BadRecord.at(format_manifest(position.manifest), cause) from None
    return position

"""The review page, and the request with which its script asks for the analysis.

The two are apart so that fetching a link, as a chat preview does, never starts a solve.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import product

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from yomiai.games.bell.chart import Reading
from yomiai.games.bell.deal import check_deal
from yomiai.games.bell.match import Match
from yomiai.games.bell.notation import (
    MAX_RECORD,
    format_manifest,
    format_record,
    parse_readings,
    replay,
)
from yomiai.games.bell.review import job_for
from yomiai.games.bell.rules import Position
from yomiai.games.bell.view import view
from yomiai.games.contract import Facts, Json
from yomiai.games.errors import BadRecord
from yomiai.games.text import tidy
from yomiai.tables.jobs import Done
from yomiai.web.http.charges import limit_solving
from yomiai.web.render.pages import render
from yomiai.web.services import services

router = APIRouter()


class ReviewRequest(BaseModel):
    record: str
    readings: str = ""


@router.get("/bell/review", include_in_schema=False)
async def review_page(
    request: Request, record: str = "", readings: str = "", side: str = "0"
) -> Response:
    seat = int(tidy(side) == "1")
    typed: Json = {"record": record, "readings": readings, "side": seat}
    if not tidy(record):
        return render(request, "bell/review/enter.html", problem=None, **typed)
    try:
        position, seen = _read(_restore_bells(record), readings)
    except BadRecord as problem:
        return render(request, "bell/review/enter.html", status=422, problem=problem, **typed)
    return render(
        request,
        "bell/review/review.html",
        game=_view(position, seen),
        before=[_standing(position.before(dive)) for dive in range(len(position.dives))],
        side=seat,
    )


@router.post(
    "/api/bell/review",
    responses={202: {"description": "Still solving: `stage`, `progress` and `ahead`. Ask again."}},
)
async def review_game(request: Request, game: ReviewRequest) -> JSONResponse:
    """Judge each dive of a game of Salvage Bell against perfect play."""
    job = job_for(*_read(game.record, game.readings))
    await limit_solving(request, job)
    answer = await services(request).jobs.poll(job)
    if isinstance(answer, Done):
        return JSONResponse(answer.value)
    thinking = {"stage": answer.stage, "progress": answer.progress, "ahead": answer.ahead}
    return JSONResponse(thinking, status_code=202)


def _read(record: str, readings: str) -> tuple[Position, dict[int, Reading]]:
    position = replay(record)
    try:
        check_deal(position.manifest)
    except BadRecord as cause:
        raise BadRecord.at(format_manifest(position.manifest), cause) from None
    return position, parse_readings(readings, position)


def _restore_bells(record: str) -> str:
    """Put back each `+` that an unencoded link turned into a space, if just one way is legal."""
    if len(record) > MAX_RECORD:
        return record
    cargo, _, dives = tidy(record).partition("|")
    tokens = re.sub(r"\s*([:+])\s*", r"\1", dives).split()
    strays = [place for place, token in enumerate(tokens) if token.isdigit()]
    if not 1 <= len(strays) <= 2:
        return record
    legal = set()
    for joins in product(("+{}", "{}+"), repeat=len(strays)):
        mended = list(tokens)
        for place, join in zip(strays, joins, strict=True):
            mended[place] = join.format(tokens[place])
        with suppress(BadRecord):
            legal.add(format_record(replay(f"{cargo} | {' '.join(mended)}")))
    return legal.pop() if len(legal) == 1 else record


def _view(position: Position, readings: Mapping[int, Reading]) -> Facts:
    """The game as a watcher of its table would see it."""
    return view(Match.at({"practice": False, "daily": None}, position, readings), None)


def _standing(position: Position) -> Json:
    seen = _view(position, {})
    return {field: seen[field] for field in ("record", "scores", "sides", "manifest")}

"""Today's Salvage: its page, and a day's puzzle with the time by the server's clock."""

from datetime import date, datetime, timedelta
from typing import Annotated

from babel.dates import format_date, format_skeleton
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from yomiai.games.bell import daily
from yomiai.games.bell.daily.days import FIRST_DAY, day_in_japan, open_day, opens_at
from yomiai.games.bell.daily.scoring import star_margins
from yomiai.games.bell.daily.tasks import day_job
from yomiai.games.bell.notation import format_play, parse_manifest
from yomiai.games.bell.rules import start
from yomiai.games.contract import Json
from yomiai.games.errors import BadOption
from yomiai.games.text import tidy
from yomiai.web.http.addresses import address
from yomiai.web.render.languages import language
from yomiai.web.render.pages import render
from yomiai.web.services import services
from yomiai.workers.queue import Asker

router = APIRouter()

Day = Annotated[
    str,
    Query(alias="date", description="A day in Japan, from 2026-01-01 on.", examples=["2026-01-31"]),
]


class DailyPuzzle(BaseModel):
    day: date = Field(alias="date")
    cargo: str
    captain: str
    best: int = Field(description="Par: the largest margin that any line of play reaches.")
    grade: int | None = Field(
        None, description="From 1 to 7, by how rare three-star lines are. Absent before 2026-12-26."
    )
    star_margins: list[int] = Field(description="The least margin for one, two and three stars.")
    today: date = Field(description="The date in Japan now.")
    now: datetime
    next_at: datetime = Field(description="When the next puzzle comes out.")


@router.get("/api/bell/daily", response_model=DailyPuzzle, response_model_exclude_none=True)
async def daily_puzzle(request: Request, response: Response, day: Day = "today") -> Json:
    """A day's puzzle, today's date in Japan, and the time of the next puzzle."""
    response.headers["Cache-Control"] = "no-store"
    return await _puzzle(request, _open(request, day))


@router.get("/daily", include_in_schema=False)
async def daily_page(request: Request, typed: Day = "today") -> Response:
    try:
        day = _open(request, typed)
    except BadOption as error:
        return render(request, "bell/daily/no_puzzle.html", 422, error=error)
    puzzle = await _puzzle(request, day)
    return render(
        request,
        "bell/daily/play.html",
        puzzle=puzzle,
        plan_rules=_plan_rules(puzzle["cargo"]),
        day=format_date(day, "long", language(request)),
        crew=daily.SECOND_CREW,
        first_crew=daily.CREW,
        first_day=FIRST_DAY.isoformat(),
    )


def home_facts(request: Request) -> Json:
    today = day_in_japan(services(request).now())
    return {"today": today, "date": format_skeleton("MMMEd", today, locale=language(request))}


def _plan_rules(cargo: str) -> Json:
    """What the planner may offer, found by asking the rules."""
    position = start(parse_manifest(cargo))
    plays = position.legal(0)
    (after_bell,) = position.dive(plays[-1], plays[0]).legal(0)
    weights, may_ring = position.sides[0].rack, []
    for weight in weights:
        may_ring.append(position.may_ring(0))
        position = position.dive((weight,), (weight,))
    return {"weights": weights, "may_ring": may_ring, "after_bell": format_play(after_bell)}


def _open(request: Request, typed: str) -> date:
    today = day_in_japan(services(request).now())
    return open_day(typed, today) if tidy(typed) else today


async def _puzzle(request: Request, day: date) -> Json:
    puzzle = await services(request).jobs.result(day_job(day), Asker(address(request)))
    # Read after the wait, so that a countdown does not start late.
    now = services(request).now()
    today = day_in_japan(now)
    return {
        **puzzle,
        "star_margins": star_margins(puzzle["best"]),
        "today": today.isoformat(),
        "now": now.isoformat(timespec="milliseconds"),
        "next_at": opens_at(today + timedelta(1)).isoformat(),
    }

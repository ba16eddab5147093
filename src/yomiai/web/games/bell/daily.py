"""The page of Today's Salvage."""

from datetime import date

from babel.dates import format_date, format_skeleton
from fastapi import APIRouter, Request, Response

from yomiai.games.bell import daily, linked
from yomiai.games.bell.daily.days import FIRST_DAY, day_in_japan
from yomiai.games.bell.questions import Day, daily_puzzle
from yomiai.games.contract import Json
from yomiai.games.errors import BadOption
from yomiai.web.http.addresses import address
from yomiai.web.render.languages import language
from yomiai.web.render.pages import render
from yomiai.web.services import services
from yomiai.workers.queue import Asker

router = APIRouter(include_in_schema=False)


@router.get("/daily")
async def daily_page(request: Request) -> Response:
    try:
        later = daily_puzzle(Day(request.query_params.get("date", "")), services(request).now)
    except BadOption as error:
        return render(request, "bell/daily/no_puzzle.html", 422, error=error)
    puzzle: Json = await services(request).jobs.finished(later, Asker(address(request)))
    return render(
        request,
        "bell/daily/play.html",
        puzzle=puzzle,
        plan_rules=linked.plan_rules(puzzle["cargo"]),
        day=format_date(date.fromisoformat(puzzle["date"]), "long", language(request)),
        crew=daily.SECOND_CREW,
        first_crew=daily.CREW,
        first_day=FIRST_DAY.isoformat(),
    )


def home_facts(request: Request) -> Json:
    today = day_in_japan(services(request).now())
    return {"today": today, "date": format_skeleton("MMMEd", today, locale=language(request))}

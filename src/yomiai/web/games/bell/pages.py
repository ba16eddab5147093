"""Salvage Bell's pages. None solves, since a chat's preview fetches links too. Its script asks."""

from functools import partial
from secrets import randbelow

from babel.dates import format_skeleton
from fastapi import Request

from yomiai.games.bell import daily
from yomiai.games.bell.daily.days import FIRST_DAY, day_in_japan
from yomiai.games.bell.notation import parse_manifest
from yomiai.games.bell.page_starts import CPU_LEVELS
from yomiai.games.bell.questions import LinkRequest, open_link
from yomiai.games.bell.rival.seat import WARM_UP
from yomiai.games.bell.study.jobs import LEVELS, SEEDS
from yomiai.games.contract import Json
from yomiai.web.game_site import SoloPage
from yomiai.web.http.addresses import address
from yomiai.web.render.languages import language
from yomiai.web.render.pages import ahead
from yomiai.web.serving.services import services
from yomiai.workers.queue import Asker


async def _link(page: str, request: Request) -> Json:
    query = request.scope["query_string"].decode(errors="replace")
    running = services(request)
    found = open_link(LinkRequest(page, query, randbelow(SEEDS)), running.now)
    answer: Json = await running.jobs.finished(found, Asker(address(request)))
    return answer


async def _start_link(request: Request) -> Json:
    # So that a game against the rival does not begin by waiting for its worker to start.
    services(request).jobs.warm(WARM_UP)
    return await _link("start", request)


def home_facts(request: Request) -> Json:
    if ahead(request):
        return {"today": "", "date": ""}
    today = day_in_japan(services(request).now())
    return {"today": today, "date": format_skeleton("MMMEd", today, locale=language(request))}


_CREWS = {"crew": daily.SECOND_CREW, "first_crew": daily.CREW, "first_day": FIRST_DAY.isoformat()}
_PUZZLES = {"levels": len(LEVELS), "seeds": SEEDS}
_EXAMPLE = {"example": parse_manifest("2c 4 3m 5 1h 3 4b 2 5")}

PAGES = {
    "/bell": SoloPage("bell/play.html", {"levels": CPU_LEVELS}, _start_link),
    "/daily": SoloPage("bell/daily/play.html", _CREWS, partial(_link, "daily")),
    "/bell/review": SoloPage("bell/review/review.html", read_link=partial(_link, "review")),
    "/bell/board": SoloPage("bell/study/board.html", read_link=partial(_link, "board")),
    "/bell/puzzles": SoloPage("bell/study/puzzles.html", _PUZZLES, partial(_link, "puzzles")),
    "/bell/study": SoloPage("bell/study/study.html", _PUZZLES),
    "/bell/mistakes": SoloPage("bell/study/mistakes.html"),
    "/bell/rules": SoloPage("bell/guide/rules.html", _EXAMPLE),
    "/bell/tips": SoloPage("bell/guide/tips.html"),
    "/faq": SoloPage("bell/guide/faq.html"),
}

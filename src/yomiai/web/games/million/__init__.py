"""The Million Game's pages."""

from fastapi import APIRouter, Request, Response

from yomiai.games.million.game import MillionGame
from yomiai.games.million.house import CHOICES, LAST_LAP, MAX_RATES, PRESETS, STANDARD
from yomiai.games.million.rules import SEAT_COUNTS
from yomiai.web.game_site import GameSite
from yomiai.web.render.pages import render

router = APIRouter()

TABS = {
    "million": (
        "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM8 "
        "7.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M16 15.5a.5.5 0 1 0 .01 0"
    ),
}
GUIDES = {"/million/rules": "common.nav.million_rules"}
FORM = {
    "presets": {name: rules.as_json() for name, rules in PRESETS.items()},
    "choices": CHOICES,
    "last_lap": LAST_LAP,
    "max_rates": MAX_RATES,
    "min_seats": min(SEAT_COUNTS),
    "max_seats": max(SEAT_COUNTS),
}


@router.get("/million", include_in_schema=False)
async def set_up(request: Request) -> Response:
    return render(request, "million/play.html")


@router.get("/million/rules", include_in_schema=False)
async def rules(request: Request) -> Response:
    return render(request, "million/rules.html", house=STANDARD)


SITE = GameSite(
    MillionGame(),
    (router,),
    lambda options: "million/play.html",
    TABS,
    GUIDES,
    lambda request: FORM,
)

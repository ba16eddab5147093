from pathlib import Path

from fastapi import APIRouter, Request

from tests.third_game.rules import Pebbles
from yomiai.web.game_site import GameSite
from yomiai.web.render.pages import render

router = APIRouter(include_in_schema=False)


@router.get("/pebbles")
@router.get("/pebbles/rules")
async def page(request: Request):
    return render(request, "pebbles/play.html")


SITE = GameSite(
    Pebbles(),
    [router],
    lambda options: "pebbles/play.html",
    {"pebbles": "M12 6a6 6 0 1 0 .01 0"},
    elsewhere=Path(__file__).parent,
)

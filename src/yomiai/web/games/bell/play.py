"""Salvage Bell's start screen, which also offers a cargo or a position named in a link."""

from random import Random

from fastapi import APIRouter, Request, Response

from yomiai.games.bell import linked
from yomiai.games.bell.game import SalvageBell
from yomiai.games.bell.rival.seat import WARM_UP
from yomiai.games.contract import Json
from yomiai.games.errors import GameError
from yomiai.games.text import tidy
from yomiai.web.render.pages import render, translator
from yomiai.web.services import services

router = APIRouter()

LEVELS = [cpu.removeprefix("cpu:") for cpu in SalvageBell.cpus if cpu.startswith("cpu:")]


@router.get("/bell", include_in_schema=False)
async def start_screen(request: Request) -> Response:
    """A bad link says what is wrong with it, and still offers an ordinary game."""
    t = translator(request)
    # So that a game against the rival does not begin by waiting for its worker to start.
    services(request).jobs.warm(WARM_UP)
    problems = []
    offer: Json = {"options": {}, "cargo": None, "dive": None}
    try:
        offer |= linked.offer(request.query_params, Random(), services(request).now())
    except GameError as error:
        token = error.details.get("token")
        where = t("bell.start.bad_token", token=token) if token else t("bell.start.bad_link")
        problems.append(
            t("bell.two", first=where, second=t(f"error.{error.code}", **error.details))
        )

    level = tidy(request.query_params.get("level", ""))
    if level and level not in LEVELS:
        problems.append(t("bell.start.bad_level", level=level[:24], levels=", ".join(LEVELS)))
    side = tidy(request.query_params.get("side", ""))
    if side not in ("", "0", "1"):
        problems.append(t("bell.start.bad_side"))
    offer |= {"level": level if level in LEVELS else None, "side": int(side == "1")}
    status = 422 if problems else 200
    return render(request, "bell/play.html", status, offer=offer, problems=problems, levels=LEVELS)

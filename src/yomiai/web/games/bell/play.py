"""Salvage Bell's start screen, which also offers a cargo or a position named in a link."""

from random import Random

from fastapi import APIRouter, Request, Response

from yomiai.games.bell.game import SalvageBell
from yomiai.games.bell.notation import format_manifest, replay
from yomiai.games.bell.rival.seat import WARM_UP
from yomiai.games.bell.table.options import settle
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
        offer |= _linked_deal(request)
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


def _linked_deal(request: Request) -> Json:
    """The link's cargo or record, checked as a new table would check it."""
    query = request.query_params
    options = {field: query[field] for field in ("cargo", "record") if query.get(field)}
    if not options:
        return {}
    settled = settle(options, ("you", "you"), Random(), services(request).now())
    assert isinstance(settled, dict), "only a daily puzzle is settled later"
    position = replay(settled["record"])
    return {
        "options": dict.fromkeys(options, settled["record"]),
        "cargo": format_manifest(position.manifest),
        "dive": len(position.dives) + 1 if settled["practice"] else None,
    }

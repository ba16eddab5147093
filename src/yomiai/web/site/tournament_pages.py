"""The tournaments' pages: the way in, and one each for a player, the host and a projector."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from yomiai.tournaments.core.errors import TournamentError
from yomiai.tournaments.core.tournament import FEWEST_PLAYERS, MOST_PLAYERS, MOST_ROUNDS
from yomiai.web.http.addresses import address
from yomiai.web.render.pages import render, url
from yomiai.web.serving.services import services
from yomiai.workers.allowance import OverLimit

router = APIRouter(include_in_schema=False)

OFFERED_CLOCKS = (15, 30, 60)


@router.get("/tournaments")
async def front(request: Request) -> Response:
    return render(
        request,
        "tournament/front.html",
        fewest=FEWEST_PLAYERS,
        most=MOST_PLAYERS,
        most_rounds=MOST_ROUNDS,
        clocks=OFFERED_CLOCKS,
        presets={name: dict(site.game.presets) for name, site in request.app.state.sites.items()},
    )


@router.get("/join")
async def by_code(request: Request, code: str = "") -> Response:
    status, problem = 200, None
    if code:
        try:
            found = await services(request).tournaments.with_code(address(request), code)
            return RedirectResponse(url(request, f"/tournaments/{found}"), 303)
        except (TournamentError, OverLimit) as refusal:
            status, problem = refusal.status, refusal.code
    return render(request, "tournament/join.html", status, code=code, problem=problem)


@router.get("/tournaments/{tournament_id}")
async def player_page(request: Request, tournament_id: str) -> Response:
    # Japanese has no spaces, so a chat app may take the words after a link for part of it.
    return await _page(request, re.split(r"\W", tournament_id, flags=re.ASCII)[0], "player")


@router.get("/tournaments/{tournament_id}/host")
async def host_page(request: Request, tournament_id: str) -> Response:
    return await _page(request, tournament_id, "host")


@router.get("/tournaments/{tournament_id}/screen")
async def projector_page(request: Request, tournament_id: str) -> Response:
    return await _page(request, tournament_id, "screen")


async def _page(request: Request, tournament_id: str, role: str) -> Response:
    tournament = await services(request).tournaments.find(tournament_id)
    facts = {"id": tournament_id, "game": tournament.setup.game, "fewest": FEWEST_PLAYERS}
    page = render(request, "tournament/hall.html", role=role, tournament=facts)
    page.headers["X-Robots-Tag"] = "noindex"
    return page

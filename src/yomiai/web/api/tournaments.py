"""The tournaments' JSON API."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeVarTuple

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from yomiai.tables.core import tokens
from yomiai.tables.live.service import Caller
from yomiai.tournaments.core import decisions, spreadsheet
from yomiai.tournaments.core.log import Entry
from yomiai.tournaments.core.tournament import CLOCKS, MOST_ROUNDS, Tournament
from yomiai.tournaments.core.view import briefly
from yomiai.tournaments.core.view_types import Status
from yomiai.web.api.invitation import link_to
from yomiai.web.api.schemas import Invitation, Name, OwnToken
from yomiai.web.http.addresses import address
from yomiai.web.http.callers import NEEDS_TOKEN, TAKES_TOKEN, answer, bearer, caller_of
from yomiai.web.http.event_stream import ServerSentEvents
from yomiai.web.render.pages import translator
from yomiai.web.serving.services import services
from yomiai.workers.jobs import Done

router = APIRouter(prefix="/api/tournaments", tags=["tournaments"])

Facts = TypeVarTuple("Facts")
RoundNumber = Annotated[int, Path(ge=1)]
PlayerNumber = Annotated[int, Path(ge=0, description="The `player` of a row of the standings")]
Brief = Annotated[bool, Query(description="Leaves out other players' rows and tables")]


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTournament(_Request):
    game: str
    rounds: int = Field(ge=1, le=MOST_ROUNDS)
    clock: int | None = Field(None, ge=CLOCKS[0], le=CLOCKS[-1], description="Seconds a decision")
    options: dict[str, Any] = {}
    token: OwnToken = None


class Named(_Request):
    name: Name


class Entrant(Named):
    token: OwnToken = None


class NextRound(_Request):
    round: int = Field(ge=1)


class NewToken(_Request):
    token: str | None = Field(None, description="The player's new token, to make a repeat safe")


class Standing(BaseModel):
    rank: int
    player: int
    name: str
    status: Status
    points: float
    opponents: float
    margin: int


class TournamentView(BaseModel):
    model_config = ConfigDict(extra="allow")

    id: str
    code: str
    game: str
    rounds: int
    round: int
    playing: bool
    over: bool
    standings: list[Standing]
    table: str | None


class Entered(BaseModel):
    token: str
    view: TournamentView


class Founded(Entered):
    id: str


@router.post("", status_code=201, response_model=Founded, openapi_extra=TAKES_TOKEN)
async def create_tournament(request: Request, body: NewTournament) -> Response:
    """Make a tournament. With a token of your own, repeating the request gives the same one."""
    token = tokens.own_or_new(bearer(request) or body.token)
    live = await services(request).tournaments.create(
        address(request), token, body.game, body.rounds, body.clock, body.options
    )
    view = live.view(tokens.holder(token))
    return answer({"id": view["id"], "token": token, "view": view}, 201)


@router.get("/{id}", response_model=TournamentView, openapi_extra=TAKES_TOKEN)
async def look_at_tournament(request: Request, id: str, brief: Brief = False) -> Response:
    """The round and the standings. With a player's token, also their `table`."""
    live = await services(request).tournaments.visit(id)
    view = live.view(caller_of(request).holder)
    return answer(briefly(view) if brief else view)


@router.get(
    "/{id}/events",
    response_class=Response,
    responses={200: {"content": {"text/event-stream": {}}}},
    openapi_extra=TAKES_TOKEN,
)
async def tournament_events(request: Request, id: str, brief: Brief = False) -> Response:
    """Server-sent events: a whole view now, and another at each change."""
    running, caller = services(request), caller_of(request)
    live = await running.tournaments.visit(id)
    # A bad token is refused while there is still a status to say it with.
    live.view(caller.holder)
    views = partial(running.tournaments.watch, live, caller.holder, brief=brief)
    return ServerSentEvents(running.streams, caller.address, views)


@router.post("/{id}/players", status_code=201, response_model=Entered, openapi_extra=TAKES_TOKEN)
async def enter(request: Request, id: str, body: Entrant) -> Response:
    """Join, from the next round on. With a token of your own, a repeat gives the same player."""
    token = tokens.own_or_new(bearer(request) or body.token)
    caller = Caller(address(request), tokens.holder(token))
    live = await services(request).tournaments.join(id, caller, body.name)
    return answer({"token": token, "view": live.view(caller.holder)}, 201)


@router.post("/{id}/rounds", response_model=TournamentView, openapi_extra=NEEDS_TOKEN)
async def pair_round(request: Request, id: str, body: NextRound) -> Response:
    """As the host, pair this round and open its tables. A repeat changes nothing."""
    tournaments, caller = services(request).tournaments, caller_of(request)
    live = await tournaments.as_host(id, caller)
    await tournaments.pair(live, body.round, caller.address)
    return answer(live.view(caller.holder))


@router.post("/{id}/rounds/{round}/end", response_model=TournamentView, openapi_extra=NEEDS_TOKEN)
async def end_round(request: Request, id: str, round: RoundNumber) -> Response:
    """As the host, have CPUs finish the round's games."""
    tournaments, caller = services(request).tournaments, caller_of(request)
    live = await tournaments.as_host(id, caller)
    await tournaments.end_round(live, round)
    return answer(live.view(caller.holder))


@router.post("/{id}/end", response_model=TournamentView, openapi_extra=NEEDS_TOKEN)
async def end_early(request: Request, id: str) -> Response:
    """As the host, make the latest round the last."""
    return answer(await _as_host(request, id, decisions.finish))


@router.post(
    "/{id}/players/{player}/name", response_model=TournamentView, openapi_extra=NEEDS_TOKEN
)
async def rename_player(request: Request, id: str, player: PlayerNumber, body: Named) -> Response:
    """As the host, rename a player."""
    return answer(await _as_host(request, id, decisions.rename, player, body.name))


@router.delete("/{id}/players/{player}", response_model=TournamentView, openapi_extra=NEEDS_TOKEN)
async def remove_player(request: Request, id: str, player: PlayerNumber) -> Response:
    """As the host, take a player out. A CPU finishes their game."""
    return answer(await _as_host(request, id, decisions.remove, player))


@router.post(
    "/{id}/players/{player}/sit-out", response_model=TournamentView, openapi_extra=NEEDS_TOKEN
)
async def sit_out(request: Request, id: str, player: PlayerNumber) -> Response:
    """As this player or the host, leave them out of the rounds to come, until they are back."""
    tournaments, caller = services(request).tournaments, caller_of(request)
    live = await tournaments.set_status(id, caller, player, "sitting_out")
    return answer(live.view(caller.holder))


@router.post(
    "/{id}/players/{player}/back", response_model=TournamentView, openapi_extra=NEEDS_TOKEN
)
async def come_back(request: Request, id: str, player: PlayerNumber) -> Response:
    """As this player or the host, have them play again. Only the host can undo a removal."""
    tournaments, caller = services(request).tournaments, caller_of(request)
    live = await tournaments.set_status(id, caller, player, "in")
    return answer(live.view(caller.holder))


@router.post("/{id}/players/{player}/token", response_model=Entered, openapi_extra=NEEDS_TOKEN)
async def replace_token(
    request: Request, id: str, player: PlayerNumber, body: NewToken | None = None
) -> Response:
    """As the host, give a player who lost their phone a new token in place of the old one."""
    token = tokens.own_or_new(body.token if body else None)
    holder = tokens.holder(token)
    view = await _as_host(request, id, decisions.hand_over, player, holder)
    return answer({"token": token, "view": view})


@router.get(
    "/{id}/rounds/{round}/lesson",
    responses={202: {"description": "Still solving: `stage`, `progress` and `ahead`. Ask again."}},
)
async def round_lesson(request: Request, id: str, round: RoundNumber) -> Response:
    """What the game charts of a round that has ended, if it charts anything."""
    found = await services(request).tournaments.lesson(id, round, address(request))
    return answer(found.value) if isinstance(found, Done) else answer(found._asdict(), 202)


@router.get("/{id}/invitation", response_model=Invitation, openapi_extra=TAKES_TOKEN)
async def invite_players(request: Request, id: str, key: bool = False) -> Response:
    """The link that joins, and its QR code. With `key`, a private link that carries this token."""
    running, caller = services(request), caller_of(request)
    live = await running.tournaments.visit(id)
    hosting = key and live.view(caller.player())["host"]
    path = f"/tournaments/{id}/host" if hosting else f"/tournaments/{id}"
    token = bearer(request) if key else None
    return answer(link_to(request, path, running.settings.home_host, token))


@router.get(
    "/{id}/results.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
    openapi_extra=NEEDS_TOKEN,
)
async def results(request: Request, id: str) -> Response:
    """As the host, the standings and the games of every round that has ended."""
    live = await services(request).tournaments.as_host(id, caller_of(request))
    t = translator(request)
    sheet = await asyncio.to_thread(
        spreadsheet.results,
        live.state,
        lambda key, **facts: t(f"tournament.sheet.{key}", **facts),
    )
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": f'attachment; filename="yomiai-{live.state.setup.code}.csv"',
    }
    return Response(sheet, headers=headers, media_type="text/csv")


async def _as_host(
    request: Request,
    id: str,
    decide: Callable[[Tournament, float, *Facts], Entry | None],
    *facts: *Facts,
) -> object:
    tournaments, caller = services(request).tournaments, caller_of(request)
    live = await tournaments.as_host(id, caller)
    await tournaments.change(live, decide, *facts)
    return live.view(caller.holder)

"""The tables' JSON API."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from yomiai.tables.core import decisions, opening, tokens
from yomiai.tables.core.requests import AFTER, AS_SEAT
from yomiai.tables.core.view import seat_for
from yomiai.tables.live.service import Caller
from yomiai.web.api import schemas
from yomiai.web.api.invitation import invitation
from yomiai.web.http.addresses import address
from yomiai.web.http.callers import NEEDS_TOKEN, TAKES_TOKEN, answer, bearer, caller_of
from yomiai.web.http.event_stream import ServerSentEvents
from yomiai.web.serving.services import services

router = APIRouter(prefix="/api/tables", tags=["tables"])

AsSeat = Annotated[int | None, Query(**AS_SEAT)]
After = Annotated[int | None, Query(**AFTER)]
Idle = Annotated[bool, Query(description="Nobody is at the page, so this is no sign of life")]
SeatNumber = Annotated[int, Path(ge=0)]


@router.post("/{id}/actions", response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def act(
    request: Request, id: str, body: schemas.Action, seat: AsSeat = None, after: After = None
) -> Response:
    """Send a seat's action. Sending the same one for the same turn again changes nothing."""
    tables, caller = services(request).tables, _player(request)
    acting = seat if body.seat is None else body.seat
    live = await tables.act(id, caller, acting, body.turn, body.action, looking_as=seat)
    return answer(tables.view(live, caller.holder, seat, after))


@router.post("", status_code=201, response_model=schemas.Made, openapi_extra=TAKES_TOKEN)
async def create(request: Request, body: schemas.NewTable) -> Response:
    """Make a table. With a token of your own, repeating the request gives the same table."""
    tables, token = services(request).tables, tokens.own_or_new(bearer(request) or body.token)
    seats = opening.seats_of(body.seats, body.names, body.pieces)
    live = await tables.create(address(request), token, body.game, seats, body.options)
    view = tables.view(live, tokens.holder(token))
    return answer({"id": view["id"], "token": token, "view": view}, 201)


@router.get("/{id}", response_model=schemas.View, openapi_extra=TAKES_TOKEN)
async def look(
    request: Request, id: str, seat: AsSeat = None, after: After = None, idle: Idle = False
) -> Response:
    """A seat's view or, without a token, the public one."""
    tables, caller = services(request).tables, caller_of(request)._replace(idle=idle)
    return answer(tables.view(await tables.visit(id, caller), caller.holder, seat, after))


@router.get(
    "/{id}/events",
    response_class=Response,
    responses={200: {"content": {"text/event-stream": {}}}},
    openapi_extra=TAKES_TOKEN,
)
async def events(
    request: Request, id: str, seat: AsSeat = None, after: After = None, idle: Idle = False
) -> Response:
    """Server-sent events: a whole view now, and another at each change."""
    running, caller = services(request), caller_of(request)._replace(idle=idle)
    live = await running.tables.visit(id, caller)
    seat_for(live.state, caller.holder, seat)
    views = partial(running.tables.watch, live, caller, seat, after)
    return ServerSentEvents(running.streams, caller.address, views)


@router.post(
    "/{id}/seats", status_code=201, response_model=schemas.Seated, openapi_extra=TAKES_TOKEN
)
async def join(request: Request, id: str, body: schemas.Join | None = None) -> Response:
    """Take an open seat. With a token of your own, repeating the request gives the same seat."""
    tables, body = services(request).tables, body or schemas.Join()
    token = tokens.own_or_new(bearer(request) or body.token)
    caller = Caller(address(request), tokens.holder(token))
    live = await tables.join(id, caller, body.name, body.piece)
    return answer({"token": token, "view": tables.view(live, caller.holder)}, 201)


@router.post("/{id}/start", response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def start(request: Request, id: str, body: schemas.Start, after: After = None) -> Response:
    """Start now, if the view has `may_start`: close the open seats, or give them to CPUs."""
    tables, caller = services(request).tables, _player(request)
    return answer(
        tables.view(await tables.start(id, caller, body.fill), caller.holder, None, after)
    )


@router.post(
    "/{id}/seats/{number}/stand-in", response_model=schemas.View, openapi_extra=NEEDS_TOKEN
)
async def stand_in(request: Request, id: str, number: SeatNumber, after: After = None) -> Response:
    """Hand a seat that is `away` to a CPU, until its owner's next request."""
    tables, caller = services(request).tables, _player(request)
    live = await tables.change(id, caller, decisions.stand_in, number)
    return answer(tables.view(live, caller.holder, None, after))


@router.delete("/{id}/seats/{number}", response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def free(request: Request, id: str, number: SeatNumber, after: After = None) -> Response:
    """Open one of the seats in `may_free`. Whoever leaves their own gets the public view."""
    tables, caller = services(request).tables, _player(request)
    live = await tables.free(id, caller, number)
    holder = caller.holder if live.state.held_by(caller.holder) else None
    return answer(tables.view(live, holder, None, after))


@router.post("/{id}/resign", response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def resign(request: Request, id: str, after: After = None) -> Response:
    """Give up. If two or more seats are left, they play on, with a CPU in this one."""
    tables, caller = services(request).tables, _player(request)
    live = await tables.change(id, caller, decisions.resign)
    return answer(tables.view(live, caller.holder, None, after))


@router.post("/{id}/step-out", response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def step_out(request: Request, id: str) -> Response:
    """At a table of two, show this token's seat as `out` until its next request."""
    tables, caller = services(request).tables, _player(request)
    return answer(tables.view(await tables.step_out(id, caller), caller.holder))


@router.post("/{id}/hand-over", response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def hand_over(request: Request, id: str, body: schemas.HandOver) -> Response:
    """Give this token's seats to a new one. The old token stops working."""
    tables, successor = services(request).tables, tokens.holder(tokens.own_or_new(body.token))
    return answer(tables.view(await tables.hand_over(id, _player(request), successor), successor))


@router.delete("/{id}/rematch", response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def decline(request: Request, id: str, after: After = None) -> Response:
    """Turn down the rematch, which opens this token's seat there."""
    tables, caller = services(request).tables, _player(request)
    return answer(tables.view(await tables.decline(id, caller), caller.holder, None, after))


@router.post(
    "/{id}/rematch", status_code=201, response_model=schemas.Rematch, openapi_extra=NEEDS_TOKEN
)
async def rematch(request: Request, id: str) -> Response:
    """The next table of the same people. Everyone who asks gets the same one."""
    tables, caller = services(request).tables, _player(request)
    view = tables.view(await tables.rematch(id, caller), caller.holder)
    return answer({"id": view["id"], "view": view}, 201)


@router.get("/{id}/invitation", response_model=schemas.Invitation, openapi_extra=TAKES_TOKEN)
async def invite(
    request: Request, id: str, move: bool = False, hand_over: bool = False, watch: bool = False
) -> Response:
    """The table's link and its QR code.

    With `move` it carries this token's seats, and with `hand_over` the browser that opens it takes
    them from this token. With `watch` it goes straight to watching.
    """
    running, seated = services(request), move or hand_over
    await running.tables.visit(id, _player(request) if seated else caller_of(request))
    token = bearer(request) if seated else None
    wish = "take" if hand_over else "watch" if watch else ""
    return answer(invitation(request, id, running.settings.home_host, token, wish))


def _player(request: Request) -> Caller:
    caller = caller_of(request)
    return caller._replace(holder=caller.player())

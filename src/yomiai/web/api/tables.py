"""The tables' JSON API."""

from itertools import zip_longest
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic_core import to_json

from yomiai.tables import tokens
from yomiai.tables.errors import TableError
from yomiai.tables.seats import Seat
from yomiai.tables.service import Caller
from yomiai.tables.view import seat_for
from yomiai.web.api import schemas
from yomiai.web.api.events import EventStream
from yomiai.web.api.invitation import invitation
from yomiai.web.http.charges import address
from yomiai.web.services import services

router = APIRouter(prefix="/api/tables", tags=["tables"])

AsSeat = Annotated[int | None, Query(ge=0, description="Which of the token's seats to look as")]
After = Annotated[int | None, Query(ge=0, description="Adds the `events` since this version")]

_NEEDS_TOKEN: dict[str, Any] = {"security": [{"token": []}]}
_TAKES_TOKEN: dict[str, Any] = {"security": [{"token": []}, {}]}


@router.post("/{id}/actions", response_model=schemas.View, openapi_extra=_NEEDS_TOKEN)
async def act(
    request: Request, id: str, body: schemas.Action, seat: AsSeat = None, after: After = None
) -> Response:
    """Send a seat's action. Sending the same one for the same turn again changes nothing."""
    tables, caller = services(request).tables, _player(request)
    acting = seat if body.seat is None else body.seat
    live = await tables.act(id, caller, acting, body.turn, body.action, looking_as=seat)
    return _answer(tables.view_json(live, caller.holder, seat, after))


@router.post("", status_code=201, response_model=schemas.Made, openapi_extra=_TAKES_TOKEN)
async def create(request: Request, body: schemas.NewTable) -> Response:
    """Make a table. With a token of your own, repeating the request gives the same table."""
    tables, token = services(request).tables, tokens.own_or_new(_bearer(request) or body.token)
    if max(len(body.names), len(body.pieces)) > len(body.seats):
        raise TableError("bad_seats", "there are more names or pieces than seats")
    seats = [
        Seat(str(player), name=name, piece=piece)
        for player, name, piece in zip_longest(body.seats, body.names, body.pieces)
    ]
    live = await tables.create(address(request), token, body.game, seats, body.options)
    view = tables.view(live, tokens.holder(token))
    return _json({"id": view["id"], "token": token, "view": view}, 201)


@router.get("/{id}", response_model=schemas.View, openapi_extra=_TAKES_TOKEN)
async def look(request: Request, id: str, seat: AsSeat = None, after: After = None) -> Response:
    """A seat's view or, without a token, the public one."""
    tables, caller = services(request).tables, _caller(request)
    return _answer(tables.view_json(await tables.visit(id, caller), caller.holder, seat, after))


@router.get(
    "/{id}/events",
    response_class=Response,
    responses={200: {"content": {"text/event-stream": {}}}},
    openapi_extra=_TAKES_TOKEN,
)
async def events(request: Request, id: str, seat: AsSeat = None, after: After = None) -> Response:
    """Server-sent events: a whole view now, and another at each change."""
    running, caller = services(request), _caller(request)
    live = await running.tables.visit(id, caller)
    seat_for(live.table, caller.holder, seat)
    return EventStream(running, live, caller, seat, after)


@router.post(
    "/{id}/seats", status_code=201, response_model=schemas.Seated, openapi_extra=_TAKES_TOKEN
)
async def join(request: Request, id: str, body: schemas.Join | None = None) -> Response:
    """Take an open seat. With a token of your own, repeating the request gives the same seat."""
    tables, body = services(request).tables, body or schemas.Join()
    token = tokens.own_or_new(_bearer(request) or body.token)
    caller = Caller(address(request), tokens.holder(token))
    live = await tables.join(id, caller, body.name, body.piece)
    return _json({"token": token, "view": tables.view(live, caller.holder)}, 201)


@router.post("/{id}/start", response_model=schemas.View, openapi_extra=_NEEDS_TOKEN)
async def start(request: Request, id: str, body: schemas.Start, after: After = None) -> Response:
    """As the host, start now: close the open seats, or give them to CPUs."""
    tables, caller = services(request).tables, _player(request)
    return _json(tables.view(await tables.start(id, caller, body.fill), caller.holder, None, after))


@router.post(
    "/{id}/seats/{number}/stand-in", response_model=schemas.View, openapi_extra=_NEEDS_TOKEN
)
async def stand_in(
    request: Request, id: str, number: Annotated[int, Path(ge=0)], after: After = None
) -> Response:
    """Hand a seat that is `away` to a CPU, until its owner's next request."""
    tables, caller = services(request).tables, _player(request)
    return _json(tables.view(await tables.stand_in(id, caller, number), caller.holder, None, after))


@router.post(
    "/{id}/rematch", status_code=201, response_model=schemas.Rematch, openapi_extra=_NEEDS_TOKEN
)
async def rematch(request: Request, id: str) -> Response:
    """The next table of the same people. Everyone who asks gets the same one."""
    tables, caller = services(request).tables, _player(request)
    view = tables.view(await tables.rematch(id, caller), caller.holder)
    return _json({"id": view["id"], "view": view}, 201)


@router.get("/{id}/invitation", response_model=schemas.Invitation, openapi_extra=_TAKES_TOKEN)
async def invite(request: Request, id: str, move: bool = False) -> Response:
    """The table's link and its QR code. With `move`, a link that carries this token's seats."""
    running = services(request)
    await running.tables.visit(id, _player(request) if move else _caller(request))
    token = _bearer(request) if move else None
    return _json(invitation(request, id, running.settings.home_host, token))


def _bearer(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise TableError("token_required")
    return token.strip()


def _caller(request: Request) -> Caller:
    token = _bearer(request)
    return Caller(address(request), None if token is None else tokens.holder(token))


def _player(request: Request) -> Caller:
    caller = _caller(request)
    if caller.holder is None:
        raise TableError("token_required")
    return caller


def _json(content: object, status: int = 200) -> Response:
    return _answer(to_json(content), status)


def _answer(json: bytes, status: int = 200) -> Response:
    return Response(json, status, {"Cache-Control": "no-store"}, "application/json")

"""Who is calling the API, and the JSON that they are answered with."""

from typing import Any

from msgspec.json import encode
from starlette.requests import Request
from starlette.responses import Response

from yomiai.tables.core import tokens
from yomiai.tables.core.errors import TableError
from yomiai.tables.live.service import Caller
from yomiai.web.http.addresses import address

NEEDS_TOKEN: dict[str, Any] = {"security": [{"token": []}]}
TAKES_TOKEN: dict[str, Any] = {"security": [{"token": []}, {}]}


def bearer(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise TableError("token_required")
    return token.strip()


def caller_of(request: Request) -> Caller:
    token = bearer(request)
    return Caller(address(request), None if token is None else tokens.holder(token))


def answer(content: object, status: int = 200) -> Response:
    return Response(encode(content), status, {"Cache-Control": "no-store"}, "application/json")

"""Who is calling the API, and the JSON that they are answered with."""

from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from yomiai.tables import tokens
from yomiai.tables.encoding import to_json
from yomiai.tables.errors import TableError
from yomiai.tables.service import Caller
from yomiai.web.http.charges import address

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
    """Bytes are taken to be JSON already."""
    json = content if isinstance(content, bytes) else to_json(content)
    return Response(json, status, {"Cache-Control": "no-store"}, "application/json")

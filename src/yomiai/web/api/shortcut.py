"""Takes a well-formed action straight to its endpoint, past FastAPI's costly routing."""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from yomiai.web.api import schemas
from yomiai.web.api import tables as api
from yomiai.web.http.middleware import put_back
from yomiai.web.http.problems import REFUSALS, answer

_PATH = re.compile(r"/api/tables/([\w-]+)/actions")
_QUERY = re.compile(rb"(?:after=(\d{1,9}))?(?:&seat=(\d))?")
_JSON = (b"content-type", b"application/json")


class Shortcut:
    """Anything unusual goes on to FastAPI, which words its error. `Front` has read the body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not (
            scope.get("method") == "POST"
            and (path := _PATH.fullmatch(scope["path"], len(scope["root_path"])))
            and (query := _QUERY.fullmatch(scope["query_string"]))
            and _JSON in scope["headers"]
        ):
            await self._app(scope, receive, send)
            return
        message = await receive()
        try:
            action = schemas.Action.model_validate_json(message.get("body", b""))
        except ValidationError:
            await self._app(scope, put_back(message, receive), send)
            return
        request = Request(scope)
        after, seat = (None if digits is None else int(digits) for digits in query.groups())
        try:
            response = await api.act(request, path[1], action, seat, after)
        except REFUSALS as error:
            response = await answer(request, error)
        await response(scope, receive, send)

"""Every failure as `application/problem+json` with a stable code, or as a page for a person."""

import json
import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, NamedTuple

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from yomiai.games.errors import GameError
from yomiai.games.refusal import Refusal
from yomiai.web.render.pages import render
from yomiai.workers.allowance import OverLimit

MEDIA_TYPE = "application/problem+json"
RETRY_SECONDS = {"solver_busy": 10, "solver_failed": 5}

_HTTP_CODES = {400: "bad_json", 404: "not_found", 405: "method_not_allowed"}
_NOT_PAGES = ("/api/", "/static/", "/healthz")

logger = logging.getLogger(__name__)


class Problem(NamedTuple):
    status: int
    code: str
    detail: str
    details: Mapping[str, Any] = {}
    headers: Mapping[str, str] = {}

    def response(self) -> Response:
        body = {
            "status": self.status,
            "code": self.code,
            "title": HTTPStatus(self.status).phrase,
            "detail": self.detail,
            "details": self.details,
        }
        return Response(json.dumps(body), self.status, self.headers, MEDIA_TYPE)


def handle_problems(app: FastAPI) -> None:
    for kind in (
        Refusal,
        GameError,
        RequestValidationError,
        HTTPException,
        Exception,
    ):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, error: Exception) -> Response:
    problem = _problem(error)
    path = request.scope["path"].removeprefix(request.scope["root_path"])
    if path.startswith(_NOT_PAGES):
        return problem.response()
    try:
        page = render(
            request, "problem.html", problem.status, code=problem.code, details=problem.details
        )
    except Exception:
        # What broke the page that was asked for may have broken this one too.
        logger.exception("could not draw the page for %s", problem.code)
        return problem.response()
    page.headers.update(problem.headers)
    return page


def _problem(error: Exception) -> Problem:
    match error:
        case GameError():
            return Problem(422, error.code, str(error), error.details)
        case OverLimit():
            retry = {"Retry-After": str(error.retry_after)}
            return Problem(error.status, error.code, str(error), error.details, retry)
        case Refusal():
            headers = {
                401: {"WWW-Authenticate": "Bearer"},
                503: {"Retry-After": str(RETRY_SECONDS.get(error.code, 1))},
            }.get(error.status, {})
            return Problem(error.status, error.code, str(error), error.details, headers)
        case RequestValidationError():
            return _invalid(error.errors()[0])
        case HTTPException():
            code = _HTTP_CODES.get(error.status_code, "bad_request")
            return Problem(error.status_code, code, error.detail, {}, error.headers or {})
    return Problem(500, "server_error", "something went wrong in the server")


def _invalid(fault: Mapping[str, Any]) -> Problem:
    if fault["type"] == "json_invalid":
        return Problem(400, "bad_json", f"the body is not JSON: {fault['ctx']['error']}")
    if isinstance(fault.get("input"), bytes):
        return Problem(400, "bad_json", "send the body as Content-Type: application/json")
    field = ".".join(map(str, fault["loc"][1:] or fault["loc"]))
    return Problem(422, "bad_request", f"{field}: {fault['msg']}", {"field": field})

"""Every failure as `application/problem+json` with a stable code, or as a page for a person."""

import json
import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from yomiai.games.contract import Json
from yomiai.games.errors import GameError
from yomiai.games.refusal import Refusal
from yomiai.tables.core.problems import bad_field, problem, refused
from yomiai.web.render.pages import render
from yomiai.workers.allowance import OverLimit

MEDIA_TYPE = "application/problem+json"
RETRY_SECONDS = {"solver_busy": 10, "solver_failed": 5}

_HTTP_CODES = {400: "bad_json", 404: "not_found", 405: "method_not_allowed"}
_NOT_PAGES = ("/api/", "/static/", "/healthz")

logger = logging.getLogger(__name__)


def response(body: Json, headers: Mapping[str, str] | None = None) -> Response:
    return Response(json.dumps(body), body["status"], headers, MEDIA_TYPE)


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
    body, headers = _problem(error), _headers(error)
    path = request.scope["path"].removeprefix(request.scope["root_path"])
    if path.startswith(_NOT_PAGES):
        return response(body, headers)
    try:
        page = render(
            request, "problem.html", body["status"], code=body["code"], details=body["details"]
        )
    except Exception:
        # What broke the page that was asked for may have broken this one too.
        logger.exception("could not draw the page for %s", body["code"])
        return response(body, headers)
    page.headers.update(headers)
    return page


def _problem(error: Exception) -> Json:
    match error:
        case GameError() | Refusal():
            return refused(error)
        case RequestValidationError():
            return _invalid(error.errors()[0])
        case HTTPException():
            code = _HTTP_CODES.get(error.status_code, "bad_request")
            return problem(error.status_code, code, error.detail)
    return problem(500, "server_error", "something went wrong in the server")


def _headers(error: Exception) -> Mapping[str, str]:
    match error:
        case OverLimit():
            return {"Retry-After": str(error.retry_after)}
        case Refusal(status=401):
            return {"WWW-Authenticate": "Bearer"}
        case Refusal(status=503):
            return {"Retry-After": str(RETRY_SECONDS.get(error.code, 1))}
        case HTTPException():
            return error.headers or {}
    return {}


def _invalid(fault: Mapping[str, Any]) -> Json:
    if fault["type"] == "json_invalid":
        return problem(400, "bad_json", f"the body is not JSON: {fault['ctx']['error']}")
    if isinstance(fault.get("input"), bytes):
        return problem(400, "bad_json", "send the body as Content-Type: application/json")
    return bad_field(".".join(map(str, fault["loc"][1:] or fault["loc"])), fault["msg"])

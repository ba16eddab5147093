"""A failure as every host tells it: a status, and a body with a stable code."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from yomiai.games.contract import Json
from yomiai.games.errors import GameError
from yomiai.games.refusal import Refusal


def problem(status: int, code: str, detail: str, details: Mapping[str, Any] | None = None) -> Json:
    return {
        "status": status,
        "code": code,
        "title": HTTPStatus(status).phrase,
        "detail": detail,
        "details": details or {},
    }


def refused(error: GameError | Refusal) -> Json:
    status = error.status if isinstance(error, Refusal) else 422
    return problem(status, error.code, str(error), error.details)


def too_large(limit: int) -> Json:
    detail = f"a request's body has at most {limit} bytes"
    return problem(413, "body_too_large", detail, {"limit": limit})


def bad_field(field: str, fault: str) -> Json:
    return problem(422, "bad_request", f"{field}: {fault}", {"field": field})

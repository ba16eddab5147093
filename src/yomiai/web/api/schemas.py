"""The API's bodies. Requests are checked against these; for answers they are documentation."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, GetPydanticSchema, create_model

from yomiai.tables.core import requests
from yomiai.tables.core.limits import NAME, PIECE, WORD

Player = Annotated[str, Field(**WORD)]
"""Checked by the table against its game's CPUs, which the OpenAPI document lists."""
Name = Annotated[str, Field(**NAME, description="At most 20 characters, once trimmed")]
Piece = Annotated[str, Field(**PIECE)]
OwnToken = Annotated[str | None, Field(**requests.OWN_TOKEN)]


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


def _limited(kind: Any, limits: Mapping[str, Any]) -> Any:
    if get_origin(kind) is list:
        return list[_limited(get_args(kind)[0], limits)]  # type: ignore[misc]
    return Annotated[kind, Field(**limits)]


def _strictly(shape: type[Any]) -> GetPydanticSchema:
    """Reads a body as a model made from the dataclass, which the device reads for itself."""
    declared: dict[str, Any] = {}
    for each in fields(shape):
        default = each.default if each.default_factory is MISSING else each.default_factory()
        given = ... if default is MISSING else default
        declared[each.name] = _limited(each.type, each.metadata), given
    model = create_model(shape.__name__, __base__=_Request, **declared)
    return GetPydanticSchema(lambda _, schema_of: schema_of(model))


NewTable = Annotated[requests.NewTable, _strictly(requests.NewTable)]
Action = Annotated[requests.Action, _strictly(requests.Action)]


class Join(_Request):
    name: Name | None = None
    piece: Piece | None = None
    token: OwnToken = None


class Start(_Request):
    fill: Player


class HandOver(_Request):
    token: str = Field(description="A new token of your own, which takes the seats")


class View(BaseModel):
    """What one seat may see. Each game adds its own fields."""

    model_config = ConfigDict(extra="allow")

    id: str
    game: str
    seat: int | None
    version: int
    turn: int
    legal: list[str]
    waiting_for: list[int]
    scores: list[int]
    record: str
    over: bool
    winner: int | None


class Seated(BaseModel):
    token: str
    view: View


class Made(Seated):
    id: str


class Rematch(BaseModel):
    id: str
    view: View


class Invitation(BaseModel):
    url: str
    reach: Literal["public", "home", "this-device"]
    qr: dict[str, int | str]
    homes: list[str] = Field(description="On the server's own machine, the choices for `?home=`")


class ProblemBody(BaseModel):
    status: int
    code: str
    title: str
    detail: str
    details: dict[str, Any]

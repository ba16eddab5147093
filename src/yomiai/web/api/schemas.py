"""The API's bodies. Requests are checked against these; for answers they are documentation."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from yomiai.tables.core.limits import COUNT, NAME, PIECE, WORD

Player = Annotated[str, Field(**WORD)]
"""Checked by the table against its game's CPUs, which the OpenAPI document lists."""
Count = Annotated[int, Field(**COUNT)]
Name = Annotated[str, Field(**NAME, description="At most 20 characters, once trimmed")]
Piece = Annotated[str, Field(**PIECE)]
OwnToken = Annotated[str | None, Field(description="Instead of the Authorization header")]


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(_Request):
    game: str
    seats: list[Player] = Field(examples=[["you", "open"]])
    options: dict[str, Any] = {}
    names: list[Name | None] = []
    pieces: list[Piece | None] = []
    token: OwnToken = None


class Join(_Request):
    name: Name | None = None
    piece: Piece | None = None
    token: OwnToken = None


class Action(_Request):
    turn: Count
    action: Annotated[str, Field(**WORD, description="One of the view's `legal`")]
    seat: Count | None = None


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

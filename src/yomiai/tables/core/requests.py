"""The fields of the tables' requests. The server's are in `web/api/schemas.py`."""

from dataclasses import dataclass, field
from typing import Any

from yomiai.tables.core.limits import COUNT, NAME, PIECE, WORD


@dataclass(frozen=True)
class NewTable:
    game: str
    seats: list[str] = field(metadata=WORD)
    options: dict[str, Any] = field(default_factory=dict)
    names: list[str | None] = field(default_factory=list, metadata=NAME)
    pieces: list[str | None] = field(default_factory=list, metadata=PIECE)
    token: str | None = None


@dataclass(frozen=True)
class Action:
    turn: int = field(metadata=COUNT)
    action: str = field(metadata=WORD)
    seat: int | None = field(default=None, metadata=COUNT)


@dataclass(frozen=True)
class Looking:
    """The query of a request that is answered with a view."""

    seat: int | None = field(default=None, metadata={"ge": 0})
    after: int | None = field(default=None, metadata={"ge": 0})

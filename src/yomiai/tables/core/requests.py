"""The requests that both hosts answer. A list's limits are those of its items."""

from dataclasses import dataclass, field
from typing import Any

from yomiai.tables.core.limits import COUNT, NAME, PIECE, WORD

OWN_TOKEN: dict[str, Any] = {"description": "Instead of the Authorization header"}
AS_SEAT: dict[str, Any] = {"ge": 0, "description": "Which of the token's seats to look as"}
AFTER: dict[str, Any] = {"ge": 0, "description": "Adds the `events` since this version"}


@dataclass(frozen=True)
class NewTable:
    game: str
    seats: list[str] = field(metadata=WORD)
    options: dict[str, Any] = field(default_factory=dict)
    names: list[str | None] = field(default_factory=list, metadata=NAME)
    pieces: list[str | None] = field(default_factory=list, metadata=PIECE)
    token: str | None = field(default=None, metadata=OWN_TOKEN)


@dataclass(frozen=True)
class Action:
    turn: int = field(metadata=COUNT)
    action: str = field(metadata={**WORD, "description": "One of the view's `legal`"})
    seat: int | None = field(default=None, metadata=COUNT)


@dataclass(frozen=True)
class Looking:
    """The query of a request that is answered with a view."""

    seat: int | None = field(default=None, metadata=AS_SEAT)
    after: int | None = field(default=None, metadata=AFTER)

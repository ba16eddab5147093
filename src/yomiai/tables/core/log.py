"""What is stored of a table: how it was set up, and the entries of its log."""

from typing import Literal, NamedTuple, TypedDict

from yomiai.games.contract import Json

FORMAT = 2
"""Since 2, a person who is away at the end cannot win. Older tables keep their winners."""
LIFETIME = 7 * 24 * 3600
"""Seconds for which a table is kept after its last entry."""
TOURNAMENT_LIFETIME = 90 * 24 * 3600
"""The same for a tournament and its tables."""

Kind = Literal[
    "move",
    "join",
    "start",
    "away",
    "stand_in",
    "back",
    "rematch",
    "reseat",
    "time_up",
    "resume",
    "play_out",
    "restore",
    "leave",
    "resign",
]


class Place(TypedDict):
    """A table's place in a tournament."""

    id: str
    """The tournament's."""
    round: int
    number: int
    clock: int | None
    """Seconds for each decision."""


class Setup(NamedTuple):
    id: str
    game: str
    options: Json
    seats: list[Json]
    series: Json
    """The `wins` by seat and the `draws` of the earlier games in a run of rematches."""
    at: float
    format: int = FORMAT
    tournament: Place | None = None

    @property
    def lifetime(self) -> int:
        return TOURNAMENT_LIFETIME if self.tournament else LIFETIME


class Entry(NamedTuple):
    """One change to a table. The first has version 1."""

    version: int
    kind: Kind
    at: float
    seat: int | None = None
    action: str = ""
    """A move in the game's notation, a seat's fields as JSON, a start's fill, or the rematch."""
    salt: str | None = None

"""The table's own part of a view. The scripts' types are generated from these."""

from typing import Any, Literal, NotRequired, TypedDict

from yomiai.games.contract import GameView

Stage = Literal["queue", "compile", "solve", "busy", "failed"]
"""`busy` (a full queue, or an address's limit) and `failed` are tried again at each request."""


class SeatView(TypedDict):
    kind: str
    """`person`, `open`, or what comes before any colon in one of the game's `cpus`."""
    level: str | None
    name: str | None
    piece: str | None
    away: bool
    out: bool
    """At a table of two: its owner's page is closed or hidden."""
    stand_in: bool
    stood_in: int
    """How often a CPU has stood in."""
    cpu_moves: int
    """How many of this person's moves a CPU has made."""
    cpu_last: bool
    """Whether it made the latest that was not forced."""
    resigned: bool
    expected: bool
    """Kept for someone who has not yet come to this rematch."""
    declined: bool
    """Its owner turned down the rematch that follows this game."""


class ThinkingView(TypedDict):
    stage: Stage
    progress: float
    ahead: int
    """How many jobs come before this one."""


class SeriesView(TypedDict):
    wins: list[int]
    draws: int


class PlaceView(TypedDict):
    """A table's place in a tournament."""

    id: str
    round: int
    number: int
    clock: int | None
    seconds_left: float | None
    """Until a CPU moves for the seats that may act now."""
    starts_in: float | None
    """The part of that for which the clock stands still, while pages show what happened."""
    absent: list[int]
    """The same as the view's own `absent`."""
    by_cpu: list[list[int]]
    """The turn and seat of each move that a CPU made in a person's place."""
    played_out: list[int]
    """The seats that the host gave to a CPU, by ending the round or removing a player."""
    removed: list[int]
    """The seats whose owners the host has taken out of the tournament."""


class TableView(GameView):
    id: str
    game: str
    version: int
    turn: int
    waiting_for: list[int]
    held: list[int]
    """The seats of the request's token."""
    host: bool
    may_start: bool
    """Whether this token may start now, without waiting for the open seats."""
    may_free: list[int]
    """The seats that this token may open again: its own, to leave, and perhaps others'."""
    started: bool
    online: bool
    seats: list[SeatView]
    of_two: bool
    """Whether just two people share this table, outside any tournament."""
    unmoved: list[int]
    """Among friends, the people who have not yet made a move of their own."""
    absent: list[int]
    """Once the game is over, the people who were not there for it. They cannot win."""
    series: SeriesView
    rematch: str | None
    """The next table's id."""
    thinking: ThinkingView | None
    tournament: NotRequired[PlaceView]
    events: NotRequired[list[dict[str, Any]]]
    """With `?after=`: each has `type`, `version`, `scores` and its own facts."""

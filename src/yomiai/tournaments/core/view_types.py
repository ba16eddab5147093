"""A tournament's view. The scripts' types are generated from these."""

from typing import Literal, TypedDict

Status = Literal["in", "sitting_out", "away"]
"""Only those who are `in` are paired. A player is `away` when a CPU has had to take over."""


class StandingView(TypedDict):
    rank: int
    player: int
    name: str
    status: Status
    points: float
    opponents: float
    """The first tie-break: the points of those the player has met."""
    margin: int
    """The second: the player's scores less the best of the others', over all their games."""


class PairingView(TypedDict):
    number: int
    players: list[int | None]
    """By seat: the `player` of a row of the standings, unless removed, or None for a CPU."""
    progress: float
    over: bool
    winner: int | None
    """A seat."""
    points: list[float] | None
    """By seat, once it is over."""
    resigned: list[int]
    """The seats that have resigned. A larger table plays on without them."""


class OwnView(TypedDict):
    player: int
    name: str
    removed: bool
    status: Status


class RemovedView(TypedDict):
    player: int
    name: str


class PublicView(TypedDict):
    id: str
    code: str
    game: str
    version: int
    rounds: int
    clock: int | None
    round: int
    """The latest that has been paired, or 0."""
    playing: bool
    over: bool
    kept_until: str
    """When it will be deleted if nothing changes, in ISO 8601."""
    standings: list[StandingView]
    tables: list[PairingView]
    """Of the latest round."""


class TournamentView(PublicView):
    host: bool
    you: OwnView | None
    table: str | None
    """The id of the player's table in the latest round."""
    removed: list[RemovedView]
    """Empty but for the host, who can bring them back."""

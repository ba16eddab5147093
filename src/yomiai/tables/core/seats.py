"""Who sits where."""

from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

from yomiai.games.contract import Game
from yomiai.games.names import MAX_NAME, looks
from yomiai.tables.core.view_types import SeatView

PEOPLE = ("you", "open")
"""The seats that every game has. Its computer players are its own `cpus`."""


class Seat(NamedTuple):
    player: str
    """As in a request: `you` for any person, `open`, or one of the game's `cpus`."""
    holder: str | None = None
    """The hash of the token that holds it."""
    name: str | None = None
    piece: str | None = None
    host: bool = False
    invited: bool = False
    away: bool = False
    out: bool = False
    """At a table of two: its owner's page is closed or hidden."""
    stand_in: bool = False
    stood_in: int = 0
    """How often a CPU has stood in, so that its owner can be told on returning."""
    overdue: bool = False
    """Its clock has run out, so a CPU makes its next move."""
    time_outs: int = 0
    """How often its clock has run out since its owner last moved."""
    played_out: bool = False
    """A CPU makes all the rest of its moves, whether or not its owner is here."""
    cpu_moves: int = 0
    cpu_last: bool = False
    """Whether a CPU made this person's latest choice. A forced move is no choice."""
    resigned: bool = False
    expected: bool = False
    """Kept for someone who has not yet come to this rematch."""
    declined: bool = False

    def again(self, asker: str) -> "Seat":
        """This seat at the rematch that the holder `asker` asks for."""
        expected = self.holder not in (None, asker)
        who = self.player, self.holder, self.name, self.piece
        return Seat(*who, host=self.host, invited=self.invited, expected=expected)

    def view(self) -> SeatView:
        kind, _, level = self.player.partition(":")
        return {
            "kind": "person" if kind == "you" else kind,
            "level": level or None,
            "name": self.name,
            "piece": self.piece,
            "away": self.away,
            "out": self.out,
            "stand_in": self.stand_in,
            "stood_in": self.stood_in,
            "cpu_moves": self.cpu_moves,
            "cpu_last": self.cpu_last,
            "resigned": self.resigned,
            "expected": self.expected,
            "declined": self.declined,
        }


def levels(game: Game[Any]) -> list[str]:
    """The CPUs that can take an open seat. The others need options of their own."""
    return [cpu for cpu in game.cpus if cpu.startswith("cpu:")]


def told_apart(seat: Seat, others: Sequence[Seat]) -> Seat:
    """The seat with a number after a name that another has, and without a piece that is taken."""
    others = [other for other in others if other.player != "open"]
    names = {looks(other.name) for other in others if other.name}
    name, numbers = seat.name, count(2)
    while name and looks(name) in names:
        suffix = f" {next(numbers)}"
        name = (seat.name or "")[: MAX_NAME - len(suffix)] + suffix
    taken = any(other.piece == seat.piece for other in others)
    return seat._replace(name=name, piece=None if taken else seat.piece)

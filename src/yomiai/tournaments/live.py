"""A tournament in this process's memory: its latest state, its tables, and who is waiting on it."""

import asyncio

from yomiai.tables.live import LiveTable
from yomiai.tables.table import Table
from yomiai.tables.waiting import Turns
from yomiai.tournaments.tournament import Tournament
from yomiai.tournaments.view import public_view, view
from yomiai.tournaments.view_types import TournamentView

LOCK_SECONDS = 12


def gone(table: Table) -> list[int]:
    """The seats that a CPU has taken over because their owners do not answer."""
    return [n for n, seat in enumerate(table.seats) if seat.stand_in and not seat.resigned]


class LiveTournament:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.tables: dict[str, LiveTable] = {}
        """Those that are still being played."""
        self.streams: set[asyncio.Event] = set()
        self.stirred = asyncio.Event()
        """Set when one of its tables changes, or another process changes the tournament."""
        self.keeper: asyncio.Task[None] | None = None
        self.behind = False
        """Whether a write that was given up on may have been stored after all."""
        self.settles_begun = 0
        self.settles_done = 0
        self.turns = Turns(LOCK_SECONDS)
        self._shown = tournament
        self._progress: dict[str, float] = {}
        self._away: set[int | None] = set()
        self.public = public_view(tournament, {}, ())

    def show(self) -> None:
        """Let views see the latest state. Until now, it may have named tables not yet made."""
        game = self.tournament.game
        progress = {
            table_id: round(game.progress(live.table.state), 2)
            for table_id, live in self.tables.items()
        }
        away = {
            pairing.players[seat]
            for pairing in (self.tournament.rounds[-1].pairings if self.tables else ())
            if pairing.table in self.tables
            for seat in gone(self.tables[pairing.table].table)
        }
        if self._shown is not self.tournament or (progress, away) != (self._progress, self._away):
            self._shown, self._progress, self._away = self.tournament, progress, away
            self.public = public_view(self.tournament, progress, away)
            for stream in self.streams:
                stream.set()

    def view(self, holder: str | None) -> TournamentView:
        return view(self._shown, self.public, holder)

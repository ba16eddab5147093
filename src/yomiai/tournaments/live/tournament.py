"""A tournament in this process's memory."""

import asyncio

from yomiai.tables.live.cache import Live
from yomiai.tables.live.table import LiveTable
from yomiai.tournaments.core.tournament import Tournament
from yomiai.tournaments.core.view import public_view, view
from yomiai.tournaments.core.view_types import TournamentView


class LiveTournament(Live[Tournament]):
    def __init__(self, tournament: Tournament) -> None:
        super().__init__(tournament)
        self.tables: dict[int, LiveTable] = {}
        """By number, those that are still being played."""
        self.watcher: asyncio.Task[None] | None = None
        self.stirred = asyncio.Event()
        """Wakes the watcher. It watches the tournament and all those tables."""
        self.passes_begun = 0
        self.passes_done = 0
        """How often the dealer has gone over the tables."""
        self._shown = tournament
        self._in_play: object = None
        self._public = public_view(tournament, {}, {}, ())

    def show(self) -> None:
        """Let views see the latest state. Until now, it may have named tables not yet made."""
        tournament, tables = self.state, {n: live.state for n, live in self.tables.items()}
        progress = {t.setup.id: round(t.game.progress(t.state), 2) for t in tables.values()}
        resigned = {t.setup.id: t.resigned for t in tables.values()}
        away = {
            tournament.rounds[-1].pairings[number - 1].players[seat]
            for number, table in tables.items()
            for seat in table.gone
        }
        if self._shown is not tournament or (progress, resigned, away) != self._in_play:
            self._shown, self._in_play = tournament, (progress, resigned, away)
            self._public = public_view(tournament, progress, resigned, away)
            self.wake()

    def view(self, holder: str | None) -> TournamentView:
        return view(self._shown, self._public, holder)

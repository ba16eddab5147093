"""The one way that a tournament changes: append to its log, then make its tables agree.

The tables are gone over on every read too. So after a crash at any point, the next request makes
those that are missing, from the pairings that were already stored.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import aclosing, suppress
from dataclasses import dataclass

from yomiai.games.refusal import Refusal
from yomiai.tables.core import decisions
from yomiai.tables.core.owed import due_in
from yomiai.tables.live.cache import LogCache
from yomiai.tables.live.dealer import Dealer as TableDealer
from yomiai.tables.live.presence import Presence
from yomiai.tables.live.table import LiveTable
from yomiai.tournaments.core.log import Entry
from yomiai.tournaments.core.seating import occupants, result_of, table_setup
from yomiai.tournaments.core.tournament import Tournament
from yomiai.tournaments.live.tournament import LiveTournament

LOOK_SECONDS = 15.0
"""A watched tournament looks at the store this often, in case word of a change was lost."""
REST_SECONDS = 0.2
"""Between two looks, so that a hundred busy tables cost no more than a few."""


@dataclass(frozen=True)
class Dealer:
    cache: LogCache[LiveTournament]
    tables: LogCache[LiveTable]
    table_dealer: TableDealer
    presence: Presence
    clock: Callable[[], float]

    async def change(
        self, live: LiveTournament, decide: Callable[[Tournament], Awaitable[Entry | None]]
    ) -> None:
        """Append the entry that `decide` gives, if any, and carry it out."""
        async with live.locked():
            await self._move_on(live)
            while True:
                before = live.state
                entry = await decide(before)
                saved = entry is None or await self.cache.save(live, before.after(entry), [entry])
                await self._move_on(live)
                if saved:
                    return

    async def move_on(self, live: LiveTournament) -> None:
        """When a whole room asks at once, one pass serves all who were waiting as it began."""
        begun = live.passes_begun
        async with live.locked():
            if live.passes_done <= begun:
                await self._move_on(live)

    async def look_after(self, live: LiveTournament) -> None:
        """While anyone else watches, move on whenever a table does or its clock runs out."""

        async def look() -> tuple[None, float]:
            await asyncio.sleep(REST_SECONDS)
            # The store logs its own failure, and the next look tries again.
            with suppress(Refusal):
                # With nobody left, the server may be stopping and its store already closed.
                if live.watchers != {live.stirred}:
                    await self.move_on(live)
            clocks = (due_in(table.state, self.clock()) for table in live.tables.values())
            return None, min([LOOK_SECONDS, *(due for due in clocks if due is not None)])

        async with aclosing(live.watch(live.stirred, look)) as looks:
            async for _ in looks:
                if live.watchers == {live.stirred}:
                    return

    async def seat_players(self, tournament: Tournament, live: LiveTable) -> None:
        """Make one table's seats agree with the log."""
        assert live.state.setup.tournament
        for number, occupant in occupants(tournament, live.state.setup.tournament):
            seat = live.state.seats[number]
            if (seat.holder, seat.name) != occupant[:2]:
                await self.table_dealer.change(live, decisions.reseat, number, *occupant[:2])
            if live.state.over or occupant.played_out == seat.played_out:
                continue
            if not occupant.played_out:
                await self.table_dealer.change(live, decisions.restore, number)
            elif tournament.rounds[-1].called:
                # If everyone has left this table, no request has noticed it yet.
                await self.presence.mark_absent(live, None)
                await self.table_dealer.change(live, decisions.play_out, None)
            else:
                await self.table_dealer.change(live, decisions.play_out, number)

    async def _move_on(self, live: LiveTournament) -> None:
        live.passes_begun += 1
        await self.cache.catch_up(live)
        while True:
            known = live.state
            await self._open_tables(live, known)
            if live.tables:
                await self.tables.check(list(live.tables.values()))
                await _together(self._tend(known, table) for table in live.tables.values())
                await self._log_results(live, known)
                # Again, or a seat that another process has just changed could be changed back.
                await self.cache.catch_up(live)
            if live.state is known:
                break
        live.passes_done = live.passes_begun
        live.show()

    async def _open_tables(self, live: LiveTournament, tournament: Tournament) -> None:
        pairings = tournament.in_play.pairings if tournament.in_play else ()
        playing = {n: each.table for n, each in enumerate(pairings, 1) if not each.result}
        for number, table in list(live.tables.items()):
            if playing.get(number) != table.state.setup.id or self.tables.expired(table):
                live.tables.pop(number).watchers.discard(live.stirred)

        async def open_table(number: int) -> None:
            table = await self.tables.create(table_setup(tournament, number, self.clock()))
            assert table
            table.watchers.add(live.stirred)
            live.tables[number] = table

        await _together(map(open_table, [n for n in playing if n not in live.tables]))

    async def _tend(self, tournament: Tournament, live: LiveTable) -> None:
        if live.behind:
            await self.tables.catch_up(live)
        await self.table_dealer.move_on(live)
        await self.seat_players(tournament, live)

    async def _log_results(self, live: LiveTournament, tournament: Tournament) -> None:
        tables = (table.state for table in live.tables.values())
        if ended := {table.setup.id: result_of(table)._asdict() for table in tables if table.over}:
            entry = tournament.entry("results", self.clock(), **ended)
            await self.cache.save(live, tournament.after(entry), [entry])


async def _together(steps: Iterable[Awaitable[None]]) -> None:
    """At once, so that they share a commit. None is left running when one fails."""
    for outcome in await asyncio.gather(*steps, return_exceptions=True):
        if outcome:
            raise outcome

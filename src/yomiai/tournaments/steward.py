"""Making the tables agree with a tournament's log, and copying their results into it.

The log is written first and this follows, on every read and write. So after a crash at any point,
the next request makes the tables that are missing, from the pairings that were already stored.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from yomiai.tables.errors import TableError
from yomiai.tables.fixtures import Fixtures
from yomiai.tables.live import LiveTable
from yomiai.tables.log import LIFETIME, Fixture, Setup
from yomiai.tables.seats import Seat
from yomiai.tables.store import Store
from yomiai.tables.table import Table
from yomiai.tournaments.cache import TournamentCache
from yomiai.tournaments.decisions import Change
from yomiai.tournaments.live import LiveTournament, gone
from yomiai.tournaments.result import Result
from yomiai.tournaments.tournament import Pairing, Tournament

LOOK_SECONDS = 15.0
"""A watched tournament looks at the store this often, in case word of a change was lost."""
REST_SECONDS = 0.2
"""Between two looks, so that a hundred busy tables cost no more than a few."""

Decision = Callable[[Tournament], Awaitable[Change | None]]


class Steward:
    def __init__(
        self, store: Store, cache: TournamentCache, fixtures: Fixtures, clock: Callable[[], float]
    ) -> None:
        self._store = store
        self._cache = cache
        self._fixtures = fixtures
        self._clock = clock

    async def change(self, live: LiveTournament, decide: Decision) -> None:
        """Append the change that `decide` gives, if any, and carry it out."""
        async with live.turns:
            await self._settle(live)
            while change := await decide(live.tournament):
                saved = await self._cache.save(live, change)
                await self._settle(live)
                if saved:
                    break

    async def settle(self, live: LiveTournament) -> None:
        """A whole room asks at once, so one that began after a request came also serves it."""
        begun = live.settles_begun
        async with live.turns:
            if live.settles_done <= begun:
                await self._settle(live)

    async def keep(self, live: LiveTournament) -> None:
        """While anyone watches, settle whenever a table moves or its clock runs out."""
        while live.streams:
            live.stirred.clear()
            # The store logs its own failure, and the next look tries again.
            with suppress(TableError):
                await self.settle(live)
            await asyncio.sleep(REST_SECONDS)
            clocks = (self._fixtures.due_in(each.table) for each in live.tables.values())
            with suppress(TimeoutError):
                await asyncio.wait_for(live.stirred.wait(), min([LOOK_SECONDS, *clocks]))

    async def _settle(self, live: LiveTournament) -> None:
        live.settles_begun += 1
        await self._cache.catch_up(live)
        while True:
            known = live.tournament
            await self._tend_tables(live)
            ended = {id: _result(each.table) for id, each in live.tables.items() if each.table.over}
            if ended:
                await self._cache.save(live, Change("results", ended))
            # Again, or a seat that another process has just changed could be left changed back.
            if live.tables:
                await self._cache.catch_up(live)
            if live.tournament is known:
                break
        live.settles_done = live.settles_begun
        live.show()

    async def _tend_tables(self, live: LiveTournament) -> None:
        tournament = live.tournament
        pairings = tournament.in_play.pairings if tournament.in_play else ()
        playing = {each.table: (n, each) for n, each in enumerate(pairings, 1) if not each.result}
        for table_id in live.tables.keys() - playing.keys():
            live.tables.pop(table_id).streams.discard(live.stirred)

        async def open_table(table_id: str) -> None:
            table = await self._fixtures.open(_setup(tournament, *playing[table_id]))
            table.streams.add(live.stirred)
            live.tables[table_id] = table

        for table_id, table in list(live.tables.items()):
            if self._clock() - table.table.changed_at > LIFETIME:
                # Its players have left it for a week, so it is forgotten and made again.
                with suppress(TableError):
                    await self._fixtures.move_on(table, fresh=True)
                del live.tables[table_id]
        await _together(open_table(each) for each in playing if each not in live.tables)
        if playing and not self._store.only_writer:
            stored = await self._store.tournaments.table_versions(list(playing))
            for table_id, version in stored.items():
                live.tables[table_id].behind |= version > live.tables[table_id].table.version
        await _together(
            self._tend(tournament, pairing, live.tables[table_id])
            for table_id, (_, pairing) in playing.items()
            if self._needs_tending(tournament, pairing, live.tables[table_id])
        )

    def _needs_tending(self, tournament: Tournament, pairing: Pairing, live: LiveTable) -> bool:
        table = live.table
        owed = not table.people_to_act or self._fixtures.due_in(table) <= 0
        differs = any(
            (seat.holder, seat.name, seat.played_out) != _occupant(tournament, player)
            for seat, player in zip(table.seats, pairing.players, strict=True)
            if player is not None
        )
        return live.behind or owed or differs

    async def _tend(self, tournament: Tournament, pairing: Pairing, live: LiveTable) -> None:
        await self._fixtures.move_on(live, fresh=False)
        if tournament.rounds[-1].called:
            await self._fixtures.play_out(live)
        for number, player in enumerate(pairing.players):
            if player is None:
                continue
            seat = live.table.seats[number]
            holder, name, played_out = _occupant(tournament, player)
            if (seat.holder, seat.name) != (holder, name):
                await self._fixtures.reseat(live, number, holder, name)
            if played_out and not seat.played_out:
                await self._fixtures.play_out(live, number)


async def _together(steps: Iterable[Awaitable[None]]) -> None:
    """At once, so that they share a commit. None is left running when one fails."""
    for outcome in await asyncio.gather(*steps, return_exceptions=True):
        if outcome:
            raise outcome


def _occupant(tournament: Tournament, number: int) -> tuple[str, str | None, bool]:
    """The holder and name that a player's seat should have, and whether a CPU plays it out."""
    name, holder, removed, *_ = tournament.players[number]
    return holder, None if removed else name, removed or tournament.rounds[-1].called


def _setup(tournament: Tournament, number: int, pairing: Pairing) -> Setup:
    def seat(player: int | None) -> Seat:
        if player is None:
            return Seat(tournament.game.stand_in)
        holder, name, _ = _occupant(tournament, player)
        return Seat("you", holder, name, invited=True)

    charter = tournament.charter
    fixture = Fixture(
        id=charter.id, round=len(tournament.rounds), number=number, clock=charter.settings["clock"]
    )
    seats = [seat(player)._asdict() for player in pairing.players]
    series = {"wins": [0] * len(seats), "draws": 0}
    options = tournament.rounds[-1].options
    return Setup(pairing.table, charter.game, options, seats, series, 0, tournament=fixture)


def _result(table: Table) -> dict[str, object]:
    seen = table.game.view(table.state, None)
    resigned = [n for n, seat in enumerate(table.seats) if seat.resigned]
    return Result(
        table.winner,
        seen["scores"],
        seen["record"],
        table.by_cpu,
        resigned,
        table.absent,
        gone(table),
    )._asdict()

"""Tables that a tournament sets up and looks after, where others are made by their players."""

import json
from collections.abc import Awaitable, Callable

from yomiai.tables.cache import TableCache
from yomiai.tables.dealer import Dealer
from yomiai.tables.errors import TableError
from yomiai.tables.live import LiveTable
from yomiai.tables.log import Entry, Fixture, Setup
from yomiai.tables.table import Table


class Fixtures:
    """Each method can be repeated, since a tournament asks again after a crash."""

    def __init__(self, cache: TableCache, dealer: Dealer, clock: Callable[[], float]) -> None:
        self._cache = cache
        self._dealer = dealer
        self._clock = clock
        self.round_ended: Callable[[Fixture], Awaitable[bool]] | None = None
        """Set by whatever runs the tournaments."""

    async def admit_watcher(self, table: Table) -> None:
        """The tables of a round start alike, so one's plays would help at another."""
        fixture = table.setup.tournament
        if fixture and not (self.round_ended and await self.round_ended(fixture)):
            raise TableError("round_in_play")

    async def open(self, setup: Setup) -> LiveTable:
        """The table with this id, made if it is new. Its options are already settled."""
        return await self._cache.create(setup._replace(at=self._clock()))

    async def move_on(self, live: LiveTable, *, fresh: bool) -> None:
        """Catch up with the store, and make the moves that are owed."""
        await self._cache.get(live.table.setup.id, fresh=fresh)
        await self._dealer.settle(live)

    def due_in(self, table: Table) -> float:
        return self._dealer.due_in(table)

    async def reseat(self, live: LiveTable, seat: int, holder: str, name: str | None) -> None:
        """Give a seat to another token, or its owner another name."""

        def decide(table: Table) -> Entry | None:
            if (table.seats[seat].holder, table.seats[seat].name) == (holder, name):
                return None
            fields = json.dumps({"holder": holder, "name": name})
            return table.entry("reseat", self._clock(), seat, fields)

        await self._dealer.change(live, decide)

    async def bring_back(self, live: LiveTable, seat: int) -> None:
        await self._dealer.change(
            live, lambda t: t.entry("back", self._clock(), seat) if t.seats[seat].away else None
        )

    async def play_out(self, live: LiveTable, seat: int | None = None) -> None:
        """Have a CPU make all the rest of one seat's moves, or of every seat's."""

        def decide(table: Table) -> Entry | None:
            seats = table.seats if seat is None else [table.seats[seat]]
            if table.over or all(each.played_out for each in seats):
                return None
            return table.entry("play_out", self._clock(), seat)

        await self._dealer.change(live, decide)

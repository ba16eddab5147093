"""Who has gone, and who is back.

Only a request shows that someone is there, and not one that calls itself idle. An open stream does
not, because a sleeping phone's connection can linger for a quarter of an hour. When a seat was last
seen is kept beside the log, so it does not change the version.
"""

from collections.abc import Callable, Sequence

from yomiai.tables.core import decisions
from yomiai.tables.core.log import Entry
from yomiai.tables.core.table import Table
from yomiai.tables.live.dealer import Dealer
from yomiai.tables.live.table import LiveTable
from yomiai.tables.live.uptime import Uptime
from yomiai.tables.store.store import Store

AWAY_SECONDS = 120
HOST_AWAY_SECONDS = 180
"""Longer, since a host leaves the lobby to send the link."""
OUT_SECONDS = 60
"""A host who has been silent for this long when their one guest joins is taken to have left."""
FRESH_SECONDS = 5
"""A request this soon after the wait began says too little to be worth a write."""


class Presence:
    def __init__(
        self, store: Store, dealer: Dealer, uptime: Uptime, clock: Callable[[], float]
    ) -> None:
        self._store = store
        self._dealer = dealer
        self._clock = clock
        self._uptime = uptime

    async def mark_present(self, live: LiveTable, holder: str | None) -> None:
        """Note that the holder is here, and give back any of their seats that are away."""
        table, now = live.state, self._clock()
        if not table.online:
            return
        for seat in table.held_by(holder):
            if table.seats[seat].away or table.seats[seat].expected:
                await self._dealer.change(live, decisions.come_back, holder)
            if table.seats[seat].out:
                await self._dealer.change(live, decisions.step_out, holder or "", False)
            awaited = seat in table.people_to_act and now - table.waiting_since > FRESH_SECONDS
            if awaited or table.open_seats:
                live.seen[seat] = now
                self._store.note_seen(table.setup.id, seat, now)

    async def mark_absent(self, live: LiveTable, present: str | None) -> None:
        """Mark as away whoever has kept the table waiting for too long without a request."""
        table = live.state
        for seat in self._overdue(table):
            if table.seats[seat].holder == present or not self._long_ago(
                table, live.seen.get(seat)
            ):
                continue
            if self._long_ago(table, await self._store.last_seen(table.setup.id, seat)):
                await self._dealer.change(live, self._away, seat)

    async def mark_host_out(self, live: LiveTable, guest: str) -> None:
        """As a game of two begins, in case the host's page closed without a word."""
        table = live.state
        for number, seat in enumerate(table.seats):
            if table.of_two and seat.holder and seat.holder != guest:
                stored = await self._store.last_seen(table.setup.id, number)
                seen = max(stored, live.seen.get(number, 0), table.setup.at)
                if self._clock() - seen >= OUT_SECONDS:
                    await self._dealer.change(live, decisions.step_out, seat.holder, True)

    def _overdue(self, table: Table) -> list[int]:
        began = table.setup.at if table.open_seats else table.waiting_since
        if not table.online or table.clock:
            return []
        if not self._long_ago(table, max(began, self._uptime.since)):
            return []
        return [seat for seat in _awaited(table) if not table.seats[seat].away]

    def _long_ago(self, table: Table, moment: float | None) -> bool:
        patience = HOST_AWAY_SECONDS if table.open_seats else AWAY_SECONDS
        return moment is None or self._clock() - moment >= patience

    def _away(self, table: Table, at: float, seat: int) -> Entry | None:
        return table.entry("away", at, seat) if seat in self._overdue(table) else None


def _awaited(table: Table) -> Sequence[int]:
    """In a lobby, the guests wait for the host."""
    if not table.open_seats:
        return table.people_to_act
    guests = any(seat.holder and not seat.host for seat in table.seats)
    return [n for n, seat in enumerate(table.seats) if seat.host and guests]

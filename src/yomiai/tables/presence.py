"""Who has gone, and who is back.

Only a request shows that someone is there. An open stream does not, because a sleeping phone's
connection can linger for a quarter of an hour. When a seat was last seen is kept beside the log, so
it does not change the version.
"""

from collections.abc import Callable
from functools import partial

from yomiai.tables.dealer import Dealer
from yomiai.tables.live import LiveTable
from yomiai.tables.log import Entry
from yomiai.tables.store import Store
from yomiai.tables.table import Table

AWAY_SECONDS = 120
FRESH_SECONDS = 5
"""A request this soon after the wait began says too little to be worth a write."""


class Presence:
    def __init__(self, store: Store, dealer: Dealer, clock: Callable[[], float]) -> None:
        self._store = store
        self._dealer = dealer
        self._clock = clock

    async def mark_present(self, live: LiveTable, holder: str | None) -> None:
        """Note that the holder is here, and give back any of their seats that are away."""
        table, now = live.table, self._clock()
        if not table.online:
            return
        for seat in table.held_by(holder):
            if table.seats[seat].away:
                await self._dealer.change(live, partial(self._back, seat))
            elif now - table.waiting_since > FRESH_SECONDS and seat in table.people_to_act:
                self._store.note_seen(table.setup.id, seat, now)

    async def mark_absent(self, live: LiveTable, present: str | None) -> None:
        """Mark as away whoever has kept the table waiting for two minutes without a request."""
        table, now = live.table, self._clock()
        if not table.online or now - table.waiting_since < AWAY_SECONDS:
            return
        for seat in table.people_to_act:
            if table.seats[seat].away or table.seats[seat].holder == present:
                continue
            if now - await self._store.last_seen(table.setup.id, seat) >= AWAY_SECONDS:
                await self._dealer.change(live, partial(self._away, seat))

    def _back(self, seat: int, table: Table) -> Entry | None:
        return table.entry("back", self._clock(), seat) if table.seats[seat].away else None

    def _away(self, seat: int, table: Table) -> Entry | None:
        now = self._clock()
        silent = seat in table.people_to_act and now - table.waiting_since >= AWAY_SECONDS
        return table.entry("away", now, seat) if silent and not table.seats[seat].away else None

"""The tables that this process holds in memory, one `LiveTable` each."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import Any
from weakref import WeakValueDictionary

from cachetools import LRUCache

from yomiai.games.contract import Game
from yomiai.tables.errors import TableError
from yomiai.tables.live import LiveTable
from yomiai.tables.log import FORMAT, LIFETIME, Entry, Setup
from yomiai.tables.store import Store
from yomiai.tables.table import Table
from yomiai.tables.tokens import is_table_id

CACHED_TABLES = 1000
"""Besides those with a stream open, which are always kept."""


class TableCache:
    """A cache of the store. It may be behind: a write then loses its race, and is tried again."""

    def __init__(
        self, store: Store, games: Mapping[str, Game[Any]], clock: Callable[[], float]
    ) -> None:
        self._store = store
        self._games = games
        self._clock = clock
        self._in_use: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._recent: LRUCache[str, LiveTable] = LRUCache(CACHED_TABLES)

    async def get(self, table_id: str, *, fresh: bool = True) -> LiveTable:
        """With `fresh`, a cached table catches up with what other servers may have stored."""
        live = self._in_use.get(table_id)
        fresh = fresh and not self._store.only_writer
        if live is None:
            live = await self._load(table_id)
        elif fresh or live.behind or self._expired(live):
            await self.catch_up(live)
        if self._expired(live):
            self._in_use.pop(table_id, None)
            self._recent.pop(table_id, None)
            raise TableError("unknown_table")
        self._recent[table_id] = live
        return live

    async def create(self, setup: Setup) -> LiveTable:
        """A new table, or the one that an earlier copy of the same request made."""
        if not await self._store.create(setup, unless_since=self._clock() - LIFETIME):
            return await self.get(setup.id)
        self._recent[setup.id] = live = self._open(self._blank(setup))
        return live

    async def save(self, live: LiveTable, table: Table, entries: Sequence[Entry]) -> bool:
        """Save, then tell. False if another writer got there first."""
        try:
            saved = await self._store.append(table.setup.id, entries)
        except TableError:
            # A database that fell silent during the commit may have made it after all.
            live.behind = True
            raise
        if saved:
            live.advance(table)
        else:
            await self.catch_up(live)
        return saved

    async def catch_up(self, live: LiveTable) -> None:
        table = live.table
        was_behind, live.behind = live.behind, False
        try:
            entries = await self._store.entries(table.setup.id, after=table.version)
        except TableError:
            live.behind |= was_behind
            raise
        live.advance(reduce(Table.after, entries, table))

    def changed_elsewhere(self, table_id: str | None) -> None:
        """Another process changed this table or, for None, any of them."""
        for live in (
            list(self._in_use.values()) if table_id is None else [self._in_use.get(table_id)]
        ):
            if live:
                live.behind = True
                live.wake_streams()

    async def _load(self, table_id: str) -> LiveTable:
        stored = await self._store.table(table_id) if is_table_id(table_id) else None
        if stored is None:
            raise TableError("unknown_table")
        setup, entries = stored
        live = self._open(reduce(Table.after, entries, self._blank(setup)))
        # Word of a change during the read found nothing here to mark.
        live.behind = self._store.shared
        return live

    def _open(self, table: Table) -> LiveTable:
        live = self._in_use.setdefault(table.setup.id, LiveTable(table))
        live.advance(table)
        return live

    def _blank(self, setup: Setup) -> Table:
        if setup.format > FORMAT or setup.game not in self._games:
            raise TableError("newer_format")
        return Table.of(setup, self._games[setup.game])

    def _expired(self, live: LiveTable) -> bool:
        return self._clock() - live.table.changed_at > LIFETIME

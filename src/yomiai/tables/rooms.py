"""Tables in memory: one room each, where changes take turns and streams wait."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import Any
from weakref import WeakValueDictionary

from cachetools import LRUCache

from yomiai.games.contract import Game, Job
from yomiai.tables.errors import TableError
from yomiai.tables.log import FORMAT, LIFETIME, Entry, Setup
from yomiai.tables.store import Store
from yomiai.tables.table import Table
from yomiai.tables.tokens import is_table_id

CACHED_TABLES = 1000
"""Besides those with a stream open, which are always kept."""


class Room:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.lock = asyncio.Lock()
        self.watchers: set[asyncio.Event] = set()
        self.behind = False
        """Whether another process may have changed this table."""
        self.job: Job | None = None
        """What a CPU here last had to wait for."""
        self.thinking: asyncio.Task[None] | None = None

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    def advance(self, table: Table) -> None:
        if table.version > self.table.version:
            self.table = table
            self.wake()


class Rooms:
    """A cache of the store. It may be behind: a write then loses its race, and is tried again."""

    def __init__(
        self, store: Store, games: Mapping[str, Game[Any]], clock: Callable[[], float]
    ) -> None:
        self._store = store
        self._games = games
        self._clock = clock
        self._in_use: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: LRUCache[str, Room] = LRUCache(CACHED_TABLES)

    async def get(self, table_id: str, *, fresh: bool = True) -> Room:
        """A table's room. Without `fresh`, a cached one is taken as it is."""
        room = self._in_use.get(table_id)
        if room is None:
            room = await self._load(table_id)
        elif fresh or room.behind or self._expired(room):
            await self.catch_up(room)
        if self._expired(room):
            self._in_use.pop(table_id, None)
            self._recent.pop(table_id, None)
            raise TableError("unknown_table")
        self._recent[table_id] = room
        return room

    async def create(self, setup: Setup) -> Room:
        """A new table's room, or the one that an earlier copy of the same request made."""
        if not await self._store.create(setup, unless_since=self._clock() - LIFETIME):
            return await self.get(setup.id)
        self._recent[setup.id] = room = self._open(self._blank(setup))
        return room

    async def save(self, room: Room, table: Table, entries: Sequence[Entry]) -> bool:
        """Save, then tell. False if another writer got there first."""
        if not await self._store.append(table.setup.id, entries):
            await self.catch_up(room)
            return False
        room.advance(table)
        return True

    async def catch_up(self, room: Room) -> None:
        table = room.table
        was_behind, room.behind = room.behind, False
        try:
            entries = await self._store.entries(table.setup.id, after=table.version)
        except TableError:
            room.behind |= was_behind
            raise
        room.advance(reduce(Table.after, entries, table))

    def changed_elsewhere(self, table_id: str | None) -> None:
        """Another process changed this table or, for None, any of them."""
        for room in (
            list(self._in_use.values()) if table_id is None else [self._in_use.get(table_id)]
        ):
            if room:
                room.behind = True
                room.wake()

    async def _load(self, table_id: str) -> Room:
        stored = await self._store.table(table_id) if is_table_id(table_id) else None
        if stored is None:
            raise TableError("unknown_table")
        setup, entries = stored
        room = self._open(reduce(Table.after, entries, self._blank(setup)))
        # Word of a change during the read found no room to mark.
        room.behind = self._store.shared
        return room

    def _open(self, table: Table) -> Room:
        room = self._in_use.setdefault(table.setup.id, Room(table))
        room.advance(table)
        return room

    def _blank(self, setup: Setup) -> Table:
        if setup.format > FORMAT or setup.game not in self._games:
            raise TableError("newer_format")
        return Table.of(setup, self._games[setup.game])

    def _expired(self, room: Room) -> bool:
        return self._clock() - room.table.changed_at > LIFETIME

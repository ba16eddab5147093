"""The logs that this process holds in memory, each as its latest state and who is waiting on it."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import reduce
from typing import Any, Generic, Protocol, Self, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from yomiai.games.refusal import Refusal
from yomiai.tables.core.errors import TableError
from yomiai.tables.core.tokens import is_table_id
from yomiai.tables.store.logs import LogStore

CACHED_ENTRIES = 40_000
"""In all, besides the logs that a request or a stream is using. An entry takes about 1 KB."""
SETUP_ENTRIES = 10
"""What a log counts for before its first entry."""
LOCK_SECONDS = 12


class State(Protocol):
    """A table or a tournament, as its log leaves it."""

    @property
    def setup(self) -> Any: ...
    @property
    def version(self) -> int: ...
    @property
    def changed_at(self) -> float: ...
    @property
    def size(self) -> int: ...
    def after(self, entry: Any) -> Self: ...


S = TypeVar("S", bound=State)
T = TypeVar("T")


class Live(Generic[S]):
    def __init__(self, state: S) -> None:
        self.state = state
        self.behind = False
        """Whether the store is known to have, or may well have, entries that `state` lacks."""
        self.watchers: set[asyncio.Event] = set()
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def locked(self) -> AsyncIterator[None]:
        """Changes take turns. Behind a silent database, a long line of them is refused together."""
        try:
            async with asyncio.timeout(LOCK_SECONDS):
                await self._lock.acquire()
        except TimeoutError:
            raise TableError("store_unavailable") from None
        try:
            yield
        finally:
            self._lock.release()

    def advance(self, state: S) -> None:
        if state.version > self.state.version:
            self.state = state
            self.wake()

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    async def watch(
        self, wake: asyncio.Event, look: Callable[[], Awaitable[tuple[T, float | None]]]
    ) -> AsyncGenerator[T, None]:
        """What `look` finds: now, whenever `wake` is set, and after the seconds that it gives."""
        self.watchers.add(wake)
        try:
            while True:
                wake.clear()
                found, seconds = await look()
                yield found
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await wake.wait()
        finally:
            self.watchers.discard(wake)


L = TypeVar("L", bound=Live[Any])


class LogCache(Generic[L]):
    """It may be behind the store: a write then loses its race, and is tried again."""

    def __init__(
        self,
        store: LogStore[Any, Any],
        blank: Callable[[Any], L],
        unknown: Callable[[], Refusal],
        clock: Callable[[], float],
    ) -> None:
        """`blank` opens a set-up with no entries. `unknown` refuses a missing or expired id."""
        self._store = store
        self._blank = blank
        self._unknown = unknown
        self._clock = clock
        self._in_use: WeakValueDictionary[str, L] = WeakValueDictionary()
        self._recent: LRUCache[str, L] = LRUCache(
            CACHED_ENTRIES, lambda live: min(SETUP_ENTRIES + live.state.size, CACHED_ENTRIES)
        )
        self._checking: asyncio.Task[None] | None = None
        store.listen(self._changed_elsewhere)

    async def get(self, log_id: str, *, fresh: bool = True) -> L:
        live = await self.find(log_id, fresh=fresh)
        if live is None:
            raise self._unknown()
        return live

    async def find(self, log_id: str, *, fresh: bool = True) -> L | None:
        """With `fresh`, a cached log catches up with what other servers may have stored."""
        live = self._in_use.get(log_id)
        if live is None:
            setup = await self._store.setup(id=log_id) if is_table_id(log_id) else None
            if setup is None:
                return None
            loaded = self._blank(setup)
            await self.catch_up(loaded)
            # Only a log that is in use hears of changes, so one during that read went unheard.
            live, fresh = self._in_use.setdefault(log_id, loaded), True
        if fresh or live.behind or self.expired(live):
            await self.catch_up(live)
        if self.expired(live):
            self._in_use.pop(log_id, None)
            self._recent.pop(log_id, None)
            return None
        self._recent[log_id] = live
        return live

    async def create(self, setup: Any) -> L | None:
        """The new log, or the one that has its id. None if something else in it is taken."""
        if not await self._store.create(setup, unless_since=self._clock() - setup.lifetime):
            return await self.find(setup.id)
        held = self._in_use.get(setup.id)
        live = held if held and held.state.setup.at == setup.at else self._blank(setup)
        self._in_use[setup.id] = self._recent[setup.id] = live
        return live

    async def save(self, live: L, state: State, entries: Sequence[Any]) -> bool:
        """Save, then tell. False if another writer got there first."""
        try:
            saved = await self._store.append(state.setup.id, entries)
        except TableError:
            # A database that fell silent during the commit may have made it after all.
            live.behind = True
            raise
        if saved:
            live.advance(state)
            self._recent[state.setup.id] = live
        else:
            await self.catch_up(live)
        return saved

    async def catch_up(self, live: L) -> None:
        state = live.state
        # Cleared first, so that word of a change during the read is not lost.
        was_behind, live.behind = live.behind, False
        try:
            entries = await self._store.entries(state.setup.id, after=state.version)
        except TableError:
            live.behind |= was_behind
            raise
        live.advance(reduce(lambda state, entry: state.after(entry), entries, state))

    async def check(self, lives: Sequence[L]) -> None:
        """Mark those that are behind, with one query for them all."""
        ids = [live.state.setup.id for live in lives]
        stored = await self._store.versions(ids) if ids else {}
        for live in lives:
            live.behind |= stored.get(live.state.setup.id, 0) > live.state.version

    def _changed_elsewhere(self, log_id: str | None) -> None:
        if log_id is None:
            if self._checking is None or self._checking.done():
                self._checking = asyncio.create_task(self._check_watched())
        elif live := self._in_use.get(log_id):
            live.behind = True
            live.wake()

    async def _check_watched(self) -> None:
        """Only watchers need telling, since a request reads the store or races for its write."""
        watched = [live for live in self._in_use.values() if live.watchers]
        # The store logs its own failure, and each watcher looks again at its heartbeat.
        with suppress(TableError):
            await self.check(watched)
        for live in watched:
            if live.behind:
                live.wake()

    def expired(self, live: L) -> bool:
        return bool(self._clock() - live.state.changed_at > live.state.setup.lifetime)

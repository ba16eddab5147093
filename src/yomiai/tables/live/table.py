"""A table in this process's memory."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any, Literal

from yomiai.games.contract import Game, Job
from yomiai.tables.core.errors import TableError
from yomiai.tables.core.log import Setup
from yomiai.tables.core.table import Table
from yomiai.tables.live.cache import Live, LogCache
from yomiai.tables.store.store import Store


class LiveTable(Live[Table]):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.address = ""
        """Of the latest request. A CPU's jobs are run on its behalf."""
        self.job: Job | None = None
        """What a CPU here last had to wait for."""
        self.thinking: asyncio.Task[None] | None = None
        """Waits for that job, and then moves."""
        self.stalled: Literal["busy", "failed"] | None = None
        """Why that job is not getting done."""
        self.playing_on: asyncio.Task[None] | None = None
        """Makes a run of CPU moves that is too long for a request to wait for."""
        self.seen: dict[int, float] = {}
        """When each seat last made a request here, in case the store lost its note of that."""


def table_cache(
    store: Store, games: Mapping[str, Game[Any]], clock: Callable[[], float]
) -> LogCache[LiveTable]:
    def blank(setup: Setup) -> LiveTable:
        return LiveTable(Table.of(setup, games))

    return LogCache(store.tables, blank, lambda: TableError("unknown_table"), clock)

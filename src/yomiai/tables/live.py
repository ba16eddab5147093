"""A table in this process's memory: its latest state, and who is waiting on it."""

import asyncio
from typing import Literal

from yomiai.games.contract import Job
from yomiai.tables.table import Table
from yomiai.tables.waiting import Turns

LOCK_SECONDS = 6


class LiveTable:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.streams: set[asyncio.Event] = set()
        """One event for each open stream, set when there is news."""
        self.behind = False
        """Whether the store may have entries that `table` lacks."""
        self.address = ""
        """Of the latest request. A CPU's jobs are run on its behalf."""
        self.job: Job | None = None
        """What a CPU here last had to wait for."""
        self.thinking: asyncio.Task[None] | None = None
        self.stalled: Literal["busy", "failed"] | None = None
        """Why that job is not getting done."""
        self.encoded: dict[object, bytes] = {}
        """Views of `table` as JSON, since an answer and a stream often send the same one."""
        self.seen: dict[int, float] = {}
        """When each seat last made a request here, in case the store lost its note of that."""
        self.turns = Turns(LOCK_SECONDS)

    def wake_streams(self) -> None:
        for stream in self.streams:
            stream.set()

    def advance(self, table: Table) -> None:
        if table.version > self.table.version:
            self.table = table
            self.encoded.clear()
            self.wake_streams()

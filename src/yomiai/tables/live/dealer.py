"""The one way that a table changes: decide, add what is then owed, save it all together."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import TypeVarTuple

from yomiai.games.contract import Job, Later
from yomiai.games.errors import GameError
from yomiai.games.refusal import Refusal
from yomiai.tables.core.errors import TableError
from yomiai.tables.core.log import Entry
from yomiai.tables.core.owed import owed
from yomiai.tables.core.table import Table
from yomiai.tables.live.cache import LogCache
from yomiai.tables.live.table import LiveTable
from yomiai.tables.live.uptime import Uptime
from yomiai.workers.jobs import Done, Jobs
from yomiai.workers.queue import Asker, Priority

Facts = TypeVarTuple("Facts")

LIGHT_JOB_SECONDS = 0.15
"""How long an answer waits for a CPU's light job, so that it seldom says `thinking`."""
MOST_AT_ONCE = 100
"""Entries in one commit. The rest of a longer run is played with no request waiting for it."""


class Dealer:
    def __init__(
        self,
        cache: LogCache[LiveTable],
        jobs: Jobs,
        uptime: Uptime,
        rng: Random,
        clock: Callable[[], float],
    ) -> None:
        self._cache = cache
        self._jobs = jobs
        self.uptime = uptime
        self._rng = rng
        self._clock = clock
        self._long_runs = asyncio.Lock()
        self.ended: asyncio.Queue[str] = asyncio.Queue()
        """A tournament's id, each time that one of its games ends."""

    async def change(
        self,
        live: LiveTable,
        decide: Callable[[Table, float, *Facts], Entry | None],
        *facts: *Facts,
    ) -> None:
        """Append the entry that one of `decisions` gives, with the moves that are owed after it."""
        async with live.locked():
            await self._move_on(live)
            checked = False
            while True:
                try:
                    entry = decide(live.state, self._clock(), *facts)
                    table = live.state.after(entry) if entry else live.state
                except (TableError, GameError):
                    if checked:
                        raise
                    entry = None
                if entry and await self._commit(live, table, [entry]):
                    break
                if checked and not entry:
                    break
                # A refusal or a lost race may come of a cached table that has fallen behind.
                await self._cache.catch_up(live)
                await self._move_on(live)
                checked = True
        if live.thinking and live.job and not live.job.heavy:
            await asyncio.wait([live.thinking], timeout=LIGHT_JOB_SECONDS)

    async def move_on(self, live: LiveTable) -> None:
        """Append whatever is owed. It runs on every read, so a crash never freezes a table."""
        async with live.locked():
            await self._move_on(live)

    async def queue_first_job(self, table: Table, address: str) -> None:
        """Ask now, so that a full queue or a spent limit refuses before anything is stored."""
        move = None if table.cpu_to_act is None else owed(table, self._rng, self._clock())
        if isinstance(move, Later):
            await self._jobs.poll(move.job, Asker(address, Priority.GAME))

    async def _move_on(self, live: LiveTable) -> None:
        while not live.playing_on and not await self._commit(live, live.state, []):
            pass

    async def _commit(self, live: LiveTable, table: Table, entries: list[Entry]) -> bool:
        while not _cut_short(table, entries) and (entry := await self._owed(live, table)):
            entries.append(entry)
            table = table.after(entry)
            # A run of CPU moves must not hold up other tables.
            await asyncio.sleep(0)
        if entries and not await self._cache.save(live, table, entries):
            return False
        if entries and table.over and table.setup.tournament:
            self.ended.put_nowait(table.setup.tournament["id"])
        if _cut_short(table, entries) and not live.playing_on:
            live.playing_on = asyncio.create_task(self._play_on(live))
        return True

    async def _play_on(self, live: LiveTable) -> None:
        """One table at a time, so that a hundred of them slow a request no more than one."""
        try:
            # The store logs its own failure, and the next read goes on from there.
            with suppress(TableError):
                version = None
                while version != (version := live.state.version):
                    async with self._long_runs, live.locked():
                        await self._commit(live, live.state, [])
        finally:
            live.playing_on = None

    async def _owed(self, live: LiveTable, table: Table) -> Entry | None:
        move = owed(table, self._rng, self._clock(), self.uptime.since)
        return await self._if_ready(live, move) if isinstance(move, Later) else move

    async def _if_ready(self, live: LiveTable, move: Later[Entry]) -> Entry | None:
        live.job = move.job
        if move.job.heavy:
            self._jobs.warm(live.state.game.warm_up)
        try:
            answer = await self._jobs.poll(move.job, Asker(live.address, Priority.GAME))
        except Refusal as refusal:
            # This must not undo a person's move. The view tells of it, and the next read retries.
            _stall(live, refusal.code)
            return None
        if isinstance(answer, Done):
            live.stalled = None
            return move.finish(answer.value)
        if live.stalled == "busy":
            live.stalled = None
        if live.thinking is None:
            live.thinking = asyncio.create_task(self._move_when_ready(live, move.job))
        return None

    async def _move_when_ready(self, live: LiveTable, job: Job) -> None:
        try:
            asker = Asker(live.address, Priority.GAME)
            await self._jobs.result(job, asker, lambda: bool(live.watchers))
        except Refusal as refusal:
            _stall(live, refusal.code)
            return
        finally:
            live.thinking = None
        # The store logs its own failure, and the next read makes the move.
        with suppress(TableError):
            await self.move_on(live)


def _cut_short(table: Table, entries: list[Entry]) -> bool:
    """Only before a CPU's move, so that a view says whom it waits for."""
    return len(entries) >= MOST_AT_ONCE and table.cpu_to_act is not None


def _stall(live: LiveTable, code: str) -> None:
    """A failure stands until the job succeeds, so that endless retries never pass for a queue."""
    before = live.stalled
    live.stalled = "failed" if code == "solver_failed" or before == "failed" else "busy"
    if live.stalled != before:
        live.wake()

"""The one way that a table changes: decide, add what is then owed, save it all together."""

import asyncio
import math
import secrets
from collections.abc import Callable
from contextlib import suppress
from random import Random

from yomiai.games.contract import Job, Later
from yomiai.games.errors import GameError
from yomiai.tables.cache import TableCache
from yomiai.tables.errors import OverLimit, TableError
from yomiai.tables.jobs import Asker, Done, Jobs, Priority
from yomiai.tables.live import LiveTable
from yomiai.tables.log import Entry
from yomiai.tables.table import Table
from yomiai.tables.uptime import Uptime

LIGHT_JOB_SECONDS = 0.15
"""How long an answer waits for a CPU's light job, so that it seldom says `thinking`."""
LATE_SECONDS = 1
"""A move sent as the clock ran out has this long to arrive."""

Decision = Callable[[Table], Entry | None]


class Dealer:
    def __init__(
        self, cache: TableCache, jobs: Jobs, uptime: Uptime, rng: Random, clock: Callable[[], float]
    ) -> None:
        self._cache = cache
        self._jobs = jobs
        self._uptime = uptime
        self._rng = rng
        self._clock = clock

    async def change(self, live: LiveTable, decide: Decision) -> None:
        """Append the entry that `decide` gives, if any, with the moves that are owed after it."""
        async with live.turns:
            await self._settle(live)
            checked = False
            while True:
                try:
                    entry = decide(live.table)
                    table = live.table.after(entry) if entry else live.table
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
                await self._settle(live)
                checked = True
        if live.thinking and live.job and not live.job.heavy:
            await asyncio.wait([live.thinking], timeout=LIGHT_JOB_SECONDS)

    async def settle(self, live: LiveTable) -> None:
        """Append whatever is owed. It runs on every read, so a crash never freezes a table."""
        async with live.turns:
            await self._settle(live)

    def due_in(self, table: Table) -> float:
        """Seconds until a clock makes a move owed."""
        deadline = table.deadline
        return math.inf if deadline is None else deadline + LATE_SECONDS - self._clock()

    def cpu_move(self, table: Table, seat: int) -> str | Later[str]:
        player = table.cpu_at(seat)
        assert player is not None
        return table.game.choose(player, table.game.cpu_view(table.state, seat), self._rng)

    async def _settle(self, live: LiveTable) -> None:
        while not await self._commit(live, live.table, []):
            pass

    async def _commit(self, live: LiveTable, table: Table, entries: list[Entry]) -> bool:
        while entry := await self._owed(live, table):
            entries.append(entry)
            table = table.after(entry)
            # A long run of CPU moves must not hold up other tables.
            await asyncio.sleep(0)
        return not entries or await self._cache.save(live, table, entries)

    async def _owed(self, live: LiveTable, table: Table) -> Entry | None:
        if table.open_seats or table.conceded:
            return None
        if chance := table.game.chance(table.state, self._rng):
            return table.entry("move", self._clock(), None, chance)
        seat = table.cpu_to_act
        if seat is None:
            if table.deadline and table.waiting_since < self._uptime.since:
                return table.entry("resume", self._clock())
            return table.entry("time_up", self._clock()) if self.due_in(table) <= 0 else None
        move = self.cpu_move(table, seat)
        action = await self._if_ready(live, move) if isinstance(move, Later) else move
        if action is None:
            return None
        return table.entry("move", self._clock(), seat, action, secrets.token_hex(16))

    async def _if_ready(self, live: LiveTable, move: Later[str]) -> str | None:
        live.job = move.job
        if move.job.heavy:
            self._jobs.warm(live.table.game.warm_up)
        try:
            answer = await self._jobs.poll(move.job, Asker(live.address, Priority.GAME))
        except (TableError, OverLimit) as refusal:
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
            await self._jobs.result(
                job, Asker(live.address, Priority.GAME), lambda: bool(live.streams)
            )
        except (TableError, OverLimit) as refusal:
            _stall(live, refusal.code)
            return
        finally:
            live.thinking = None
        # The store logs its own failure, and the next read makes the move.
        with suppress(TableError):
            await self.settle(live)


def _stall(live: LiveTable, code: str) -> None:
    """A failure stands until the job succeeds, so that endless retries never pass for a queue."""
    before = live.stalled
    live.stalled = "failed" if code == "solver_failed" or before == "failed" else "busy"
    if live.stalled != before:
        live.wake_streams()

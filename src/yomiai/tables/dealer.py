"""The one way that a table changes: decide, add what is then owed, save it all together."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from random import Random

from yomiai.games.contract import Job, Later
from yomiai.games.errors import GameError
from yomiai.tables.errors import TableError
from yomiai.tables.jobs import Done, Jobs
from yomiai.tables.log import Entry
from yomiai.tables.rooms import Room, Rooms
from yomiai.tables.table import Table

PATIENCE = 0.15
"""Seconds that an answer waits for a CPU's light job, so that it seldom says `thinking`."""

Decision = Callable[[Table], Entry | None]


class Dealer:
    def __init__(self, rooms: Rooms, jobs: Jobs, rng: Random, clock: Callable[[], float]) -> None:
        self._rooms = rooms
        self._jobs = jobs
        self._rng = rng
        self._clock = clock

    async def change(self, room: Room, decide: Decision) -> None:
        """Append the entry that `decide` gives, if any, with the moves that are owed after it."""
        async with room.lock:
            await self._settle(room)
            checked = False
            while True:
                try:
                    entry = decide(room.table)
                    table = room.table.after(entry) if entry else room.table
                except (TableError, GameError):
                    if checked:
                        raise
                    entry = None
                if entry and await self._commit(room, table, [entry]):
                    break
                if checked and not entry:
                    break
                # A refusal or a lost race may come of a cached table that has fallen behind.
                await self._rooms.catch_up(room)
                await self._settle(room)
                checked = True
        await self._be_patient(room)

    async def settle(self, room: Room) -> None:
        """Append whatever is owed. It runs on every read, so a crash never freezes a table."""
        async with room.lock:
            await self._settle(room)

    def cpu_move(self, table: Table, seat: int) -> str | Later[str]:
        player = table.seats[seat].cpu
        assert player is not None
        return table.game.choose(player, table.game.view(table.state, seat), self._rng)

    async def _settle(self, room: Room) -> None:
        while not await self._commit(room, room.table, []):
            pass

    async def _commit(self, room: Room, table: Table, entries: list[Entry]) -> bool:
        while entry := await self._owed(room, table):
            entries.append(entry)
            table = table.after(entry)
            # A long run of CPU moves must not hold up other tables.
            await asyncio.sleep(0)
        return not entries or await self._rooms.save(room, table, entries)

    async def _owed(self, room: Room, table: Table) -> Entry | None:
        if table.open_seats:
            return None
        if chance := table.game.chance(table.state, self._rng):
            return table.entry("move", self._clock(), None, chance)
        seat = table.cpu_to_act()
        if seat is None:
            return None
        move = self.cpu_move(table, seat)
        action = await self._if_ready(room, move) if isinstance(move, Later) else move
        if action is None:
            return None
        return table.entry("move", self._clock(), seat, action, secrets.token_hex(16))

    async def _if_ready(self, room: Room, move: Later[str]) -> str | None:
        room.job = move.job
        if move.job.heavy:
            self._jobs.warm(room.table.game.warm_up)
        # A busy or broken solver must not undo a person's move; the next read asks again.
        with suppress(TableError):
            answer = await self._jobs.poll(move.job)
            if isinstance(answer, Done):
                return move.finish(answer.value)
            if room.thinking is None:
                room.thinking = asyncio.create_task(self._think(room, move.job))
        return None

    async def _think(self, room: Room, job: Job) -> None:
        with suppress(TableError):
            try:
                await self._jobs.result(job)
            finally:
                room.thinking = None
            await self.settle(room)

    async def _be_patient(self, room: Room) -> None:
        if room.thinking and room.job and not room.job.heavy:
            await asyncio.wait([room.thinking], timeout=PATIENCE)

"""Solved deals for each game that wants them, so that its next table starts at once.

The deals that came with the runtime are played first. After them, one is solved between games.
"""

import json
from contextlib import suppress
from random import Random
from typing import Any

from yomiai.device.brought import Brought
from yomiai.device.errors import DeviceError
from yomiai.device.jobs import Jobs, Urgency
from yomiai.device.storage import Notes
from yomiai.games.contract import Game, Job, Json


class Stock:
    def __init__(self, notes: Notes, brought: Brought, jobs: Jobs, rng: Random) -> None:
        self._notes = notes
        self._brought = brought
        self._jobs = jobs
        self._rng = rng

    async def take(self, game: Game[Any]) -> Json:
        """The next table's options. With no new deal solved, those played longest ago."""
        stocked = await self._stocked(game)
        if stocked and await self._jobs.is_done(stocked[1]):
            await self._notes.save(f"stock:{game.name}", "")
            return stocked[0]
        played, unplayed = await self._shelves(game)
        if not (played or unplayed):
            return {}
        deal = self._rng.choice(unplayed) if unplayed else played.pop(0)
        await self._notes.save(f"played:{game.name}", json.dumps([*played, deal]))
        return deal

    async def fill(self, game: Game[Any]) -> None:
        """Start on a new deal, if one is needed and the solver is free."""
        if (await self._shelves(game))[1]:
            return
        if not (stocked := await self._stocked(game)):
            if not (stocked := game.prepare(self._rng)):
                return
            await self._notes.save(f"stock:{game.name}", json.dumps(stocked))
        # The job logs its own failure, and is tried again after the next game.
        with suppress(DeviceError):
            await self._jobs.poll(stocked[1], Urgency.IDLE, wait=False)

    async def _shelves(self, game: Game[Any]) -> tuple[list[Json], list[Json]]:
        """The brought deals that have been played, oldest first, and the others."""
        deals = self._brought.deals(game)
        played = json.loads(await self._notes.recall(f"played:{game.name}") or "[]")
        return [each for each in played if each in deals], [d for d in deals if d not in played]

    async def _stocked(self, game: Game[Any]) -> tuple[Json, Job] | None:
        if not (text := await self._notes.recall(f"stock:{game.name}")):
            return None
        options, (task, args, *flags) = json.loads(text)
        return options, Job(task, tuple(args), *flags)

"""One deal solved ahead for each game that wants it, so that its next table starts at once."""

import json
from contextlib import suppress
from random import Random
from typing import Any

from yomiai.device.errors import DeviceError
from yomiai.device.jobs import Jobs, Urgency
from yomiai.device.storage import Notes
from yomiai.games.contract import Game, Job, Json


class Stock:
    def __init__(self, notes: Notes, jobs: Jobs, rng: Random) -> None:
        self._notes = notes
        self._jobs = jobs
        self._rng = rng

    async def options(self, game: Game[Any]) -> Json:
        """The next table's. If their job is still running, that table takes it over."""
        stocked = await self._stocked(game)
        return stocked[0] if stocked else {}

    async def used(self, game: Game[Any]) -> None:
        await self._notes.save(_key(game), "")

    async def fill(self, game: Game[Any]) -> None:
        """Start on the next options, if they are unsolved and the solver is free."""
        if not (stocked := await self._stocked(game)):
            if not (stocked := game.prepare(self._rng)):
                return
            await self._notes.save(_key(game), json.dumps(stocked))
        # The job logs its own failure, and the table that needs it will try again.
        with suppress(DeviceError):
            await self._jobs.poll(stocked[1], Urgency.IDLE, wait=False)

    async def _stocked(self, game: Game[Any]) -> tuple[Json, Job] | None:
        if not (text := await self._notes.recall(_key(game))):
            return None
        options, (task, args, *flags) = json.loads(text)
        return options, Job(task, tuple(args), *flags)


def _key(game: Game[Any]) -> str:
    return f"stock:{game.name}"

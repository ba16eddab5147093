"""Options solved ahead in the background, so that a game that needs them starts at once."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from random import SystemRandom
from typing import Any

from yomiai.games.contract import Game, Json
from yomiai.tables.errors import TableError
from yomiai.tables.jobs import BACKGROUND, Jobs, key
from yomiai.tables.store import Store

RETRY_SECONDS = 60

logger = logging.getLogger(__name__)


class Stock:
    def __init__(self, store: Store, jobs: Jobs, size: int, clock: Callable[[], float]) -> None:
        self._store = store
        self._jobs = jobs
        self._size = size
        self._clock = clock
        self._taken = asyncio.Event()
        self._next: dict[str, Json] = {}
        self._lent: set[str] = set()

    async def take(self, game: Game[Any]) -> Json:
        """The least used options in stock. In a rush several tables share them, and none waits."""
        options = await self._store.take_stock(game.name)
        self._taken.set()
        if options is None and game.name in self._next:
            # Nothing is solved yet, so everyone waits for the same one.
            options = self._next[game.name]
            self._lent.add(game.name)
        return options or {}

    async def keep_filled(self, games: Iterable[Game[Any]]) -> None:
        while self._size:
            self._taken.clear()
            try:
                for game in games:
                    await self._fill(game)
            except TableError as error:
                logger.warning("could not solve ahead: %s", error)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._taken.wait(), RETRY_SECONDS)

    async def _fill(self, game: Game[Any]) -> None:
        while (prepared := game.prepare(SystemRandom())) and (
            await self._store.unused_stock(game.name) < self._size
        ):
            options, job = prepared
            self._next[game.name] = options
            await self._jobs.result(job, BACKGROUND)
            uses = int(game.name in self._lent)
            await self._store.add_stock(key(job), game.name, options, uses, self._clock())
            self._lent.discard(game.name)

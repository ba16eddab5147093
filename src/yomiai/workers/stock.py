"""Options solved ahead in the background, so that a game that needs them starts at once."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any, Protocol

from yomiai.games.contract import Game, Json
from yomiai.games.refusal import Refusal
from yomiai.workers.jobs import BACKGROUND, Jobs, key

RETRY_SECONDS = 60

logger = logging.getLogger(__name__)


class Shelf(Protocol):
    """Where solved options are stored, each under its job's key."""

    async def add_stock(
        self, key: str, game: str, options: Json, uses: int, now: float
    ) -> None: ...
    async def unused_stock(self, game: str) -> int: ...
    async def take_stock(self, game: str) -> tuple[str, Json] | None: ...
    def return_stock(self, key: str) -> None: ...


class Stock:
    def __init__(
        self, store: Shelf, jobs: Jobs, size: int, rng: Random, clock: Callable[[], float]
    ) -> None:
        self._store = store
        self._jobs = jobs
        self._size = size
        self._rng = rng
        self._clock = clock
        self._taken = asyncio.Event()
        self._solving: dict[str, Json] = {}
        """By game, the options that will be stocked next."""
        self._used_early: set[str] = set()
        """The games whose next options were given to a table before they were stocked."""

    @asynccontextmanager
    async def taking(self, game: Game[Any]) -> AsyncIterator[Json]:
        """The least used options in stock, which count as used unless the block raises.

        In a rush several tables share them, and none waits.
        """
        stocked = await self._store.take_stock(game.name)
        # With nothing solved yet, everyone waits for the same one.
        options = stocked[1] if stocked else self._solving.get(game.name, {})
        try:
            yield options
        except Exception:
            if stocked:
                self._store.return_stock(stocked[0])
            raise
        if options is self._solving.get(game.name):
            self._used_early.add(game.name)
        self._taken.set()

    async def refill_for_ever(self, games: Iterable[Game[Any]]) -> None:
        while self._size:
            self._taken.clear()
            try:
                for game in games:
                    await self._fill(game)
            except Refusal as error:
                logger.warning("could not solve ahead: %s", error)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._taken.wait(), RETRY_SECONDS)

    async def _fill(self, game: Game[Any]) -> None:
        while (prepared := game.prepare(self._rng)) and (
            await self._store.unused_stock(game.name) < self._size
        ):
            options, job = prepared
            self._solving[game.name] = options
            await self._jobs.result(job, BACKGROUND)
            uses = int(game.name in self._used_early)
            await self._store.add_stock(key(job), game.name, options, uses, self._clock())
            self._used_early.discard(game.name)

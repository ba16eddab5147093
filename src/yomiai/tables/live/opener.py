"""Making a table on the server: from the stock of solved options, and within its limits."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from random import Random
from typing import Any

from yomiai.games.contract import Game, Json
from yomiai.tables.core.log import Setup
from yomiai.tables.core.opening import settled
from yomiai.tables.core.table import Table
from yomiai.tables.live.cache import LogCache
from yomiai.tables.live.dealer import Dealer
from yomiai.tables.live.table import LiveTable
from yomiai.workers.allowance import Allowance
from yomiai.workers.jobs import Jobs
from yomiai.workers.queue import Asker, Priority
from yomiai.workers.stock import Stock


@dataclass(frozen=True)
class Opener:
    games: Mapping[str, Game[Any]]
    cache: LogCache[LiveTable]
    dealer: Dealer
    jobs: Jobs
    stock: Stock
    new_tables: Allowance
    rng: Random
    clock: Callable[[], float]

    async def open(self, asked: Setup, address: str) -> LiveTable:
        """The table with this id, made if it is new. A refused one uses up nothing."""
        while not (live := await self.cache.find(asked.id)):
            with self.new_tables.spending(address):
                if live := await self._create(asked, address):
                    break
        live.address = address
        await self.dealer.move_on(live)
        return live

    async def _create(self, asked: Setup, address: str) -> LiveTable | None:
        game = self.games[asked.game]
        from_stock = game.wants_prepared(asked.options, [seat["player"] for seat in asked.seats])
        async with self.stock.taking(game) if from_stock else nullcontext(Json()) as prepared:
            asked = asked._replace(options={**asked.options, **prepared})
            setup = await self.jobs.finished(
                settled(game, asked, self.rng, self.clock()), Asker(address, Priority.GAME)
            )
            await self.dealer.queue_first_job(Table.of(setup, self.games), address)
            return await self.cache.create(setup)

"""What a running server holds, and how it starts and stops."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random
from typing import Any

from starlette.requests import Request

from yomiai.games.contract import Game
from yomiai.tables.core.errors import TableError
from yomiai.tables.live.dealer import Dealer
from yomiai.tables.live.opener import Opener
from yomiai.tables.live.presence import Presence
from yomiai.tables.live.service import Tables
from yomiai.tables.live.table import table_cache
from yomiai.tables.live.uptime import Uptime
from yomiai.tables.store.database import locate
from yomiai.tables.store.store import Store
from yomiai.tournaments.live.service import Allowances, Tournaments
from yomiai.web.serving.streams import OpenStreams
from yomiai.web.settings import Settings
from yomiai.workers.allowance import Allowance
from yomiai.workers.jobs import Jobs
from yomiai.workers.pool import Workers
from yomiai.workers.stock import Stock

SWEEP_SECONDS = 600
BACKGROUND_DELAY = 0.5
"""Background solving waits this long, so that it does not slow the server's first answers."""

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Services:
    settings: Settings
    clock: Callable[[], float]
    store: Store
    jobs: Jobs
    tables: Tables
    streams: OpenStreams
    tournaments: Tournaments

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.clock(), UTC)

    async def sweep(self) -> None:
        await self.store.sweep(self.clock())
        await self.tournaments.sweep(self.clock())


def services(request: Request) -> Services:
    running: Services = request.app.state.services
    return running


@asynccontextmanager
async def running(
    settings: Settings, games: Mapping[str, Game[Any]], clock: Callable[[], float], rng: Random
) -> AsyncIterator[Services]:
    limits = settings.limits
    uptime = Uptime(clock)
    store = Store(locate(settings.database), uptime.interrupted)
    new_tables = Allowance("too_many_tables", limits.tables_per_hour, clock)
    new_solves = Allowance("too_much_solving", limits.solves_per_hour, clock)
    jobs = Jobs(store, Workers(limits.solver_queue), clock, new_solves)
    stock = Stock(store, jobs, settings.stock, rng, clock)
    cache = table_cache(store, games, clock)
    dealer = Dealer(cache, jobs, uptime, rng, clock)
    allowances = Allowances(
        Allowance("too_many_tournaments", limits.tournaments_per_hour, clock),
        Allowance("too_many_entrants", limits.entrants_per_hour, clock),
        Allowance("too_many_codes", limits.codes_per_hour, clock),
    )
    tournaments = Tournaments(games, store, cache, dealer, jobs, allowances, rng, clock)
    opener = Opener(games, cache, dealer, jobs, stock, new_tables, rng, clock)
    presence = Presence(store, dealer, uptime, clock)
    tables = Tables(cache, dealer, opener, presence, jobs, tournaments.check_table, clock)

    async def solve_ahead() -> None:
        await asyncio.sleep(BACKGROUND_DELAY)
        for game in games.values() if settings.stock else ():
            jobs.warm(game.warm_up)
        await stock.refill_for_ever(games.values())

    streams = OpenStreams(limits.streams_per_address, limits.streams)
    ready = Services(settings, clock, store, jobs, tables, streams, tournaments)
    chores = (
        solve_ahead(),
        _sweep_for_ever(ready),
        uptime.tick_for_ever(),
        tournaments.save_results(),
    )
    tasks = [asyncio.create_task(chore) for chore in chores]
    try:
        yield ready
    finally:
        for task in tasks:
            task.cancel()
        jobs.close()
        store.close()


async def _sweep_for_ever(running: Services) -> None:
    while True:
        try:
            await running.sweep()
        except TableError as error:
            logger.warning("could not sweep expired tables: %s", error)
        await asyncio.sleep(SWEEP_SECONDS)

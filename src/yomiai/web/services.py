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
from yomiai.tables.allowance import Allowance
from yomiai.tables.errors import TableError
from yomiai.tables.jobs import Jobs
from yomiai.tables.service import Tables
from yomiai.tables.stock import Stock
from yomiai.tables.store import Store
from yomiai.tables.store.database import locate
from yomiai.tables.uptime import Uptime
from yomiai.tournaments.service import Allowances, Tournaments
from yomiai.web.http.streams import OpenStreams
from yomiai.web.settings import Settings
from yomiai.workers.pool import Workers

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
    tables = Tables(games, store, jobs, stock, new_tables, uptime, rng, clock)
    allowances = Allowances(
        Allowance("too_many_tournaments", limits.tournaments_per_hour, clock),
        Allowance("too_many_entrants", limits.entrants_per_hour, clock),
        Allowance("too_many_codes", limits.codes_per_hour, clock),
    )
    tournaments = Tournaments(games, store, jobs, tables.fixtures, allowances, rng, clock)

    async def solve_ahead() -> None:
        await asyncio.sleep(BACKGROUND_DELAY)
        for game in games.values() if settings.stock else ():
            jobs.warm(game.warm_up)
        await stock.keep_filled(games.values())

    chores = [
        asyncio.create_task(chore)
        for chore in (solve_ahead(), _sweep(store, clock), uptime.keep_ticking())
    ]
    try:
        yield Services(
            settings,
            clock,
            store,
            jobs,
            tables,
            OpenStreams(limits.streams_per_address, limits.streams),
            tournaments,
        )
    finally:
        for chore in chores:
            chore.cancel()
        jobs.close()
        store.close()


async def _sweep(store: Store, clock: Callable[[], float]) -> None:
    while True:
        try:
            await store.sweep(clock())
        except TableError as error:
            logger.warning("could not sweep expired tables: %s", error)
        await asyncio.sleep(SWEEP_SECONDS)

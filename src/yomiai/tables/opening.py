"""Making a table: its seats checked, its options settled, and its first job queued."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from datetime import UTC, datetime
from random import Random
from typing import Any

from yomiai.games.contract import Game, Json, Later
from yomiai.tables.allowance import Allowance
from yomiai.tables.cache import TableCache
from yomiai.tables.dealer import Dealer
from yomiai.tables.errors import TableError
from yomiai.tables.jobs import Asker, Jobs, Priority
from yomiai.tables.live import LiveTable
from yomiai.tables.log import Setup
from yomiai.tables.seats import PEOPLE, Seat
from yomiai.tables.stock import Stock
from yomiai.tables.table import Table


def seat_kinds(games: Mapping[str, Game[Any]]) -> list[str]:
    """Every seat that a request can ask for, in one game or another."""
    return list(dict.fromkeys([*PEOPLE, *(cpu for game in games.values() for cpu in game.cpus)]))


def game_for(games: Mapping[str, Game[Any]], name: str, players: Sequence[str]) -> Game[Any]:
    """The game that a request names, if these seats fit it."""
    kinds = seat_kinds(games)
    for number, player in enumerate(players):
        if player not in kinds:
            field = f"seats.{number}"
            raise TableError("bad_request", f"{field}: one of {', '.join(kinds)}", field=field)
    game = games.get(name)
    if game is None:
        raise TableError("unknown_game", f"the games are {' and '.join(games)}")
    if len(players) not in game.seat_counts or "you" not in players:
        low, high = game.seat_counts[0], game.seat_counts[-1]
        count = f"{low} to {high}" if low < high else low
        raise TableError("bad_seats", f"this game takes {count} seats, at least one of them you")
    if not set(players) <= {*PEOPLE, *game.cpus}:
        raise TableError("bad_seats", f"this game's CPUs are {', '.join(game.cpus)}", field="seats")
    return game


class Opener:
    def __init__(
        self,
        cache: TableCache,
        dealer: Dealer,
        jobs: Jobs,
        stock: Stock,
        new_tables: Allowance,
        rng: Random,
        clock: Callable[[], float],
    ) -> None:
        self._cache = cache
        self._dealer = dealer
        self._jobs = jobs
        self._stock = stock
        self._new_tables = new_tables
        self._rng = rng
        self._clock = clock

    async def open(
        self,
        table_id: str,
        game: Game[Any],
        seats: Sequence[Seat],
        options: Json,
        series: Json,
        address: str,
    ) -> LiveTable:
        """The table with this id, made if it is new. A refused one uses up nothing."""
        try:
            live = await self._cache.get(table_id)
        except TableError as error:
            if error.code != "unknown_table":
                raise
            asked = Setup(table_id, game.name, options, [s._asdict() for s in seats], series, 0)
            with self._new_tables.spending(address):
                live = await self._create(game, asked, address)
        live.address = address
        await self._dealer.settle(live)
        return live

    async def queue_first_job(self, table: Table, address: str) -> None:
        """Ask now, so that a full queue or a spent limit refuses before anything is stored."""
        seat = table.cpu_to_act
        move = None if seat is None else self._dealer.cpu_move(table, seat)
        if isinstance(move, Later):
            await self._jobs.poll(move.job, Asker(address, Priority.GAME))

    async def _create(self, game: Game[Any], asked: Setup, address: str) -> LiveTable:
        players = [seat["player"] for seat in asked.seats]
        from_stock = game.wants_prepared(asked.options, players)
        async with self._stock.taking(game) if from_stock else nullcontext(Json()) as prepared:
            now = datetime.fromtimestamp(self._clock(), UTC)
            settled = game.settle({**asked.options, **prepared}, players, self._rng, now)
            if isinstance(settled, Later):
                answer = await self._jobs.result(settled.job, Asker(address, Priority.GAME))
                settled = settled.finish(answer)
            setup = asked._replace(options=settled, at=self._clock())
            await self.queue_first_job(Table.of(setup, game), address)
            return await self._cache.create(setup)

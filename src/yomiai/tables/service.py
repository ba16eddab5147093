"""Everything that can be done with a table."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping, Sequence
from datetime import UTC, datetime
from random import Random
from typing import Any

from yomiai.games.contract import Game, Job, Json, Later
from yomiai.tables import decisions, tokens
from yomiai.tables.dealer import Dealer
from yomiai.tables.errors import TableError
from yomiai.tables.jobs import Jobs
from yomiai.tables.log import Setup
from yomiai.tables.presence import Presence
from yomiai.tables.rooms import Room, Rooms
from yomiai.tables.seats import Seat, clean_name
from yomiai.tables.stock import Stock
from yomiai.tables.store import Store
from yomiai.tables.table import Table
from yomiai.tables.view import seat_for, series, view

HEARTBEAT_SECONDS = 15.0

Admit = Callable[[Job | None], Awaitable[None]]
"""Asked before a table is made, with the job that it will need first. It refuses by raising."""


class Tables:
    """A `holder` is the hash of a request's token, or None for someone who is only watching."""

    def __init__(
        self,
        games: Mapping[str, Game[Any]],
        store: Store,
        jobs: Jobs,
        stock: Stock,
        rng: Random,
        clock: Callable[[], float],
    ) -> None:
        self._games = games
        self._jobs = jobs
        self._stock = stock
        self._rng = rng
        self._clock = clock
        self.rooms = Rooms(store, games, clock)
        self._dealer = Dealer(self.rooms, jobs, rng, clock)
        self._presence = Presence(store, self._dealer, clock)

    def view(
        self, room: Room, holder: str | None, seat: int | None = None, after: int | None = None
    ) -> Json:
        return view(room.table, holder, seat, after, room.job and self._jobs.thinking(room.job))

    async def create(
        self, token: str, name: str, seats: Sequence[Seat], options: Json, admit: Admit
    ) -> Room:
        game = self._games.get(name)
        if game is None:
            raise TableError("unknown_game", f"the games are {' and '.join(self._games)}")
        if len(seats) not in game.seat_counts or all(seat.player != "you" for seat in seats):
            low, high = game.seat_counts[0], game.seat_counts[-1]
            count = f"{low} to {high}" if low < high else low
            raise TableError(
                "bad_seats", f"this game takes {count} seats, at least one of them you"
            )
        players = [seat.player for seat in seats]
        taken = [
            seat._replace(
                holder=tokens.holder(token) if seat.player == "you" else None,
                name=clean_name(seat.name),
                host=seat.player == "you",
                invited=seat.player == "open",
            )
            for seat in seats
        ]
        table_id = tokens.table_id(token, name, players, options)
        no_games = {"wins": [0] * len(seats), "draws": 0}
        return await self._open(table_id, game, taken, options, no_games, admit)

    async def find(self, table_id: str) -> Table:
        """A table as this process last saw it. Asking changes nothing, and counts as no visit."""
        return (await self.rooms.get(table_id, fresh=False)).table

    async def look(self, table_id: str, holder: str | None) -> Room:
        room = await self.rooms.get(table_id)
        seat_for(room.table, holder, None)
        await self._presence.greet(room, holder)
        await self._tend(room, holder)
        return room

    async def watch(self, room: Room, wake: asyncio.Event) -> AsyncGenerator[bool, None]:
        """True now and whenever the table changes, False at each quiet heartbeat or `wake`."""
        room.watchers.add(wake)
        version, quiet = -1, False
        try:
            while True:
                wake.clear()
                if quiet or room.behind:
                    # While the store is away the stream stays open, and tries at each heartbeat.
                    try:
                        await self.rooms.get(room.table.setup.id, fresh=False)
                        await self._tend(room, None)
                    except TableError as error:
                        if error.code != "store_unavailable":
                            raise
                changed, version = room.table.version > version, room.table.version
                yield changed
                timer = asyncio.get_running_loop().call_later(HEARTBEAT_SECONDS, wake.set)
                await wake.wait()
                timer.cancel()
                quiet = room.table.version == version
        finally:
            room.watchers.discard(wake)

    async def act(
        self,
        table_id: str,
        holder: str,
        seat: int | None,
        turn: int,
        action: str,
        looking_as: int | None = None,
    ) -> Room:
        room = await self.rooms.get(table_id, fresh=False)
        if looking_as is not None:
            # Refused now, or the action would be saved and its answer then be an error.
            await self.rooms.catch_up(room)
            seat_for(room.table, holder, looking_as)
        if any(each.away for each in room.table.seats):
            await self._presence.greet(room, holder)
        await self._dealer.change(
            room, lambda table: decisions.act(table, holder, seat, turn, action, self._clock())
        )
        return room

    async def join(self, table_id: str, holder: str, name: str | None, piece: str | None) -> Room:
        room, name = await self.rooms.get(table_id, fresh=False), clean_name(name)
        await self._dealer.change(
            room, lambda table: decisions.join(table, holder, name, piece, self._clock())
        )
        return room

    async def start(self, table_id: str, holder: str, fill: str) -> Room:
        room = await self.rooms.get(table_id, fresh=False)
        await self._dealer.change(
            room, lambda table: decisions.start(table, holder, fill, self._clock())
        )
        return room

    async def stand_in(self, table_id: str, holder: str, seat: int) -> Room:
        room = await self.look(table_id, holder)
        await self._dealer.change(
            room, lambda table: decisions.stand_in(table, holder, seat, self._clock())
        )
        return room

    async def rematch(self, table_id: str, holder: str, admit: Admit) -> Room:
        """The next table of the same people, held by the same tokens."""
        room = await self.look(table_id, holder)
        old = room.table
        if not decisions.is_over(old):
            raise TableError("not_over")
        seats = [seat._replace(away=False, stand_in=False, stood_in=0) for seat in old.seats]
        next_id = tokens.table_id(table_id, [seat.holder for seat in seats])
        options = old.game.again(old.setup.options)
        score = series(old, old.game.view(old.state, None))
        following = await self._open(next_id, old.game, seats, options, score, admit)
        await self._dealer.change(
            room,
            lambda t: None if t.rematch else t.entry("rematch", self._clock(), None, next_id),
        )
        return following

    async def _tend(self, room: Room, present: str | None) -> None:
        await self._dealer.settle(room)
        await self._presence.look_round(room, present)

    async def _open(
        self,
        table_id: str,
        game: Game[Any],
        seats: Sequence[Seat],
        options: Json,
        score: Json,
        admit: Admit,
    ) -> Room:
        try:
            room = await self.rooms.get(table_id)
        except TableError as error:
            if error.code != "unknown_table":
                raise
            settled = await self._settled(game, options, [seat.player for seat in seats])
            stored = [seat._asdict() for seat in seats]
            setup = Setup(table_id, game.name, settled, stored, score, self._clock())
            await self._admit(Table.of(setup, game), admit)
            room = await self.rooms.create(setup)
        await self._dealer.settle(room)
        return room

    async def _settled(self, game: Game[Any], options: Json, players: list[str]) -> Json:
        if game.wants_prepared(options, players):
            options = {**options, **await self._stock.take(game)}
        now = datetime.fromtimestamp(self._clock(), UTC)
        settled = game.settle(options, players, self._rng, now)
        if isinstance(settled, Later):
            return settled.finish(await self._jobs.result(settled.job))
        return settled

    async def _admit(self, table: Table, admit: Admit) -> None:
        """Queue the table's first job now, so that a full queue refuses before it is stored."""
        seat = table.cpu_to_act()
        move = None if seat is None else self._dealer.cpu_move(table, seat)
        job = move.job if isinstance(move, Later) else None
        await admit(job)
        if job:
            await self._jobs.poll(job)

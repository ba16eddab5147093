"""Everything that can be done with a table."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, cast

from yomiai.games.contract import Game, Json
from yomiai.tables import decisions, tokens
from yomiai.tables.allowance import Allowance
from yomiai.tables.cache import TableCache
from yomiai.tables.dealer import Dealer
from yomiai.tables.encoding import to_json
from yomiai.tables.errors import TableError
from yomiai.tables.fixtures import Fixtures
from yomiai.tables.jobs import Jobs
from yomiai.tables.live import LiveTable
from yomiai.tables.names import clean_name
from yomiai.tables.opening import Opener, game_for
from yomiai.tables.presence import Presence
from yomiai.tables.seats import Seat, told_apart
from yomiai.tables.stock import Stock
from yomiai.tables.store import Store
from yomiai.tables.table import Table
from yomiai.tables.uptime import Uptime
from yomiai.tables.view import seat_for, series, view
from yomiai.tables.view_types import TableView, ThinkingView
from yomiai.tables.waiting import Alarm

HEARTBEAT_SECONDS = 15.0
SHORTEST_PAUSE = 0.25
"""So that a stream does not spin on a clock that ran out while the store is away."""
ENCODED_VIEWS = 8


class Caller(NamedTuple):
    address: str
    holder: str | None = None
    """The hash of the request's token, or None for someone who is only watching."""
    idle: bool = False
    """A page sent the request by itself, so it does not show that anyone is there."""

    def player(self) -> str:
        """The holder, for what a watcher may not do."""
        if self.holder is None:
            raise TableError("token_required")
        return self.holder


class Tables:
    def __init__(
        self,
        games: Mapping[str, Game[Any]],
        store: Store,
        jobs: Jobs,
        stock: Stock,
        new_tables: Allowance,
        uptime: Uptime,
        rng: Random,
        clock: Callable[[], float],
    ) -> None:
        self._games = games
        self._jobs = jobs
        self._clock = clock
        self._cache = TableCache(store, games, clock)
        self._dealer = Dealer(self._cache, jobs, uptime, rng, clock)
        self._presence = Presence(store, self._dealer, uptime, clock)
        self._opener = Opener(self._cache, self._dealer, jobs, stock, new_tables, rng, clock)
        self.fixtures = Fixtures(self._cache, self._dealer, clock)
        store.listen(self._cache.changed_elsewhere)

    def view(
        self, live: LiveTable, holder: str | None, seat: int | None = None, after: int | None = None
    ) -> TableView:
        return view(live.table, holder, seat, after, self._thinking(live), self._clock())

    def view_json(
        self, live: LiveTable, holder: str | None, seat: int | None = None, after: int | None = None
    ) -> bytes:
        key = holder, seat, after
        encoded = live.encoded.get(key)
        if encoded is None:
            encoded = to_json(self.view(live, holder, seat, after))
            # A CPU's progress and a running clock change the view but not the version.
            steady = live.table.cpu_to_act is None and live.table.deadline is None
            if steady and len(live.encoded) < ENCODED_VIEWS:
                live.encoded[key] = encoded
        return encoded

    async def create(
        self, address: str, token: str, name: str, seats: Sequence[Seat], options: Json
    ) -> LiveTable:
        players = [seat.player for seat in seats]
        game = game_for(self._games, name, players)
        taken = [
            seat._replace(
                holder=tokens.holder(token) if seat.player == "you" else None,
                name=clean_name(seat.name),
                host=seat.player == "you",
                invited=seat.player == "open",
            )
            for seat in seats
        ]
        for number, seat in enumerate(taken):
            taken[number] = told_apart(seat, taken[:number])
        table_id = tokens.table_id(token, name, players, options)
        no_games = {"wins": [0] * len(seats), "draws": 0}
        return await self._opener.open(table_id, game, taken, options, no_games, address)

    async def find(self, table_id: str) -> Table:
        """A table as this process last saw it. Asking changes nothing, and counts as no visit."""
        return (await self._cache.get(table_id, fresh=False)).table

    async def visit(self, table_id: str, caller: Caller) -> LiveTable:
        """A table brought up to date, with the caller noted as present."""
        present = None if caller.idle else caller.holder
        live = await self._get(table_id, caller, fresh=True)
        if seat_for(live.table, caller.holder, None) is None:
            await self.fixtures.admit_watcher(live.table)
        await self._presence.mark_present(live, present)
        await self._move_on(live, present)
        return live

    async def watch(self, live: LiveTable, wake: asyncio.Event) -> AsyncGenerator[bool, None]:
        """True now and whenever there is news, False at each quiet heartbeat or `wake`."""
        live.streams.add(wake)
        told, quiet, alarm = None, False, Alarm(wake.set)
        try:
            while True:
                wake.clear()
                if quiet or live.behind:
                    await self._refresh(live, heartbeat=quiet)
                before, told = told, (live.table.version, live.stalled)
                yield told != before
                due = max(SHORTEST_PAUSE, self._dealer.due_in(live.table))
                alarm.set(min(HEARTBEAT_SECONDS, due))
                await wake.wait()
                quiet = told == (live.table.version, live.stalled)
        finally:
            alarm.cancel()
            live.streams.discard(wake)

    async def act(
        self,
        table_id: str,
        caller: Caller,
        seat: int | None,
        turn: int,
        action: str,
        looking_as: int | None = None,
    ) -> LiveTable:
        holder = caller.player()
        live = await self._get(table_id, caller, fresh=looking_as is not None)
        if looking_as is not None:
            # Refused now, or the action would be saved and its answer then be an error.
            seat_for(live.table, holder, looking_as)
        if any(each.away or each.expected for each in live.table.seats):
            await self._presence.mark_present(live, holder)
        await self._dealer.change(
            live, lambda table: decisions.act(table, holder, seat, turn, action, self._clock())
        )
        return live

    async def join(
        self, table_id: str, caller: Caller, name: str | None, piece: str | None
    ) -> LiveTable:
        holder = caller.player()
        live, name = await self._get(table_id, caller), clean_name(name)
        await self._dealer.change(
            live, lambda table: decisions.join(table, holder, name, piece, self._clock())
        )
        await self._presence.mark_present(live, holder)
        return live

    async def start(self, table_id: str, caller: Caller, fill: str) -> LiveTable:
        holder = caller.player()
        live = await self.visit(table_id, caller)
        if entry := decisions.start(live.table, holder, fill, self._clock()):
            await self._opener.queue_first_job(live.table.after(entry), caller.address)
        await self._dealer.change(
            live, lambda table: decisions.start(table, holder, fill, self._clock())
        )
        return live

    async def stand_in(self, table_id: str, caller: Caller, seat: int) -> LiveTable:
        holder = caller.player()
        live = await self.visit(table_id, caller)
        await self._dealer.change(
            live, lambda table: decisions.stand_in(table, holder, seat, self._clock())
        )
        return live

    async def free(self, table_id: str, caller: Caller, seat: int) -> LiveTable:
        holder = caller.player()
        live = await self._get(table_id, caller, fresh=True)
        await self._dealer.change(
            live, lambda table: decisions.free(table, holder, seat, self._clock())
        )
        await self._presence.mark_present(live, holder)
        return live

    async def resign(self, table_id: str, caller: Caller) -> LiveTable:
        holder = caller.player()
        live = await self.visit(table_id, caller)
        await self._dealer.change(
            live, lambda table: decisions.resign(table, holder, self._clock())
        )
        return live

    async def hand_over(self, table_id: str, caller: Caller, successor: str) -> LiveTable:
        """Give the caller's seats to the holder `successor`, here and at any rematch."""
        holder = caller.player()
        live = await self._get(table_id, caller, fresh=True)
        await self._dealer.change(
            live, lambda table: decisions.hand_over(table, holder, successor, self._clock())
        )
        following = await self._rematch_holding(live, caller)
        if following:
            await self.hand_over(following.table.setup.id, caller, successor)
        return live

    async def rematch(self, table_id: str, caller: Caller) -> LiveTable:
        """The next table of the same people, held by the same tokens."""
        holder = caller.player()
        live = await self.visit(table_id, caller)
        old, game = live.table, live.table.game
        if old.setup.tournament:
            raise TableError("in_tournament")
        if not old.over:
            raise TableError("not_over")
        seats = [seat.again(holder) for seat in old.seats]
        next_id = old.rematch or tokens.table_id(table_id, [seat.holder for seat in seats])
        options = game.again(old.setup.options)
        score = dict(series(old, True, old.winner))
        following = await self._opener.open(next_id, game, seats, options, score, caller.address)
        await self._presence.mark_present(following, holder)
        await self._dealer.change(
            live,
            lambda t: None if t.rematch else t.entry("rematch", self._clock(), None, next_id),
        )
        return following

    async def decline(self, table_id: str, caller: Caller) -> LiveTable:
        """Turn down the rematch, which opens the caller's seat there."""
        holder = caller.player()
        live = await self.visit(table_id, caller)
        if following := await self._rematch_holding(live, caller):
            await self.free(following.table.setup.id, caller, following.table.held_by(holder)[0])
        await self._dealer.change(
            live, lambda table: decisions.decline(table, holder, self._clock())
        )
        return live

    async def _rematch_holding(self, live: LiveTable, caller: Caller) -> LiveTable | None:
        """A table's rematch, if the caller has a seat there."""
        if not live.table.rematch:
            return None
        try:
            following = await self._get(live.table.rematch, caller, fresh=True)
        except TableError as error:
            if error.code != "unknown_table":
                raise
            return None
        return following if following.table.held_by(caller.holder) else None

    async def _get(self, table_id: str, caller: Caller, *, fresh: bool = False) -> LiveTable:
        live = await self._cache.get(table_id, fresh=fresh)
        live.address = caller.address
        return live

    async def _move_on(self, live: LiveTable, present: str | None) -> None:
        """Do what waits for no request: the moves that are owed, and noticing who has gone."""
        await self._dealer.settle(live)
        await self._presence.mark_absent(live, present)

    async def _refresh(self, live: LiveTable, *, heartbeat: bool) -> None:
        """A heartbeat looks at the store, in case word of another process's move was lost."""
        try:
            await self._cache.get(live.table.setup.id, fresh=heartbeat)
            await self._move_on(live, None)
        except TableError as error:
            # While the store is away the stream stays open, and tries again at each heartbeat.
            if error.code != "store_unavailable":
                raise

    def _thinking(self, live: LiveTable) -> ThinkingView | None:
        if live.job is None:
            return None
        thinking = self._jobs.thinking(live.job)
        if live.stalled and not thinking.progress:
            return {"stage": live.stalled, "progress": 0.0, "ahead": 0}
        return cast(ThinkingView, thinking._asdict())

"""Everything that can be done with a table on the server."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVarTuple, cast

from yomiai.games.contract import Json
from yomiai.tables.core import decisions, opening
from yomiai.tables.core.errors import TableError
from yomiai.tables.core.log import Entry
from yomiai.tables.core.names import clean_name
from yomiai.tables.core.owed import due_in
from yomiai.tables.core.seats import Seat
from yomiai.tables.core.table import Table
from yomiai.tables.core.view import seat_for, view
from yomiai.tables.core.view_types import TableView, ThinkingView
from yomiai.tables.live.cache import LogCache
from yomiai.tables.live.dealer import Dealer
from yomiai.tables.live.opener import Opener
from yomiai.tables.live.presence import Presence
from yomiai.tables.live.table import LiveTable
from yomiai.workers.jobs import Jobs

Facts = TypeVarTuple("Facts")

SHORTEST_PAUSE = 0.25
"""So that a stream does not spin on a clock that ran out while the store is away."""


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


@dataclass(frozen=True)
class Tables:
    cache: LogCache[LiveTable]
    dealer: Dealer
    opener: Opener
    presence: Presence
    jobs: Jobs
    check_with_tournament: Callable[[LiveTable], Awaitable[bool]]
    """Brings a tournament's table up to date with its players. True if its round has ended."""
    clock: Callable[[], float]

    def view(
        self, live: LiveTable, holder: str | None, seat: int | None = None, after: int | None = None
    ) -> TableView:
        return view(live.state, holder, seat, after, self._thinking(live), self.clock())

    async def create(
        self, address: str, token: str, game: str, seats: Sequence[Seat], options: Json
    ) -> LiveTable:
        asked = opening.asked_for(self.opener.games, token, game, seats, options)
        return await self.opener.open(asked, address)

    async def find(self, table_id: str) -> Table:
        """A table as this process last saw it. Asking changes nothing, and counts as no visit."""
        return (await self.cache.get(table_id, fresh=False)).state

    async def visit(self, table_id: str, caller: Caller) -> LiveTable:
        """A table brought up to date, with the caller noted as present."""
        live = await self._get(table_id, caller)
        watching = seat_for(live.state, caller.holder, None) is None
        # The tables of a round start alike, so one's plays would help at another.
        if watching and live.state.setup.tournament and not await self.check_with_tournament(live):
            raise TableError("round_in_play")
        present = None if caller.idle else caller.holder
        await self.presence.mark_present(live, present)
        await self._move_on(live, present)
        return live

    def watch(
        self,
        live: LiveTable,
        caller: Caller,
        seat: int | None,
        after: int | None,
        wake: asyncio.Event,
    ) -> AsyncGenerator[TableView | None, None]:
        """The latest view whenever there is news, so that nothing queues up for a slow reader."""
        told = None

        async def look() -> tuple[TableView | None, float | None]:
            nonlocal told, after
            # A waking with no news is a heartbeat or the clock. Word of a move may have been lost.
            if live.behind or told == (live.state.version, live.stalled):
                await self._refresh(live, caller)
            news = None
            if told != (told := (live.state.version, live.stalled)):
                news = self.view(live, caller.holder, seat, after)
                after = None if after is None else live.state.version
            due = due_in(live.state, self.clock())
            return news, None if due is None else max(SHORTEST_PAUSE, due)

        return live.watch(wake, look)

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
            seat_for(live.state, holder, looking_as)
        if any(each.away or each.out or each.expected for each in live.state.seats):
            await self.presence.mark_present(live, holder)
        await self.dealer.change(live, decisions.act, holder, seat, turn, action)
        return live

    async def join(
        self, table_id: str, caller: Caller, name: str | None, piece: str | None
    ) -> LiveTable:
        holder, live = caller.player(), await self._get(table_id, caller)
        waited = bool(live.state.open_seats)
        await self.dealer.change(live, decisions.join, holder, clean_name(name), piece)
        if waited:
            await self.presence.mark_host_out(live, holder)
        await self.presence.mark_present(live, holder)
        return live

    async def start(self, table_id: str, caller: Caller, fill: str) -> LiveTable:
        holder, live = caller.player(), await self.visit(table_id, caller)
        if entry := decisions.start(live.state, self.clock(), holder, fill):
            await self.dealer.queue_first_job(live.state.after(entry), caller.address)
        await self.dealer.change(live, decisions.start, holder, fill)
        return live

    async def change(
        self,
        table_id: str,
        caller: Caller,
        decide: Callable[[Table, float, str, *Facts], Entry | None],
        *facts: *Facts,
    ) -> LiveTable:
        """Carry out one of `decisions` for someone who has a seat."""
        holder, live = caller.player(), await self.visit(table_id, caller)
        await self.dealer.change(live, decide, holder, *facts)
        return live

    async def free(self, table_id: str, caller: Caller, seat: int) -> LiveTable:
        holder, live = caller.player(), await self._get(table_id, caller)
        await self.dealer.change(live, decisions.free, holder, seat)
        await self.presence.mark_present(live, holder)
        return live

    async def step_out(self, table_id: str, caller: Caller) -> LiveTable:
        """Note that the caller's page has closed. Unlike other requests, it is no sign of life."""
        holder, live = caller.player(), await self._get(table_id, caller)
        seat_for(live.state, holder, None)
        await self.dealer.change(live, decisions.step_out, holder, True)
        return live

    async def hand_over(self, table_id: str, caller: Caller, successor: str) -> LiveTable:
        """Give the caller's seats to the holder `successor`, here and at any rematch."""
        holder, live = caller.player(), await self._get(table_id, caller)
        await self.dealer.change(live, decisions.hand_over, holder, successor)
        if following := await self._rematch_holding(live, holder):
            await self.hand_over(following.setup.id, caller, successor)
        return live

    async def rematch(self, table_id: str, caller: Caller) -> LiveTable:
        holder, live = caller.player(), await self.visit(table_id, caller)
        following = await self.opener.open(opening.rematch(live.state, holder), caller.address)
        await self.presence.mark_present(following, holder)
        await self.dealer.change(live, decisions.offer_rematch, following.state.setup.id)
        return following

    async def decline(self, table_id: str, caller: Caller) -> LiveTable:
        """Turn down the rematch, which opens the caller's seat there."""
        holder, live = caller.player(), await self.visit(table_id, caller)
        if following := await self._rematch_holding(live, holder):
            await self.free(following.setup.id, caller, following.held_by(holder)[0])
        await self.dealer.change(live, decisions.decline, holder)
        return live

    async def _rematch_holding(self, live: LiveTable, holder: str) -> Table | None:
        """A table's rematch, if the holder has a seat there."""
        following = await self.cache.find(live.state.rematch) if live.state.rematch else None
        return following.state if following and following.state.held_by(holder) else None

    async def _get(self, table_id: str, caller: Caller, *, fresh: bool = True) -> LiveTable:
        live = await self.cache.get(table_id, fresh=fresh)
        live.address = caller.address
        # A tournament tends only its tables in play, and a phone may have been replaced since.
        if caller.holder and live.state.setup.tournament and live.state.over:
            await self.check_with_tournament(live)
        return live

    async def _move_on(self, live: LiveTable, present: str | None) -> None:
        """Do what waits for no request: the moves that are owed, and noticing who has gone."""
        await self.dealer.move_on(live)
        await self.presence.mark_absent(live, present)

    async def _refresh(self, live: LiveTable, caller: Caller) -> None:
        try:
            await self._move_on(await self._get(live.state.setup.id, caller), None)
        except TableError as error:
            # While the store is away the stream stays open, and tries again at each heartbeat.
            if error.code != "store_unavailable":
                raise

    def _thinking(self, live: LiveTable) -> ThinkingView | None:
        if live.job is None:
            return {"stage": "queue", "progress": 0.0, "ahead": 0} if live.playing_on else None
        thinking = self.jobs.thinking(live.job)
        if live.stalled and not thinking.progress:
            return {"stage": live.stalled, "progress": 0.0, "ahead": 0}
        return cast(ThinkingView, thinking._asdict())

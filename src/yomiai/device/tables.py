"""Everything that can be done with a table on a device. Each change is saved before it is told."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from yomiai.device.errors import DeviceError
from yomiai.device.jobs import Done, Jobs, Urgency
from yomiai.device.stock import Stock
from yomiai.device.storage import Logs
from yomiai.games.contract import Game, Json, Later
from yomiai.tables.core import decisions, opening
from yomiai.tables.core.errors import TableError
from yomiai.tables.core.log import Entry, Setup
from yomiai.tables.core.owed import owed
from yomiai.tables.core.seats import Seat
from yomiai.tables.core.table import Table
from yomiai.tables.core.view import seat_for, view
from yomiai.tables.core.view_types import TableView, ThinkingView

MARK = "0"
"""A device's ids begin with this and a server's never do, so an id says where its table lives."""


class Standing(NamedTuple):
    table: Table
    thinking: ThinkingView | None

    def view(
        self, holder: str | None, seat: int | None = None, after: int | None = None
    ) -> TableView:
        return view(self.table, holder, seat, after, self.thinking)


@dataclass(frozen=True)
class Tables:
    games: Mapping[str, Game[Any]]
    logs: Logs
    jobs: Jobs
    stock: Stock
    rng: Random
    clock: Callable[[], float]

    async def create(self, token: str, game: str, seats: Sequence[Seat], options: Json) -> Standing:
        asked = opening.asked_for(self.games, token, game, seats, options)
        if any(seat.player == "open" for seat in seats):
            raise DeviceError("needs_server")
        return await self._open(asked)

    async def visit(self, table_id: str) -> Standing:
        return await self._change(table_id, lambda table: None)

    async def act(
        self,
        table_id: str,
        holder: str,
        seat: int | None,
        turn: int,
        action: str,
        looking_as: int | None,
    ) -> Standing:
        def decide(table: Table) -> Entry | None:
            # Refused now, or the action would be saved and its answer then be an error.
            seat_for(table, holder, looking_as)
            return decisions.act(table, self.clock(), holder, seat, turn, action)

        standing = await self._change(table_id, decide)
        table = standing.table
        if table.over:
            # Only now, since the second interpreter doubles a page's memory.
            await self.stock.fill(table.game)
        elif table.game.warm_up and table.game.wants_prepared({}, _players(table.setup)):
            self.jobs.warm(table.game.warm_up)
        return standing

    async def rematch(self, table_id: str, holder: str) -> Standing:
        table = (await self.visit(table_id)).table
        seat_for(table, holder, None)
        following = await self._open(opening.rematch(table, holder))
        next_id = following.table.setup.id
        await self._change(table_id, lambda t: decisions.offer_rematch(t, self.clock(), next_id))
        return following

    async def _open(self, asked: Setup) -> Standing:
        """The table with this id, made if it is new."""
        asked, game = asked._replace(id=MARK + asked.id[1:]), self.games[asked.game]
        if not await self.logs.find(asked.id):
            if game.wants_prepared(asked.options, _players(asked)):
                asked = asked._replace(options={**asked.options, **await self.stock.take(game)})
            settled = opening.settled(game, asked, self.rng, self.clock())
            await self.logs.create(await self.jobs.finished(settled))
        return await self.visit(asked.id)

    async def _change(self, table_id: str, decide: Callable[[Table], Entry | None]) -> Standing:
        """A tab that loses the race for a version reads the log again, and decides again."""
        while True:
            if not (table := await self.logs.find(table_id)):
                raise TableError("unknown_table")
            if not (standing := await self._commit(table, [])):
                continue
            if not (entry := decide(standing.table)):
                return standing
            if standing := await self._commit(standing.table.after(entry), [entry]):
                return standing

    async def _commit(self, table: Table, entries: list[Entry]) -> Standing | None:
        """Save these entries with all that is owed after them. None if another tab came first."""
        # A person's move is answered at once, so that the CPU thinks while the page shows it.
        wait = not entries
        while isinstance(next_up := await self._owed(table, wait=wait), Entry):
            entries.append(next_up)
            table = table.after(next_up)
        if entries and not await self.logs.append(table, entries):
            return None
        return Standing(table, next_up)

    async def _owed(self, table: Table, *, wait: bool) -> Entry | ThinkingView | None:
        move = owed(table, self.rng, self.clock())
        if not isinstance(move, Later):
            return move
        try:
            found = await self.jobs.poll(move.job, Urgency.GAME, wait=wait)
        except DeviceError:
            # This must not undo a person's move. The view tells of it, and a later read retries.
            return {"stage": "failed", "progress": 0.0, "ahead": 0}
        return move.finish(found.value) if isinstance(found, Done) else found


def _players(setup: Setup) -> list[str]:
    return [seat["player"] for seat in setup.seats]

"""The queries for tournaments, which are kept as tables are: a set-up, and an insert-only log."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, select

from yomiai.games.contract import Json
from yomiai.tables.store.schema import entries, tournament_entries, tournaments
from yomiai.tables.store.threads import Threads

TOURNAMENT_LIFETIME = 90 * 24 * 3600
NOTICE_MARK = "*"
"""Put before a tournament's id in word to other processes, to tell it from a table's."""


class Charter(NamedTuple):
    """How a tournament was set up."""

    id: str
    code: str
    game: str
    settings: Json
    at: float
    format: int


class Minute(NamedTuple):
    """One change to a tournament. The first has version 1."""

    version: int
    kind: str
    at: float
    facts: Json


class TournamentStore:
    def __init__(self, threads: Threads, insert: Callable[..., Any]) -> None:
        self._threads = threads
        self._insert_charter, self._insert_minute = (
            insert(table).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
            for table in (tournaments, tournament_entries)
        )
        self.changed_elsewhere: Callable[[str | None], None] = lambda _: None
        """Called with the id of a tournament that another process changed, or None for any."""

    def tell_others(self, notice: Callable[[ColumnElement[str]], ColumnElement[None]]) -> None:
        marked = NOTICE_MARK + tournament_entries.c.tournament_id
        self._insert_minute = self._insert_minute.returning(notice(marked))

    async def create(self, charter: Charter, unless_since: float) -> bool:
        """False if its id or its code is taken. An id that has been idle since then is free."""

        def work(db: Connection) -> bool:
            same = tournaments.c.id == charter.id
            db.execute(delete(tournaments).where(same, _idle_since(unless_since)))
            return bool(db.execute(self._insert_charter, charter._asdict()).rowcount)

        return await self._threads.write(charter.id, work)

    async def charter(self, tournament_id: str) -> Charter | None:
        columns = (tournaments.c[name] for name in Charter._fields)
        query = select(*columns).where(tournaments.c.id == tournament_id)
        row = await self._threads.read(lambda db: db.execute(query).first())
        return None if row is None else Charter(*row)

    async def with_code(self, code: str) -> str | None:
        query = select(tournaments.c.id).where(tournaments.c.code == code)
        found: str | None = await self._threads.read(lambda db: db.scalar(query))
        return found

    async def minutes(self, tournament_id: str, after: int) -> list[Minute]:
        log = tournament_entries.c
        query = (
            select(*(log[name] for name in Minute._fields))
            .where(log.tournament_id == tournament_id, log.version > after)
            .order_by(log.version)
        )
        return await self._threads.read(lambda db: [Minute(*row) for row in db.execute(query)])

    async def append(self, tournament_id: str, minute: Minute) -> bool:
        """False if its version is taken."""
        row = {"tournament_id": tournament_id, **minute._asdict()}
        return await self._threads.write(
            tournament_id, lambda db: bool(db.execute(self._insert_minute, row).rowcount)
        )

    async def table_versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        """In one query for a whole round. A table with no entries is left out."""
        query = (
            select(entries.c.table_id, func.max(entries.c.version))
            .where(entries.c.table_id.in_(table_ids))
            .group_by(entries.c.table_id)
        )
        return await self._threads.read(lambda db: {row[0]: row[1] for row in db.execute(query)})

    async def sweep(self, idle_since: float) -> None:
        query = delete(tournaments).where(_idle_since(idle_since))
        await self._threads.write("~sweep", lambda db: db.execute(query))


def _idle_since(moment: float) -> ColumnElement[bool]:
    log = tournament_entries.c
    later = select(log.version).where(log.tournament_id == tournaments.c.id, log.at >= moment)
    return (tournaments.c.at < moment) & ~later.exists()

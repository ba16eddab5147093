"""Every query. A method raises `store_unavailable` if the database is locked, full or away."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import (
    URL,
    ColumnElement,
    Connection,
    Insert,
    bindparam,
    delete,
    func,
    select,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite

from yomiai.games.contract import Json
from yomiai.tables.log import LIFETIME, Entry, Setup
from yomiai.tables.store.claim import claim
from yomiai.tables.store.database import connect, is_shared
from yomiai.tables.store.listener import Listener
from yomiai.tables.store.schema import answers, entries, last_seen, stock, tables
from yomiai.tables.store.threads import Threads
from yomiai.tables.store.tournaments import NOTICE_MARK, TOURNAMENT_LIFETIME, TournamentStore

KEPT_ANSWERS = 5000
KEPT_STOCK = 200
SWEEP_BATCH = 200
DAY = 24 * 3600

_SETUP = select(*(tables.c[name] for name in Setup._fields)).where(tables.c.id == bindparam("id"))
_ENTRIES = (
    select(*(entries.c[name] for name in Entry._fields))
    .where(entries.c.table_id == bindparam("id"), entries.c.version > bindparam("after"))
    .order_by(entries.c.version)
)


class Stocked(NamedTuple):
    key: str
    options: Json


class Store:
    """Made inside the event loop, on a database that is already migrated."""

    def __init__(self, url: URL, failed: Callable[[], None] = lambda: None) -> None:
        self._failed = failed
        self.shared = is_shared(url)
        self._url = url
        self._claim = claim(url)
        if self._claim:
            self._claim.stores += 1
        self._threads = Threads(connect(url), failed)
        self._listener: Listener | None = None
        self._insert = postgresql.insert if self.shared else sqlite.insert
        self._insert_table = (
            self._insert(tables).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
        )
        self._prepare_entry(self._insert(entries).on_conflict_do_nothing())
        self.tournaments = TournamentStore(self._threads, self._insert)

    def _prepare_entry(self, insert: Insert) -> None:
        """Every action runs this statement, so the driver is handed its finished text."""
        dialect = self._url.get_dialect()() if self.shared else sqlite.dialect(paramstyle="named")
        compiled = insert.compile(dialect=dialect)
        self._entry_sql, self._entry_defaults = str(compiled), dict(compiled.params or {})

    @property
    def only_writer(self) -> bool:
        """Whether nothing can have been stored but through this object."""
        return self._claim is not None and self._claim.stores == 1

    def listen(self, changed: Callable[[str | None], None]) -> None:
        """Have `changed` called, in this loop, when another process appends to a table."""
        if self.shared:
            loop = asyncio.get_running_loop()

            def hear(subject: str | None) -> None:
                if subject is None:
                    self._failed()
                    changed(None)
                    self.tournaments.changed_elsewhere(None)
                elif subject.startswith(NOTICE_MARK):
                    self.tournaments.changed_elsewhere(subject.removeprefix(NOTICE_MARK))
                else:
                    changed(subject)

            def relay(subject: str | None) -> None:
                loop.call_soon_threadsafe(hear, subject)

            self._listener = Listener(self._url, relay)
            self.tournaments.tell_others(self._listener.notice)
            # In the insert itself, which halves an action's round trips.
            notice = self._listener.notice(entries.c.table_id)
            self._prepare_entry(self._insert(entries).on_conflict_do_nothing().returning(notice))

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        self._threads.close()
        self._claim = None

    async def ping(self) -> None:
        """Write as a game does and delete it again, since a full disk can still be read."""
        probe = Setup(f"~ping-{secrets.token_hex(8)}", "", {}, [], {}, 0.0)

        def work(db: Connection) -> None:
            db.execute(tables.insert(), probe._asdict())
            db.execute(entries.insert(), {"table_id": probe.id, **Entry(1, "move", 0.0)._asdict()})
            db.execute(delete(tables).where(tables.c.id == probe.id))

        await self._threads.write(probe.id, work)

    async def create(self, setup: Setup, unless_since: float) -> bool:
        """False if a table with this id has had an entry since then. An older one is replaced."""

        def work(db: Connection) -> bool:
            if db.execute(self._insert_table, setup._asdict()).rowcount:
                return True
            db.execute(delete(tables).where(tables.c.id == setup.id, _idle_since(unless_since)))
            return bool(db.execute(self._insert_table, setup._asdict()).rowcount)

        return await self._threads.write(setup.id, work)

    async def table(self, table_id: str) -> tuple[Setup, list[Entry]] | None:
        def work(db: Connection) -> tuple[Setup, list[Entry]] | None:
            row = db.execute(_SETUP, {"id": table_id}).first()
            return None if row is None else (Setup(*row), _entries(db, table_id, 0))

        return await self._threads.read(work)

    async def entries(self, table_id: str, after: int) -> list[Entry]:
        return await self._threads.read(lambda db: _entries(db, table_id, after))

    async def append(self, table_id: str, new: Sequence[Entry]) -> bool:
        """All of the entries or, if the first one's version is taken, none."""
        first, *rest = ({"table_id": table_id, **entry._asdict()} for entry in new)

        def work(db: Connection) -> bool:
            if not db.exec_driver_sql(self._entry_sql, self._entry_defaults | first).rowcount:
                return False
            if rest:
                db.execute(entries.insert(), rest)
            return True

        return await self._threads.write(table_id, work)

    def note_seen(self, table_id: str, seat: int, at: float) -> None:
        """Not waited for: if this note is lost, the next one mends it."""
        query = self._insert(last_seen).values(table_id=table_id, seat=seat, at=at)
        query = query.on_conflict_do_update(index_elements=["table_id", "seat"], set_={"at": at})
        self._threads.write_unawaited(table_id, lambda db: db.execute(query))

    async def last_seen(self, table_id: str, seat: int) -> float:
        query = select(last_seen.c.at).filter_by(table_id=table_id, seat=seat)
        # Through the writer, so that it comes after the notes that are still waiting there.
        return await self._threads.write(table_id, lambda db: db.scalar(query)) or 0.0

    async def answer(self, key: str, now: float) -> str | None:
        query = select(answers.c.value, answers.c.used_at).where(answers.c.key == key)
        row = await self._threads.read(lambda db: db.execute(query).first())
        if row is None:
            return None
        if now - row.used_at > DAY:
            touch = update(answers).where(answers.c.key == key).values(used_at=now)
            self._threads.write_unawaited(key, lambda db: db.execute(touch))
        return str(row.value)

    async def keep_answer(self, key: str, value: str, now: float) -> None:
        query = self._insert(answers).values(key=key, value=value, used_at=now)
        await self._threads.write(key, lambda db: db.execute(query.on_conflict_do_nothing()))

    async def add_stock(self, key: str, game: str, options: Json, uses: int, now: float) -> None:
        query = self._insert(stock).values(key=key, game=game, options=options, uses=uses, at=now)
        await self._threads.write(key, lambda db: db.execute(query.on_conflict_do_nothing()))

    async def unused_stock(self, game: str) -> int:
        query = select(func.count()).where(stock.c.game == game, stock.c.uses == 0)
        return await self._threads.read(lambda db: db.scalar(query)) or 0

    async def take_stock(self, game: str) -> Stocked | None:
        least_used = select(stock).where(stock.c.game == game).order_by(stock.c.uses, stock.c.at)

        def work(db: Connection) -> Stocked | None:
            row = db.execute(least_used.limit(1)).first()
            if row is None:
                return None
            db.execute(update(stock).where(stock.c.key == row.key).values(uses=stock.c.uses + 1))
            return Stocked(row.key, row.options)

        return await self._threads.write("~stock", work)

    def return_stock(self, key: str) -> None:
        """Undo one `take_stock`."""
        query = update(stock).where(stock.c.key == key).values(uses=stock.c.uses - 1)
        self._threads.write_unawaited("~stock", lambda db: db.execute(query))

    async def sweep(self, now: float) -> None:
        """Delete expired tables, a few at a time so that play goes on, then all else old."""
        expired = select(tables.c.id).where(_idle_since(now - LIFETIME)).limit(SWEEP_BATCH)
        some = delete(tables).where(tables.c.id.in_(expired))
        while await self._threads.write("~sweep", lambda db: db.execute(some).rowcount):
            pass
        await self.tournaments.sweep(now - TOURNAMENT_LIFETIME)

        newest_stock = select(stock.c.key).order_by(stock.c.at.desc()).limit(KEPT_STOCK)
        newest_answers = (
            select(answers.c.key)
            .where(answers.c.used_at >= now - LIFETIME)
            .order_by(answers.c.used_at.desc())
            .limit(KEPT_ANSWERS)
        )
        unwanted = answers.c.key.not_in(newest_answers), answers.c.key.not_in(newest_stock)

        def trim(db: Connection) -> None:
            db.execute(delete(answers).where(*unwanted))
            db.execute(delete(stock).where(stock.c.key.not_in(newest_stock)))

        await self._threads.write("~sweep", trim)


def _entries(db: Connection, table_id: str, after: int) -> list[Entry]:
    return [Entry(*row) for row in db.execute(_ENTRIES, {"id": table_id, "after": after})]


def _idle_since(moment: float) -> ColumnElement[bool]:
    later = select(entries.c.version).where(
        entries.c.table_id == tables.c.id, entries.c.at >= moment
    )
    return (tables.c.at < moment) & ~later.exists()

"""The database's queries. Each raises `store_unavailable` if it is locked, full or away."""

import secrets
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from sqlalchemy import URL, Connection, Table, delete, func, select, update
from sqlalchemy.dialects import postgresql, sqlite

from yomiai.games.contract import Json
from yomiai.tables.core.log import LIFETIME, TOURNAMENT_LIFETIME, Entry, Setup
from yomiai.tables.store.claim import claim
from yomiai.tables.store.database import connect, is_shared
from yomiai.tables.store.listener import Listener
from yomiai.tables.store.logs import LogStore
from yomiai.tables.store.schema import answers, entries, last_seen, stock, tables
from yomiai.tables.store.threads import Threads

S = TypeVar("S", bound=NamedTuple)
E = TypeVar("E", bound=NamedTuple)

KEPT_ANSWERS = 5000
KEPT_STOCK = 200
DAY = 24 * 3600


class Store:
    """Made inside the event loop, on a database that is already migrated."""

    def __init__(self, url: URL, failed: Callable[[], None]) -> None:
        """`failed` is called whenever the database is found to be out of reach."""
        self._claim = claim(url)
        self._threads = Threads(connect(url), failed)
        self._listener = Listener(url, failed) if is_shared(url) else None
        self._insert = postgresql.insert if is_shared(url) else sqlite.insert
        self.tables = self.log((tables, Setup), (entries, Entry))

    def log(self, setups: tuple[Table, type[S]], log: tuple[Table, type[E]]) -> LogStore[S, E]:
        """The logs in these two tables of the schema, whose rows have these types."""
        return LogStore(self._threads, self._listener, self._insert, setups, log)

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        self._threads.close()
        if self._claim:
            self._claim.release()

    async def ping(self) -> None:
        """Write as a game does and delete it again, since a full disk can still be read."""
        probe = Setup(f"~ping-{secrets.token_hex(8)}", "", {}, [], {}, 0.0)

        def work(db: Connection) -> None:
            db.execute(tables.insert(), probe._asdict())
            db.execute(entries.insert(), {"table_id": probe.id, **Entry(1, "move", 0.0)._asdict()})
            db.execute(delete(tables).where(tables.c.id == probe.id))

        await self._threads.write(probe.id, work)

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

    async def save_answer(self, key: str, value: str, now: float) -> None:
        query = self._insert(answers).values(key=key, value=value, used_at=now)
        await self._threads.write(key, lambda db: db.execute(query.on_conflict_do_nothing()))

    async def add_stock(self, key: str, game: str, options: Json, uses: int, now: float) -> None:
        query = self._insert(stock).values(key=key, game=game, options=options, uses=uses, at=now)
        await self._threads.write(key, lambda db: db.execute(query.on_conflict_do_nothing()))

    async def unused_stock(self, game: str) -> int:
        query = select(func.count()).where(stock.c.game == game, stock.c.uses == 0)
        return await self._threads.read(lambda db: db.scalar(query)) or 0

    async def take_stock(self, game: str) -> tuple[str, Json] | None:
        least_used = select(stock).where(stock.c.game == game).order_by(stock.c.uses, stock.c.at)

        def work(db: Connection) -> tuple[str, Json] | None:
            row = db.execute(least_used.limit(1)).first()
            if row is None:
                return None
            db.execute(update(stock).where(stock.c.key == row.key).values(uses=stock.c.uses + 1))
            return row.key, row.options

        return await self._threads.write("~stock", work)

    def return_stock(self, key: str) -> None:
        """Undo one `take_stock`."""
        query = update(stock).where(stock.c.key == key).values(uses=stock.c.uses - 1)
        self._threads.write_unawaited("~stock", lambda db: db.execute(query))

    async def sweep(self, now: float) -> None:
        """Delete expired tables, and the answers and stock that are old."""
        await self.tables.sweep(now - LIFETIME, tables.c.tournament.is_(None))
        await self.tables.sweep(now - TOURNAMENT_LIFETIME)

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

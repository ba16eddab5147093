"""The queries for whatever is kept as a set-up and an insert-only log: tables, and tournaments."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Connection, Table, bindparam, delete, func, select

from yomiai.tables.store.listener import Listener
from yomiai.tables.store.threads import Threads

SWEEP_BATCH = 200


# Their fields are columns.
Setup = TypeVar("Setup", bound=NamedTuple)
Entry = TypeVar("Entry", bound=NamedTuple)


class LogStore(Generic[Setup, Entry]):
    def __init__(
        self,
        threads: Threads,
        listener: Listener | None,
        insert: Callable[[Table], Any],
        setups: tuple[Table, type[Setup]],
        entries: tuple[Table, type[Entry]],
    ) -> None:
        self._threads = threads
        self._listener = listener
        (self._setups, self._setup), (self._log, self._entry) = setups, entries
        self._owner = next(iter(self._log.foreign_keys)).parent
        self._add_setup, self._add_entry = (
            insert(table).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
            for table in (self._setups, self._log)
        )
        if listener:
            # In the insert itself, which halves an action's round trips.
            notice = listener.notice(self._setups.name, self._owner)
            self._add_entry = self._add_entry.returning(notice)
        self._entries_after = (
            select(*(self._log.c[name] for name in self._entry._fields))
            .where(self._owner == bindparam("id"), self._log.c.version > bindparam("after"))
            .order_by(self._log.c.version)
        )

    def listen(self, changed: Callable[[str | None], None]) -> None:
        """Have `changed` told the id of each log that another process adds to, or None for any."""
        if self._listener:
            self._listener.subscribe(self._setups.name, changed)

    async def create(self, setup: Setup, unless_since: float) -> bool:
        """False if it is taken. A log with its id that has been idle since then is replaced."""
        row = setup._asdict()

        def work(db: Connection) -> bool:
            if db.execute(self._add_setup, row).rowcount:
                return True
            same = self._setups.c.id == row["id"]
            db.execute(delete(self._setups).where(same, self._idle_since(unless_since)))
            return bool(db.execute(self._add_setup, row).rowcount)

        return await self._threads.write(row["id"], work)

    async def setup(self, **having: str) -> Setup | None:
        query = select(*(self._setups.c[name] for name in self._setup._fields)).filter_by(**having)
        row = await self._threads.read(lambda db: db.execute(query).first())
        return None if row is None else self._setup._make(row)

    async def entries(self, log_id: str, after: int) -> list[Entry]:
        asked = {"id": log_id, "after": after}
        return await self._threads.read(
            lambda db: [self._entry._make(row) for row in db.execute(self._entries_after, asked)]
        )

    async def append(self, log_id: str, entries: Sequence[Entry]) -> bool:
        """All of the entries or, if the first one's version is taken, none."""
        first, *rest = ({self._owner.name: log_id, **entry._asdict()} for entry in entries)

        def work(db: Connection) -> bool:
            if not db.execute(self._add_entry, first).rowcount:
                return False
            if rest:
                db.execute(self._log.insert(), rest)
            return True

        return await self._threads.write(log_id, work)

    async def versions(self, log_ids: Sequence[str]) -> dict[str, int]:
        """A log with no entries is left out."""
        query = (
            select(self._owner, func.max(self._log.c.version))
            .where(self._owner.in_(log_ids))
            .group_by(self._owner)
        )
        return await self._threads.read(lambda db: {row[0]: row[1] for row in db.execute(query)})

    async def sweep(self, idle_since: float, *only: ColumnElement[bool]) -> None:
        """Delete a few at a time, so that play goes on."""
        idle = select(self._setups.c.id).where(self._idle_since(idle_since), *only)
        some = delete(self._setups).where(self._setups.c.id.in_(idle.limit(SWEEP_BATCH)))
        while await self._threads.write("~sweep", lambda db: db.execute(some).rowcount):
            pass

    def _idle_since(self, moment: float) -> ColumnElement[bool]:
        later = select(self._log.c.version).where(
            self._owner == self._setups.c.id, self._log.c.at >= moment
        )
        return (self._setups.c.at < moment) & ~later.exists()

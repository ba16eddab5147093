"""Keeping a second server off a SQLite file, whose changes the first would never hear of."""

import sqlite3
from pathlib import Path
from weakref import WeakValueDictionary

from sqlalchemy import URL

from yomiai.tables.store.database import WAIT_SECONDS, DatabaseError, is_shared


class Claim(sqlite3.Connection):
    """A lock on an empty file beside the database, held until nothing refers to it.

    SQLite does the locking, which works on every system and ends with the process.
    """

    stores = 0
    """How many stores have used it. A program may run several apps on one file in one process."""

    def __del__(self) -> None:
        self.close()


_held: WeakValueDictionary[str, Claim] = WeakValueDictionary()


def claim(url: URL) -> Claim | None:
    """Make this process the database's only server, if it is SQLite. Keep what is returned."""
    if is_shared(url):
        return None
    path = f"{Path(str(url.database)).resolve()}-lock"
    if held := _held.get(path):
        return held
    try:
        held = sqlite3.connect(path, WAIT_SECONDS, check_same_thread=False, factory=Claim)
        held.executescript("PRAGMA journal_mode=MEMORY; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise DatabaseError(f"cannot use the database {url.database}: {error}") from None
        raise DatabaseError(
            f"another server is using the database {url.database}; several need PostgreSQL"
        ) from None
    _held[path] = held
    return held

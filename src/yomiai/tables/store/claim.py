"""Keeping a second server off a SQLite file, whose streams would not hear of the first's moves."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy import URL

from yomiai.tables.store.database import WAIT_SECONDS, DatabaseError, is_shared


def claim(url: URL) -> BaseFileLock | None:
    """Make this process a SQLite database's only server, for as long as the result is kept."""
    if is_shared(url):
        return None
    path = f"{Path(str(url.database)).resolve()}-lock"
    lock = FileLock(path, WAIT_SECONDS, thread_local=False, is_singleton=True)
    try:
        lock.acquire()
    except Timeout:
        raise DatabaseError(
            f"another server is using the database {url.database}; several need PostgreSQL"
        ) from None
    except OSError as error:
        raise DatabaseError(f"cannot use the database {url.database}: {error}") from None
    return lock

"""Opening SQLite or PostgreSQL, and bringing it up to date."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, delete, event, false, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from yomiai.tables.store import schema

WAIT_SECONDS = 2
"""How long a locked or silent database is waited for, before a request gets its 503."""

_SQLITE_OPTIONS = {"timeout", "check_same_thread", "cached_statements", "uri", "mode", "cache"}
_MIGRATION_LOCK = int.from_bytes(b"yomiai")


class DatabaseError(Exception):
    """The database cannot be used. The message is one line, for whoever runs the server."""


def locate(database: str | None) -> URL:
    """A SQLite or PostgreSQL URL from a URL, a file's path, or None for the user's data folder."""
    if database is None:
        database = str(user_data_path("yomiai", appauthor=False) / "yomiai.db")
    if "://" not in database:
        # Not through a URL's text, in which `%` and `?` would mean something.
        path = os.path.expanduser(database)  # noqa: PTH111 (`Path` would drop a final slash)
        return _sqlite_file(URL.create("sqlite", database=path))
    try:
        url = make_url(database)
    except (ArgumentError, ValueError):
        raise DatabaseError("the database's URL cannot be read") from None
    backend = url.get_backend_name()
    if backend in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise DatabaseError(f"the database must be sqlite or postgresql, not {backend}")
    if url.host or url.port or url.username:
        raise DatabaseError("a SQLite URL has three slashes, as in sqlite:///yomiai.db")
    if "?" in database and not (url.query and set(url.query) <= _SQLITE_OPTIONS):
        raise DatabaseError("a SQLite URL would lose what follows its ?, so give a plain path")
    return _sqlite_file(url.set(drivername="sqlite"))


def _sqlite_file(url: URL) -> URL:
    if not url.database or url.database == ":memory:" or url.database.endswith(("/", os.sep)):
        raise DatabaseError("SQLite needs a file, as in sqlite:///yomiai.db")
    return url


def is_shared(url: URL) -> bool:
    """Whether several processes can serve from it, which takes LISTEN/NOTIFY."""
    return url.get_backend_name() == "postgresql"


def driver_arguments(url: URL) -> dict[str, Any]:
    """How psycopg is to connect. As keywords, because it reads a URL's text in its own way."""
    _, arguments = url.get_dialect()().create_connect_args(url)
    return {**arguments, "connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 10_000}


def connect(url: URL, *, patient: bool = False) -> Engine:
    """Unless `patient`, a PostgreSQL that falls silent is given up on."""
    if not is_shared(url):
        engine = create_engine(url, connect_args={"timeout": WAIT_SECONDS})
        event.listen(engine, "connect", _tune_sqlite)
        return engine
    try:
        import psycopg

        from yomiai.tables.store import postgresql
    except ImportError:
        raise DatabaseError("PostgreSQL needs its driver: pip install 'psycopg[binary]'") from None
    kind = psycopg.Connection if patient else postgresql.Connection
    engine = create_engine(url, creator=lambda: kind.connect(**driver_arguments(url)))
    event.listen(engine, "connect", _tune_postgresql)
    return engine


@contextmanager
def writing(connection: Connection) -> Iterator[None]:
    with connection.begin():
        if connection.dialect.name == "sqlite":
            # Take the write lock first: a reader that upgrades fails without waiting for it.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield


def migrate(url: URL) -> None:
    """Create or upgrade the database, under a lock, and make sure that it can be written."""
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    where = url.set(drivername="postgresql") if is_shared(url) else url.database
    engine = connect(url, patient=True)
    try:
        if not is_shared(url):
            Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
        with engine.connect() as connection, writing(connection):
            if is_shared(url):
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            config = Config(attributes={"connection": connection})
            folder = str(Path(__file__).with_name("migrations"))
            config.set_main_option("script_location", folder.replace("%", "%%"))
            command.upgrade(config, "head")
            connection.execute(delete(schema.last_seen).where(false()))
    except CommandError:
        raise DatabaseError(f"the database {where} is from a newer release of yomiai") from None
    except (SQLAlchemyError, OSError) as error:
        raise DatabaseError(f"cannot use the database {where}: {cause(error)}") from None
    finally:
        engine.dispose()


def cause(error: Exception) -> str:
    return str(getattr(error, "orig", None) or error).partition("\n")[0]


def _tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _tune_postgresql(connection: DBAPIConnection, _: object) -> None:
    connection.cursor().execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
    connection.commit()

"""Opening SQLite or PostgreSQL, and bringing it up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, delete, event, false, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from yomiai.tables.store import schema

WAIT_SECONDS = 2
"""How long a locked or silent database is waited for, before a request gets its 503."""

_MIGRATION_LOCK = int.from_bytes(b"yomiai")


class DatabaseError(Exception):
    """The database cannot be used. The message is one line, for whoever runs the server."""


def locate(database: str | None) -> URL:
    """A SQLite or PostgreSQL URL from a URL, a file's path, or None for the user's data folder."""
    if database is None:
        database = str(user_data_path("yomiai", appauthor=False) / "yomiai.db")
    if "://" not in database:
        database = f"sqlite:///{Path(database).expanduser()}"
    try:
        url = make_url(database)
    except (ArgumentError, ValueError):
        raise DatabaseError("the database's URL cannot be read") from None
    backend = url.get_backend_name()
    if backend in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise DatabaseError(f"the database must be sqlite or postgresql, not {backend}")
    if url.database in (None, "", ":memory:"):
        raise DatabaseError("SQLite needs a file, as in sqlite:///yomiai.db")
    return url.set(drivername="sqlite")


def is_shared(url: URL) -> bool:
    """Whether several processes can serve from it, which takes LISTEN/NOTIFY."""
    return url.get_backend_name() == "postgresql"


def connect(url: URL) -> Engine:
    if is_shared(url):
        engine = create_engine(
            url, connect_args={"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 10_000}
        )
    else:
        engine = create_engine(url, connect_args={"timeout": WAIT_SECONDS})
    event.listen(engine, "connect", _tune_postgresql if is_shared(url) else _tune_sqlite)
    return engine


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    with engine.begin() as connection:
        if engine.name == "sqlite":
            # Take the write lock first: a reader that upgrades fails without waiting for it.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


def migrate(url: URL) -> None:
    """Create or upgrade the database, under a lock, and make sure that it can be written."""
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    where = url.set(drivername="postgresql") if is_shared(url) else url.database
    engine = connect(url)
    try:
        if not is_shared(url):
            Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
        with writing(engine) as connection:
            if is_shared(url):
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            config = Config(attributes={"connection": connection})
            folder = str(Path(__file__).with_name("migrations"))
            config.set_main_option("script_location", folder.replace("%", "%%"))
            command.upgrade(config, "head")
            connection.execute(delete(schema.signs).where(false()))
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

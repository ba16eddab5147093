"""Opening SQLite or PostgreSQL, and bringing it up to date."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, unquote

from platformdirs import user_data_path
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    create_engine,
    delete,
    event,
    false,
    inspect,
    make_url,
)
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from yomiai.tables.store import schema

WAIT_SECONDS = 2
"""How long a locked or silent database is waited for, before a request gets its 503."""
WAKING_SECONDS = 60
"""How long a starting server waits to connect, since a hosted database may be asleep."""

_SQLITE_OPTIONS = {"timeout", "check_same_thread", "cached_statements", "uri", "mode", "cache"}
_FOR_OTHER_DRIVERS = {"pgbouncer", "connection_limit", "pool_timeout", "supa"}
"""Hints that hosting services put in a URL, and that libpq would refuse."""
_MIGRATION_LOCK = int.from_bytes(b"yomiai")
_OUR_MARK = "stock", {"key", "game", "uses"}
"""A table and some of its columns, which the database of every release has had."""

_SQLITE_CONTENTS = """
    SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'
"""
# A hosting service's own schemas and extensions do not count. Nor do this user's other schemas,
# if one has been set aside for us.
_POSTGRESQL_CONTENTS = """
    SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND nspname !~ '^(pg_|information_schema$)'
    AND (
        nspname = current_schema()
        OR current_schema() = 'public' AND pg_get_userbyid(relowner) = current_user
    )
    AND NOT EXISTS (
        SELECT FROM pg_depend
        WHERE classid = 'pg_class'::regclass AND objid = pg_class.oid AND deptype = 'e'
    )
"""


class DatabaseError(Exception):
    """The database cannot be used. The message is one line, for whoever runs the server."""


def locate(database: str | None) -> URL:
    """A SQLite or PostgreSQL URL from a URL, a file's path, or None for the user's data folder."""
    if database is None:
        database = str(user_data_path("yomiai", appauthor=False) / "yomiai.db")
    if "://" not in database:
        if re.search(r"(^|[\s;])(host|dbname|password|pwd)\s*=", database, re.IGNORECASE):
            raise DatabaseError("give the database as a URL, as in postgresql://user@host/name")
        # Not through a URL's text, in which `%` and `?` would mean something.
        path = os.path.expanduser(database)  # noqa: PTH111 (`Path` would drop a final slash)
        return _sqlite_file(URL.create("sqlite", database=path))
    if re.match(r"postgres(ql)?(\+\w+)?://", database):
        return _postgresql(database)
    try:
        url = make_url(database)
    except (ArgumentError, ValueError):
        raise DatabaseError("the database's URL cannot be read") from None
    backend = url.get_backend_name()
    if backend != "sqlite":
        raise DatabaseError(f"the database must be sqlite or postgresql, not {backend}")
    if url.host or url.port or url.username:
        raise DatabaseError("a SQLite URL has three slashes, as in sqlite:///yomiai.db")
    if "?" in database and not (url.query and set(url.query) <= _SQLITE_OPTIONS):
        raise DatabaseError("a SQLite URL would lose what follows its ?, so give a plain path")
    return _sqlite_file(url.set(drivername="sqlite"))


def _postgresql(text: str) -> URL:
    """As libpq reads it, with all that it says in the query."""
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise DatabaseError("PostgreSQL needs its driver: pip install 'psycopg[binary]'") from None
    # A password is often pasted in with its punctuation as it is.
    parts = re.fullmatch(r"[^:]+://(?:([^:/?@]*)(?::([^@]*))?@)?([^?]*)\??(.*)", text, re.DOTALL)
    assert parts
    user, password, place, query = parts.groups("")
    if "@" in place:
        # The rest of the password would be looked up, and printed, as a host's name.
        raise DatabaseError("in the database's URL, write a password's @ as %40")
    try:
        given = {"user": unquote(user), "password": unquote(password)}
        given |= {k: str(v) for k, v in conninfo_to_dict(f"postgresql://{place}").items()}
    except ProgrammingError:
        raise DatabaseError("the database's URL cannot be read") from None
    given |= {key: value for key, value in parse_qsl(query) if key not in _FOR_OTHER_DRIVERS}
    return URL.create("postgresql+psycopg", query={key: given[key] for key in given if given[key]})


def _sqlite_file(url: URL) -> URL:
    if not url.database or url.database == ":memory:" or url.database.endswith(("/", os.sep)):
        raise DatabaseError("SQLite needs a file, as in sqlite:///yomiai.db")
    # `os.path`, which unlike `Path` takes a name that is too long for one that is not there.
    side = re.fullmatch(r"(.+)-(wal|shm|journal|lock)", os.path.realpath(url.database), re.I)
    if side and os.path.isfile(side[1]):  # noqa: PTH113
        raise DatabaseError(f"{url.database} is part of the database {side[1]}; name another file")
    return url


def is_shared(url: URL) -> bool:
    """Whether several processes can serve from it."""
    return url.get_backend_name() == "postgresql"


def describe(url: URL) -> str:
    """Which database it is, without the password or any option that might hold a secret."""
    if not is_shared(url):
        return str(Path(str(url.database)).absolute())
    user, hosts, ports, name = (
        str(url.query.get(k, "")) for k in ("user", "host", "port", "dbname")
    )
    places = zip_longest(hosts.split(","), ports.split(","), fillvalue="")
    where = ",".join(f"{quote(host, safe=':')}:{port}".removesuffix(":") for host, port in places)
    return f"postgresql://{user}{'@' * bool(user)}{where}/{name}"


def driver_arguments(url: URL, seconds: int = WAIT_SECONDS) -> dict[str, Any]:
    """How psycopg is to connect. It prepares nothing, since a pooler would lose track of that.

    No transaction begins unasked, so that a read takes one round trip and not three.
    """
    usual = {"connect_timeout": seconds, "tcp_user_timeout": 10_000}
    return {**usual, **url.query, "prepare_threshold": None, "autocommit": True}


def connect(url: URL, *, patient: bool = False) -> Engine:
    """Unless `patient`, a PostgreSQL that falls silent is given up on."""
    if not is_shared(url):
        engine = create_engine(url, connect_args={"timeout": WAIT_SECONDS})
        event.listen(engine, "connect", _tune_sqlite)
        return engine
    import psycopg

    from yomiai.tables.store import postgresql

    kind = psycopg.Connection if patient else postgresql.Connection
    arguments = driver_arguments(url, WAKING_SECONDS if patient else WAIT_SECONDS)
    return create_engine("postgresql+psycopg://", creator=lambda: kind.connect(**arguments))


@contextmanager
def writing(connection: Connection) -> Iterator[None]:
    with connection.begin():
        if connection.dialect.name == "sqlite":
            # Take the write lock first: a reader that upgrades fails without waiting for it.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            # For this transaction alone, since a pooler lends the connection to others after it.
            connection.exec_driver_sql(f"BEGIN; SET LOCAL lock_timeout = '{WAIT_SECONDS}s'")
        yield


def checkpoint(engine: Engine) -> None:
    """Move SQLite's latest commits from its `-wal` file to the one that people copy."""
    if engine.name == "sqlite":
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def check_ours(url: URL) -> None:
    """Refuse a database that is neither empty nor ours, and change nothing in it."""
    # Not `connect` for SQLite, whose tuning rewrites the file's header.
    engine = connect(url, patient=True) if is_shared(url) else create_engine(url)
    with _starting(url, engine) as connection:
        contents = _POSTGRESQL_CONTENTS if is_shared(url) else _SQLITE_CONTENTS
        names = sorted(connection.exec_driver_sql(contents).scalars())
        if names and not ("alembic_version" in names and _has_our_mark(connection)):
            raise DatabaseError(
                f"the database {describe(url)} holds another program's tables "
                f"({', '.join(names[:3])}); give yomiai an empty one with --database"
            )


def _has_our_mark(connection: Connection) -> bool:
    (table, columns), found = _OUR_MARK, inspect(connection)
    return found.has_table(table) and columns <= {each["name"] for each in found.get_columns(table)}


def migrate(url: URL) -> None:
    """Create or upgrade the database, under a lock, and make sure that it can be written."""
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    check_ours(url)
    with _starting(url, connect(url, patient=True)) as connection, writing(connection):
        if is_shared(url):
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        config = Config(attributes={"connection": connection})
        folder = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", folder.replace("%", "%%"))
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise DatabaseError(
                f"the database {describe(url)} is from a newer release of yomiai"
            ) from None
        connection.execute(delete(schema.last_seen).where(false()))


@contextmanager
def _starting(url: URL, engine: Engine) -> Iterator[Connection]:
    """The engine's only connection. Whatever goes wrong with it is a `DatabaseError`."""
    try:
        if not is_shared(url):
            Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
        with engine.connect() as connection:
            yield connection
    except (SQLAlchemyError, OSError) as error:
        raise DatabaseError(f"cannot use the database {describe(url)}: {cause(error)}") from None
    finally:
        engine.dispose()


def cause(error: Exception) -> str:
    return str(getattr(error, "orig", None) or error).partition("\n")[0]


def _tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")

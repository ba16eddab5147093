"""A database as one SQLite file: taken at one moment while a server uses it, and loaded again."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, inspect, select
from sqlalchemy.exc import SQLAlchemyError

from yomiai.tables.store import schema
from yomiai.tables.store.claim import claim
from yomiai.tables.store.database import (
    DatabaseError,
    cause,
    check_ours,
    connect,
    describe,
    is_shared,
    locate,
    migrate,
    writing,
)

ROWS_AT_ONCE = 5000
_FAILURES = (OSError, sqlite3.Error, SQLAlchemyError)


def back_up(source: URL, file: Path) -> None:
    """`file` is replaced only by a whole copy, and only if it is an earlier one."""
    try:
        if not is_shared(source) and not Path(describe(source)).is_file():
            missing = describe(source)
            raise DatabaseError(f"there is no database at {missing}; name it with --database")
        check_ours(source)
        earlier = locate(str(file.absolute()))
        if file.exists():
            itself = not is_shared(source) and file.samefile(describe(source))
            if itself or Path(f"{file}-wal").exists():
                raise DatabaseError(f"{file} is a database in use; name another file")
            check_ours(earlier)
        with TemporaryDirectory(dir=file.parent) as folder:
            copy = Path(folder) / "copy.db"
            if is_shared(source):
                _copy_rows(source, locate(str(copy)))
            else:
                _copy_pages(source, copy)
            copy.chmod(0o600)
            copy.replace(file)
    except _FAILURES as error:
        raise DatabaseError(f"cannot back up to {file}: {cause(error)}") from None


def restore(file: Path, target: URL) -> None:
    """All of a backup or none, into a database with no games. The backup is left as it is."""
    try:
        with TemporaryDirectory() as folder:
            source = _upgraded(file, Path(folder) / "copy.db")
            check_ours(target)
            with claim(target) or nullcontext():
                _copy_rows(source, target)
    except _FAILURES as error:
        raise DatabaseError(f"cannot restore {file}: {cause(error)}") from None


def _upgraded(file: Path, copy: Path) -> URL:
    shutil.copyfile(file, copy)
    with suppress(FileNotFoundError):  # Only a server's own file has a log beside it.
        shutil.copyfile(f"{file}-wal", f"{copy}-wal")
    with closing(sqlite3.connect(copy)) as opened:
        whole = opened.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        marked = opened.execute("SELECT 1 FROM sqlite_master WHERE name = 'entries'").fetchone()
    if not (whole and marked):
        raise DatabaseError(f"{file} is not a whole backup of yomiai's")
    try:
        migrate(locate(str(copy)))
    except DatabaseError as error:
        raise DatabaseError(str(error).replace(str(copy), str(file))) from None
    return locate(str(copy))


def _copy_pages(source: URL, copy: Path) -> None:
    with closing(sqlite3.connect(describe(source))) as old, closing(sqlite3.connect(copy)) as new:
        old.backup(new)


def _copy_rows(source: URL, target: URL) -> None:
    with _connected(target) as new:
        if any(
            inspect(new).has_table(table.name) and new.execute(select(table.c.id).limit(1)).first()
            for table in (schema.tables, schema.tournaments)
        ):
            raise DatabaseError(f"the database {describe(target)} holds games; give an empty one")
    migrate(target)
    with _connected(source) as old, _connected(target) as new, writing(new):
        if is_shared(source):
            old.execution_options(isolation_level="REPEATABLE READ")
        # A server that has only started has solved some deals, which the backup may hold too.
        for table in (schema.stock, schema.answers):
            new.execute(table.delete())
        for table in schema.metadata.sorted_tables:
            found = old.execute(select(table), execution_options={"yield_per": ROWS_AT_ONCE})
            for rows in found.mappings().partitions():
                new.execute(table.insert(), [dict(row) for row in rows])


@contextmanager
def _connected(url: URL) -> Iterator[Connection]:
    engine = connect(url, patient=True)
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()

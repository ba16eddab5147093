"""A copy of a database as one SQLite file, taken at one moment while a server uses it."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, select
from sqlalchemy.exc import SQLAlchemyError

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
from yomiai.tables.store.schema import metadata

ROWS_AT_ONCE = 5000


def back_up(source: URL, file: Path) -> None:
    """`file` is replaced only by a whole copy, and only if it is an earlier one."""
    if not is_shared(source) and not Path(describe(source)).is_file():
        raise DatabaseError(f"there is no database at {describe(source)}; name it with --database")
    check_ours(source)
    if file.exists():
        itself = not is_shared(source) and file.samefile(describe(source))
        if itself or Path(f"{file}-wal").exists():
            raise DatabaseError(f"{file} is a database in use; name another file")
        check_ours(locate(str(file)))
    try:
        with TemporaryDirectory(dir=file.parent) as folder:
            copy = Path(folder) / "copy.db"
            (_copy_rows if is_shared(source) else _copy_pages)(source, copy)
            copy.chmod(0o600)
            copy.replace(file)
    except (OSError, sqlite3.Error, SQLAlchemyError) as error:
        raise DatabaseError(f"cannot back up to {file}: {cause(error)}") from None


def _copy_pages(source: URL, copy: Path) -> None:
    with closing(sqlite3.connect(describe(source))) as old, closing(sqlite3.connect(copy)) as new:
        old.backup(new)


def _copy_rows(source: URL, copy: Path) -> None:
    migrate(locate(str(copy)))
    engines = connect(source, patient=True), connect(locate(str(copy)))
    try:
        with engines[0].connect() as old, engines[1].connect() as new, writing(new):
            old.execution_options(isolation_level="REPEATABLE READ", yield_per=ROWS_AT_ONCE)
            for table in metadata.sorted_tables:
                for rows in old.execute(select(table)).mappings().partitions():
                    new.execute(table.insert(), [dict(row) for row in rows])
    finally:
        for engine in engines:
            engine.dispose()

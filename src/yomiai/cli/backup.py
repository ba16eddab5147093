"""`yomiai backup` and `yomiai restore`"""

from pathlib import Path
from typing import Annotated

import typer

from yomiai.cli.paths import expanded
from yomiai.cli.records import fail
from yomiai.cli.serve import Database


def backup(
    file: Annotated[Path, typer.Argument(help="The SQLite file to write.", dir_okay=False)],
    database: Database = None,
) -> None:
    """Copy a server's whole database to one file, even while it runs."""
    from yomiai.tables.store.backup import back_up
    from yomiai.tables.store.database import DatabaseError, describe, locate

    try:
        url = locate(database)
        back_up(url, expanded(file))
    except DatabaseError as error:
        fail(str(error), status=1)
    print(f"Copied {describe(url)} to {file}")


def restore(
    file: Annotated[Path, typer.Argument(help="What `yomiai backup` wrote.", dir_okay=False)],
    database: Database = None,
) -> None:
    """Load a backup into an empty SQLite or PostgreSQL database."""
    from yomiai.tables.store import backup
    from yomiai.tables.store.database import DatabaseError, describe, locate

    try:
        url = locate(database)
        backup.restore(expanded(file), url)
    except DatabaseError as error:
        fail(str(error), status=1)
    print(f"Restored {file} to {describe(url)}")

"""Hearing of other processes' changes, through PostgreSQL's LISTEN/NOTIFY."""

import secrets
import threading
from collections.abc import Callable

from sqlalchemy import URL, ColumnElement, func

from yomiai.tables.store.database import WAIT_SECONDS


class Listener:
    """Calls `changed` from its own thread with a table's id, or None if it may have missed some."""

    def __init__(self, url: URL, changed: Callable[[str | None], None]) -> None:
        self._address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._changed = changed
        self._sender = secrets.token_hex(4)
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._listen, name="listener", daemon=True)
        self._thread.start()

    def notice(self, table_id: ColumnElement[str]) -> ColumnElement[None]:
        """SQL that tells the other processes, when and if its transaction commits."""
        return func.pg_notify("yomiai", f"{self._sender} " + table_id)

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _listen(self) -> None:
        # Imported here, so that a SQLite server does not pay for it in start-up time and memory.
        import psycopg

        while not self._closing.is_set():
            try:
                with psycopg.connect(
                    self._address,
                    autocommit=True,
                    connect_timeout=WAIT_SECONDS,
                    keepalives_idle=10,
                    keepalives_interval=2,
                ) as connection:
                    connection.execute("LISTEN yomiai")
                    self._changed(None)
                    while not self._closing.is_set():
                        for notice in connection.notifies(timeout=0.5):
                            sender, _, table_id = notice.payload.partition(" ")
                            if sender != self._sender:
                                self._changed(table_id)
            except psycopg.Error:
                self._closing.wait(0.5)

"""Hearing of other processes' changes, through PostgreSQL's LISTEN/NOTIFY."""

import logging
import secrets
import threading
from collections.abc import Callable

from sqlalchemy import URL, ColumnElement, func

from yomiai.tables.store.database import cause, driver_arguments

RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Listener:
    """Calls `changed` from its own thread with a table's id, or None if it may have missed some."""

    def __init__(self, url: URL, changed: Callable[[str | None], None]) -> None:
        self._arguments = {"keepalives_idle": 10, "keepalives_interval": 2, **driver_arguments(url)}
        self._changed = changed
        self._sender = secrets.token_hex(4)
        self._trouble = ""
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_listening, name="listener", daemon=True)
        self._thread.start()

    def notice(self, table_id: ColumnElement[str]) -> ColumnElement[None]:
        """SQL that tells the other processes, when and if its transaction commits."""
        return func.pg_notify("yomiai", f"{self._sender} " + table_id)

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _keep_listening(self) -> None:
        while not self._closing.is_set():
            try:
                self._listen()
            except Exception as error:
                if cause(error) != self._trouble:
                    self._trouble = cause(error)
                    logger.error(
                        "cannot hear other servers' moves, and will retry: %s", cause(error)
                    )
                self._closing.wait(RETRY_SECONDS)

    def _listen(self) -> None:
        from yomiai.tables.store.postgresql import Connection

        with Connection.connect(**self._arguments, autocommit=True) as connection:
            connection.execute("LISTEN yomiai")
            if self._trouble:
                logger.warning("hearing other servers' moves again")
            self._trouble = ""
            self._changed(None)
            while not self._closing.is_set():
                for notice in connection.notifies(timeout=0.5):
                    sender, _, table_id = notice.payload.partition(" ")
                    if sender != self._sender:
                        self._changed(table_id)

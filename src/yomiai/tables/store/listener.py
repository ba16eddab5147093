"""Hearing of other processes' changes, through PostgreSQL's LISTEN/NOTIFY."""

import asyncio
import logging
import secrets
import threading
from collections.abc import Callable

from sqlalchemy import URL, ColumnElement, func

from yomiai.tables.store.database import cause, driver_arguments

RETRY_SECONDS = 0.5
POOLED_SECONDS = 0.25
"""No notice is sure to pass a pooler, so behind one subscribers are told to look this often."""

logger = logging.getLogger(__name__)


class Listener:
    """Made inside the event loop, where it calls its subscribers."""

    def __init__(self, url: URL, reconnected: Callable[[], None]) -> None:
        self._arguments = {"keepalives_idle": 10, "keepalives_interval": 2, **driver_arguments(url)}
        self._reconnected = reconnected
        self._loop = asyncio.get_running_loop()
        self._subscribers: dict[str, Callable[[str | None], None]] = {}
        self._sender = secrets.token_hex(4)
        self._trouble = ""
        self._closing = threading.Event()
        self._thread = threading.Thread(
            target=self._listen_until_closed, name="listener", daemon=True
        )
        self._thread.start()

    def subscribe(self, kind: str, changed: Callable[[str | None], None]) -> None:
        """`changed` gets the id in each notice of this kind, or None if some may be missed."""
        self._subscribers[kind] = changed

    def notice(self, kind: str, log_id: ColumnElement[str]) -> ColumnElement[None]:
        """SQL that tells the other processes, when and if its transaction commits."""
        return func.pg_notify("yomiai", f"{self._sender} {kind} " + log_id)

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _listen_until_closed(self) -> None:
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

        with Connection.connect(**self._arguments) as connection:
            # A pooler gives a process id of its own, and may lend the session to someone else.
            pooled = connection.execute("SELECT pg_backend_pid()").fetchone() != (
                connection.info.backend_pid,
            )
            if not pooled:
                connection.execute("LISTEN yomiai")
            if self._trouble:
                logger.warning("hearing other servers' moves again")
                self._loop.call_soon_threadsafe(self._reconnected)
            self._trouble = ""
            self._loop.call_soon_threadsafe(self._tell, None, None)
            while pooled and not self._closing.wait(POOLED_SECONDS):
                self._loop.call_soon_threadsafe(self._tell, None, None)
            while not self._closing.is_set():
                for notice in connection.notifies(timeout=0.5):
                    sender, _, subject = notice.payload.partition(" ")
                    kind, _, log_id = subject.partition(" ")
                    if sender != self._sender:
                        self._loop.call_soon_threadsafe(self._tell, kind, log_id)

    def _tell(self, kind: str | None, log_id: str | None) -> None:
        for subscribed, changed in self._subscribers.items():
            if kind in (None, subscribed):
                changed(log_id)

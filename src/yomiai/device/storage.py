"""What a device stores: its tables' logs, and what the solver has worked out."""

import json
import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from hashlib import sha256
from typing import Any, Protocol

from yomiai.device.errors import DeviceError
from yomiai.games.contract import Game
from yomiai.tables.core.errors import TableError
from yomiai.tables.core.log import FORMAT, Entry, Setup
from yomiai.tables.core.table import Table

logger = logging.getLogger(__name__)


class Storage(Protocol):
    """Text under keys, shared by every tab. A failure's `name` is that of a `DOMException`."""

    async def log(self, table_id: str) -> str:
        """A table's lines, or nothing if it is unknown."""

    async def append(self, table_id: str, after: int, lines: str, over: bool) -> bool:
        """Add to a log that has exactly `after` lines, or else False. Those `over` go first."""

    async def recall(self, key: str) -> str:
        """A note, or nothing. Old notes may be dropped."""

    async def note(self, key: str, text: str) -> None: ...


@contextmanager
def _storing() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        full = getattr(error, "name", "") == "QuotaExceededError"
        raise DeviceError("storage_full" if full else "storage_blocked") from error


class Logs:
    """A log is lines of JSON: the set-up, then each entry, with the server's columns as fields."""

    def __init__(self, storage: Storage, games: Mapping[str, Game[Any]]) -> None:
        self._storage = storage
        self._games = games
        self._replayed: tuple[str, Table] | None = None
        """The last log that was read, so that only its new lines need replaying."""

    async def find(self, table_id: str) -> Table | None:
        """Always from storage, since another tab may have played."""
        with _storing():
            text = await self._storage.log(table_id)
        if not text:
            return None
        if self._replayed and text.startswith(self._replayed[0]):
            known, table = self._replayed
            lines = text.removeprefix(known).splitlines()
        else:
            first, *lines = text.splitlines()
            if (setup := json.loads(first))["format"] > FORMAT:
                raise TableError("newer_format")
            table = Table.of(Setup(**setup), self._games)
        for line in lines:
            table = table.after(Entry(**json.loads(line)))
        self._replayed = text, table
        return table

    async def create(self, setup: Setup) -> None:
        """Nothing changes if its id is taken."""
        await self._append(setup, 0, [setup], over=False)

    async def append(self, table: Table, entries: Sequence[Entry]) -> bool:
        """All of the entries or, if the first one's version is taken, none."""
        return await self._append(table.setup, entries[0].version, entries, over=table.over)

    async def _append(
        self, setup: Setup, after: int, rows: Sequence[Setup | Entry], *, over: bool
    ) -> bool:
        lines = "".join(json.dumps(row._asdict()) + "\n" for row in rows)
        with _storing():
            return await self._storage.append(setup.id, after, lines, over)


class Notes:
    """They only save time, so one that cannot be stored, or comes back damaged, is done without."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    async def recall(self, key: str) -> str:
        try:
            stored = await self._storage.recall(key)
            text = stored.partition(" ")[2]
            return text if stored == signed(key, text) else ""
        except Exception as error:
            logger.warning("could not read a note: %s", error)
            return ""

    async def save(self, key: str, text: str) -> None:
        try:
            await self._storage.note(key, signed(key, text))
        except Exception as error:
            logger.warning("could not save a note: %s", error)


def signed(key: str, text: str) -> str:
    return f"{sha256((key + text).encode()).hexdigest()[:16]} {text}"

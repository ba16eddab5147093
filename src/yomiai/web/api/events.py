"""A table's server-sent events."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing

from yomiai.tables.live import LiveTable
from yomiai.tables.service import Caller
from yomiai.web.http.event_stream import ServerSentEvents
from yomiai.web.services import Services


class EventStream(ServerSentEvents):
    """Each event is the latest view, so a slow reader skips ahead and nothing queues up for it."""

    def __init__(
        self,
        running: Services,
        live: LiveTable,
        caller: Caller,
        seat: int | None,
        after: int | None,
    ) -> None:
        async def views(wake: asyncio.Event) -> AsyncGenerator[bytes | None, None]:
            since = after
            async with aclosing(running.tables.watch(live, wake)) as changes:
                async for changed in changes:
                    view = None
                    if changed:
                        view = running.tables.view_json(live, caller.holder, seat, since)
                        since = None if after is None else live.table.version
                    yield view

        super().__init__(running.streams, caller.address, views)

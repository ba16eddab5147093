"""A table's server-sent events."""

import asyncio
from contextlib import aclosing

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from yomiai.tables.errors import TableError
from yomiai.tables.live import LiveTable
from yomiai.tables.service import Caller
from yomiai.web.services import Services

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


class EventStream(Response):
    """Each event is the latest view, so a slow reader skips ahead and nothing queues up for it."""

    def __init__(
        self,
        running: Services,
        live: LiveTable,
        caller: Caller,
        seat: int | None,
        after: int | None,
    ) -> None:
        super().__init__()
        self._running = running
        self._live = live
        self._caller = caller
        self._seat = seat
        self._after = after

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        streams = self._running.streams
        with streams.opened(self._caller.address) as wake:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            hung_up = asyncio.create_task(_hang_up(receive, wake))
            try:
                async with aclosing(self._running.tables.watch(self._live, wake)) as changes:
                    async for changed in changes:
                        if streams.ending or hung_up.done():
                            break
                        body = self._event() if changed else b":\n\n"
                        await send({"type": "http.response.body", "body": body, "more_body": True})
            except TableError:
                # The table expired, or its seats were renumbered: a new request will be told.
                pass
            finally:
                hung_up.cancel()
            await send({"type": "http.response.body", "body": b""})

    def _event(self) -> bytes:
        view = self._running.tables.view_json(
            self._live, self._caller.holder, self._seat, self._after
        )
        if self._after is not None:
            self._after = self._live.table.version
        return b"data: %s\n\n" % view


async def _hang_up(receive: Receive, wake: asyncio.Event) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    wake.set()

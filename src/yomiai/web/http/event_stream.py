"""Server-sent events, for as long as the reader stays and the server runs."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from yomiai.tables.errors import TableError
from yomiai.web.http.streams import OpenStreams

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]

Events = Callable[[asyncio.Event], AsyncGenerator[bytes | None, None]]
"""Yields each event's JSON, and None for a heartbeat or when the given event is set."""


class ServerSentEvents(Response):
    def __init__(self, streams: OpenStreams, address: str, events: Events) -> None:
        super().__init__()
        self._streams = streams
        self._address = address
        self._events = events

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._streams.opened(self._address) as wake:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            hung_up = asyncio.create_task(_hang_up(receive, wake))
            try:
                # In a task of its own, so that an event does not resume every middleware above.
                await asyncio.create_task(self._relay(send, wake, hung_up))
            except TableError:
                # What it follows has expired, or the token is no longer good. A request will tell.
                pass
            finally:
                hung_up.cancel()
            await send({"type": "http.response.body", "body": b""})

    async def _relay(self, send: Send, wake: asyncio.Event, hung_up: asyncio.Task[None]) -> None:
        async with aclosing(self._events(wake)) as events:
            async for event in events:
                if self._streams.ending or hung_up.done():
                    break
                body = b"data: %s\n\n" % event if event else b":\n\n"
                await send({"type": "http.response.body", "body": body, "more_body": True})


async def _hang_up(receive: Receive, wake: asyncio.Event) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    wake.set()

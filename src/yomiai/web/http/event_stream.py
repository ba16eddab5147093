"""Server-sent events, for as long as the reader stays and the server runs."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress

from msgspec.json import encode
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from yomiai.games.refusal import Refusal
from yomiai.web.serving.streams import OpenStreams

HEARTBEAT_SECONDS = 15.0
"""Of silence. A heartbeat also reads the store, which a stream with news need not do."""

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]

Events = Callable[[asyncio.Event], AsyncGenerator[object, None]]
"""Yields each event, and None when the given event is set with nothing to tell."""


class ServerSentEvents(Response):
    """It is asked to stop and never cancelled, since what it follows may be saving a move."""

    def __init__(self, streams: OpenStreams, address: str, events: Events) -> None:
        super().__init__()
        self._streams = streams
        self._address = address
        self._events = events
        self._written_at = time.monotonic()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._streams.opened(self._address) as wake:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            hung_up = asyncio.create_task(_hang_up(receive, wake))
            beats = asyncio.create_task(self._beat(send, wake))
            # What it follows has expired, or the token is no longer good. A request will tell.
            with suppress(Refusal):
                try:
                    async with aclosing(self._events(wake)) as events:
                        async for event in events:
                            if self._streams.ending or hung_up.done():
                                break
                            if event:
                                await self._write(send, b"data: %s\n\n" % encode(event))
                finally:
                    hung_up.cancel()
                    beats.cancel()
            await send({"type": "http.response.body", "body": b""})

    async def _beat(self, send: Send, wake: asyncio.Event) -> None:
        while True:
            while (left := self._written_at + HEARTBEAT_SECONDS - time.monotonic()) > 0:
                await asyncio.sleep(left)
            wake.set()
            await self._write(send, b":\n\n")

    async def _write(self, send: Send, body: bytes) -> None:
        self._written_at = time.monotonic()
        await send({"type": "http.response.body", "body": body, "more_body": True})


async def _hang_up(receive: Receive, wake: asyncio.Event) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    wake.set()

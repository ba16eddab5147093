"""The limits on a connection that Uvicorn's HTTP/1.1 does not have."""

import asyncio
import logging

from uvicorn._types import ASGI3Application
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from yomiai.tables.core.problems import problem
from yomiai.web.http.headers import FILE_HEADERS
from yomiai.web.http.problems import response

HEADER_BYTES = 64 * 1024
"""For all of a request but its body: the address, the headers and any trailers."""
REQUEST_SECONDS = 30
"""For a request to arrive whole."""
UNREAD_SECONDS = 60
"""For a client to take more of an answer that has filled every buffer."""
SHUTDOWN_SECONDS = 3

logger = logging.getLogger(__name__)


class LimitedProtocol(HttpToolsProtocol):
    _header_bytes = 0
    _request_open = True
    """Whether the client owes us a request, or the rest of one."""
    _refused = False
    _answering: RequestResponseCycle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._deadlines: dict[str, asyncio.TimerHandle] = {}
        self._expect("request", REQUEST_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        # Uvicorn tells only the last of several pipelined requests, not the one being answered.
        if self._answering and not self._answering.response_complete:
            self._answering.disconnected = True
            self._answering.message_event.set()
        super().connection_lost(exc)
        for what in list(self._deadlines):
            self._met(what)

    def data_received(self, data: bytes) -> None:
        self._request_open = True
        while data and not self._refused and not self.transport.is_closing():
            room = HEADER_BYTES - self._header_bytes
            if room <= 0:
                self._refuse_headers()
                break
            # In parts, so that the parser never holds more than the limit.
            part, data = data[:room], data[room:]
            self._header_bytes += len(part)
            super().data_received(part)
        if self._request_open:
            self._expect("request", REQUEST_SECONDS)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._request_open = True

    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        self._header_bytes -= len(body)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._header_bytes = 0
        self._met("request")
        # Uvicorn has no keep-alive timer running for a request that it answered early.
        self._request_open = self.cycle.response_complete

    def pause_writing(self) -> None:
        super().pause_writing()
        self._expect("reading", UNREAD_SECONDS)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._met("reading")

    def shutdown(self) -> None:
        """Hang up on a stuck client before Uvicorn cancels its task, which logs a traceback."""
        super().shutdown()
        self._expect("shutdown", 0 if self.flow.write_paused else SHUTDOWN_SECONDS)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: ASGI3Application) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def _expect(self, what: str, seconds: float) -> None:
        if what not in self._deadlines:
            self._deadlines[what] = self.loop.call_later(seconds, self._hang_up, what)

    def _met(self, what: str) -> None:
        if deadline := self._deadlines.pop(what, None):
            deadline.cancel()

    def _hang_up(self, what: str) -> None:
        # Browsers open spare connections that they never use, which is no fault.
        if what == "request" and self._header_bytes and not self._refused:
            logger.warning("closed a connection whose request took over %s s", REQUEST_SECONDS)
        elif what == "reading":
            logger.warning("closed a connection that read nothing for %s s", UNREAD_SECONDS)
        self.transport.abort()

    def _refuse_headers(self) -> None:
        """What follows is read and dropped, since closing on unread data can lose the answer."""
        self._refused = True
        logger.warning("refused a request with over %s bytes of headers", HEADER_BYTES)
        if self.cycle and not self.cycle.response_complete:
            self.transport.abort()
            return
        detail = f"a request's address and headers have at most {HEADER_BYTES} bytes"
        answer = response(problem(431, "headers_too_large", detail, {"limit": HEADER_BYTES}))
        headers = [*answer.raw_headers, *FILE_HEADERS, (b"connection", b"close")]
        lines = (b"%s: %s\r\n" % header for header in headers)
        self.transport.write(b"".join([STATUS_LINE[431], *lines, b"\r\n", answer.body]))
        self.transport.write_eof()

"""Listening: the socket, and Uvicorn on it."""

import asyncio
import errno
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from yomiai.web.app import create_app
from yomiai.web.http.scheme import NoticeHttps
from yomiai.web.runtime.protocol import LimitedProtocol
from yomiai.web.settings import Settings


class CannotListen(Exception):
    """The message is one line, for whoever runs the server."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        socket.getaddrinfo(host, port, family)
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotListen(f"port {port} is in use; choose another with --port") from None
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise CannotListen(f"cannot listen on {host}:{port}: {cause}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def configure(make_app: Callable[[], ASGIApp], workers: int = 1) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_noticing_https, make_app),
        factory=True,
        workers=workers,
        http=LimitedProtocol,
        ws="none",
        log_level="warning",
        access_log=False,
        server_header=False,
        # Uvicorn would believe any process on this machine. The app believes only named proxies.
        proxy_headers=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=8,
        # A worker that is slow to start on a busy machine is not a dead one.
        timeout_worker_healthcheck=60,
    )


def _noticing_https(make_app: Callable[[], ASGIApp]) -> ASGIApp:
    return NoticeHttps(make_app())


class Server(uvicorn.Server):
    """Listens again if its socket is closed under it, as Windows' event loop does whenever one
    phone hangs up while it is being accepted (CPython issue 93821).
    """

    def __init__(self, config: uvicorn.Config, listener: socket.socket) -> None:
        super().__init__(config)
        self._listener = listener
        self._address = listener.getsockname()[:2]

    async def on_tick(self, counter: int) -> bool:
        if self._listener.fileno() < 0 and not self.should_exit:
            self._listener = listen(*self._address)
            state = self.server_state, self.lifespan.state
            self.servers = [
                await asyncio.get_running_loop().create_server(
                    lambda: LimitedProtocol(self.config, *state),
                    sock=self._listener,
                    backlog=self.config.backlog,
                )
            ]
        return await super().on_tick(counter)


def run(listener: socket.socket, settings: Settings, workers: int) -> None:
    config = configure(partial(create_app, settings), workers)
    with suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            Server(config, listener).run([listener])

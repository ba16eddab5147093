"""Noticing that a request came through a TLS proxy, so that the links in its answer stay secure."""

import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

_LOOPBACK = re.compile(r"((.+\.)?localhost\.?|127(\.\d+){3}|\[::1])(:\d+)?", re.IGNORECASE)


class NoticeHttps:
    """Anyone is believed who says HTTPS, since a liar spoils only the links in their own answer."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and _came_over_https(scope):
            scope["scheme"] = "https"
        await self._app(scope, receive, send)


def _came_over_https(scope: Scope) -> bool:
    headers = Headers(scope=scope)
    if headers.get("x-forwarded-proto", "").lower().startswith("https"):
        return True
    if re.search(r'\bproto="?https', headers.get("forwarded", "").lower()):
        return True
    # For a proxy that says nothing: a browser sends this only over HTTPS, or to its own device.
    return "sec-fetch-site" in headers and not _LOOPBACK.fullmatch(headers.get("host", ""))

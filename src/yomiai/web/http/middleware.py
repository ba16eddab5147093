"""What every request passes through. Plain ASGI, since this is on the path of every action."""

from collections.abc import Callable

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from yomiai.web.http.problems import Problem
from yomiai.web.settings import Settings

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_PAGE_HEADERS = [
    (b"content-security-policy", CONTENT_SECURITY_POLICY.encode()),
    # A table's address is its invitation, so it must not follow a link out.
    (b"referrer-policy", b"no-referrer"),
]


def _is_script(start: Message) -> bool:
    """A script obeys its page's policy, and a first visit fetches some forty of them."""
    return (b"content-type", b"text/javascript; charset=utf-8") in start["headers"]


def put_back(message: Message, receive: Receive) -> Receive:
    unread = [message]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


class Front:
    """Settles the sub-path, refuses a large body unread, and adds the security headers."""

    def __init__(self, app: ASGIApp, settings: Settings, build: Callable[[], str]) -> None:
        self._app = app
        self._root = settings.root_path
        self._limit = settings.limits.body_bytes
        self._build = build

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                build = (b"x-build", self._build().encode())
                page_headers = [] if _is_script(message) else [*_PAGE_HEADERS, build]
                message["headers"] = [*message["headers"], _NO_SNIFFING, *page_headers]
            await send(message)

        body = await self._read(scope, receive)
        if body is None:
            detail = f"a request's body has at most {self._limit} bytes"
            problem = Problem(413, "body_too_large", detail, {"limit": self._limit})
            await problem.response()(scope, receive, send_with_headers)
            return
        await self._app(self._rooted(scope), put_back(body, receive), send_with_headers)

    def _rooted(self, scope: Scope) -> Scope:
        """The same scope whether or not the proxy stripped the sub-path."""
        path = scope["path"]
        if (path + "/").startswith(self._root + "/"):
            path = path.removeprefix(self._root) or "/"
        # Link checkers ask for pages with HEAD. The server still drops the body.
        as_get = scope["method"] == "HEAD" and not path.startswith("/api/")
        method = "GET" if as_get else scope["method"]
        return {**scope, "root_path": self._root, "path": self._root + path, "method": method}

    async def _read(self, scope: Scope, receive: Receive) -> Message | None:
        """The whole body as one message, or None as soon as it is known to be too large."""
        for name, value in scope["headers"]:
            if name == b"content-length" and value.isdigit() and int(value) > self._limit:
                return None
        body = b""
        while (message := await receive())["type"] == "http.request":
            body += message.get("body", b"")
            if len(body) > self._limit:
                return None
            if not message.get("more_body"):
                return {"type": "http.request", "body": body}
        return message

"""The security headers on every answer."""

from collections.abc import Callable, Sequence

from starlette.types import ASGIApp, Message, Receive, Scope, Send

PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "worker-src 'self'"
)
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")

FILE_HEADERS = [_NO_SNIFFING, (b"content-security-policy", b"default-src 'none'")]
"""For static files. This policy applies only when one is opened by itself, outside any page."""
WORKER_POLICY = (
    b"default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval'; connect-src 'self'"
)
"""A Worker obeys its own file's policy. The device's unpacks Pyodide's script into a blob."""
_WORKER_HEADERS = [_NO_SNIFFING, (b"content-security-policy", WORKER_POLICY)]


class SecurityHeaders:
    def __init__(self, app: ASGIApp, embed_from: Sequence[str], build: Callable[[], str]) -> None:
        self._app = app
        self._build = build
        policy = f"{PAGE_POLICY}; frame-ancestors " + (" ".join(embed_from) or "'none'")
        self._page_headers = [
            _NO_SNIFFING,
            (b"content-security-policy", policy.encode()),
            # A table's address is its invitation, so it must not follow a link out.
            (b"referrer-policy", b"no-referrer"),
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        is_file = scope["path"].startswith(f"{scope['root_path']}/static/")
        for_file = _WORKER_HEADERS if scope["path"].endswith("/worker.js") else FILE_HEADERS

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = for_file if is_file else self._for_pages()
                message["headers"] = [*message["headers"], *added]
            await send(message)

        await self._app(scope, receive, send_with_headers)

    def _for_pages(self) -> list[tuple[bytes, bytes]]:
        return [*self._page_headers, (b"x-build", self._build().encode())]

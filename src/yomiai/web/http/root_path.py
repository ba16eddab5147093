"""Serving under a sub-path, whether or not the proxy strips it."""

from collections.abc import Sequence
from re import Pattern

from starlette.types import ASGIApp, Receive, Scope, Send


class RootPath:
    """Gives every request a `root_path`, and a `path` that begins with it."""

    def __init__(self, app: ASGIApp, root: str, routes: Sequence[Pattern[str]]) -> None:
        self._app = app
        self._root = root
        self._routes = routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            path = self._below_root(scope["path"])
            # Link checkers ask for pages with HEAD. The server still drops the body.
            as_get = scope["method"] == "HEAD" and not path.startswith("/api/")
            method = "GET" if as_get else scope["method"]
            scope = {**scope, "root_path": self._root, "path": self._root + path, "method": method}
        await self._app(scope, receive, send)

    def _below_root(self, path: str) -> str:
        if not self._root or not f"{path}/".startswith(f"{self._root}/"):
            return path
        rest = path.removeprefix(self._root)
        # A root may be named like one of our pages. Under the root /NAME, if "/NAME/rules" is a
        # route and "/rules" is not, the proxy must have stripped the root already.
        if self._is_route(path) and not self._is_route(rest):
            return path
        return rest or "/"

    def _is_route(self, path: str) -> bool:
        return any(route.match(path) for route in self._routes)

"""Static files, served under a hash of them all, so that they can be cached for good."""

import posixpath
import re
from collections.abc import Container, Mapping
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import Response

# Not `mimetypes`, which on Windows takes its answer for scripts from the registry.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".map": "application/json",
    ".json": "application/json",
    ".txt": "text/plain",
    ".bin": "application/octet-stream",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
}
_FOR_GOOD = "public, max-age=31536000, immutable"


class Assets:
    """Read once, so that an upgrade on disk cannot change what a running server's hash means."""

    def __init__(self, folders: Mapping[str, Path], games: Container[str] = ()) -> None:
        """Each folder's files are served under its prefix, named as the bundler would name them.

        Of those in `games/`, only these games' are.
        """
        paths = {
            prefix + path.relative_to(folder).as_posix().replace(".entry.", "."): path
            for prefix, folder in folders.items()
            for path in sorted(folder.rglob("*.*"))
        }
        paths = {
            name: path
            for name, path in paths.items()
            if not name.startswith("games/") or name.split("/")[1] in games
        }
        self._files = {n: p.read_bytes() for n, p in paths.items() if p.suffix in _MEDIA_TYPES}
        self._brotli = {n[:-3]: p.read_bytes() for n, p in paths.items() if p.suffix == ".br"}

    @property
    def files(self) -> Mapping[str, bytes]:
        return self._files

    @cached_property
    def build(self) -> str:
        digest = sha256()
        for name, content in self._files.items():
            digest.update(f"{name} {len(content)} ".encode() + content)
        return digest.hexdigest()[:12]

    @cached_property
    def key_starts(self) -> tuple[str, ...]:
        """The dotted words that begin a text in any script. A string that it asks for begins so."""
        code = b"".join(content for name, content in self._files.items() if name.endswith(".js"))
        return tuple({found.decode() for found in re.findall(rb"[\"'`](\w+\.[\w.-]*)", code)})

    def data_url(self, name: str) -> str:
        """A small drawing, for a page to carry in itself and so show at its first paint."""
        drawing = quote(self._files[name].replace(b"\n", b" "), safe=" /:=,()-.;'")
        return f"data:image/svg+xml,{drawing}"

    def response(self, build: str, name: str, accept_encoding: str = "") -> Response:
        current = build == self.build
        # Old link previews keep their pictures, but an old page never gets this build's code.
        if not current and name.endswith((".png", ".svg", ".ico")):
            name = self._moved(name)
        elif not current:
            raise HTTPException(404)
        if name not in self._files:
            raise HTTPException(404)
        headers = {"Cache-Control": _FOR_GOOD if current else "no-cache"}
        content = self._files[name]
        if name in self._brotli and re.search(r"\bbr\b(?!;\s*q=0(\.0*)?\s*(,|$))", accept_encoding):
            content = self._brotli[name]
            headers |= {"Content-Encoding": "br", "Vary": "Accept-Encoding"}
        return Response(content, 200, headers, _MEDIA_TYPES[posixpath.splitext(name)[1]])

    def _moved(self, name: str) -> str:
        """Where an older build's picture is now."""
        if name in self._files:
            return name
        ending = "/" + posixpath.basename(name)
        return next((each for each in self._files if each.endswith(ending)), name)

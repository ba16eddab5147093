"""Static files, served under a hash of them all, so that they can be cached for good."""

import posixpath
from collections.abc import Mapping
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

    def __init__(self, folders: Mapping[str, Path]) -> None:
        """Each folder's files are served under its prefix, named as the bundler would name them."""
        self._files = {
            prefix + path.relative_to(folder).as_posix().replace(".entry.", "."): path.read_bytes()
            for prefix, folder in folders.items()
            for path in sorted(folder.rglob("*.*"))
            if path.suffix in _MEDIA_TYPES
        }

    @property
    def files(self) -> Mapping[str, bytes]:
        return self._files

    @cached_property
    def build(self) -> str:
        digest = sha256()
        for name, content in self._files.items():
            digest.update(f"{name} {len(content)} ".encode() + content)
        return digest.hexdigest()[:12]

    def data_url(self, name: str) -> str:
        """A small drawing, for a page to carry in itself and so show at its first paint."""
        drawing = quote(self._files[name].replace(b"\n", b" "), safe=" /:=,()-.;'")
        return f"data:image/svg+xml,{drawing}"

    def response(self, build: str, name: str) -> Response:
        current = build == self.build
        # Old link previews keep their pictures, but an old page never gets this build's code.
        if not current and name.endswith((".png", ".svg", ".ico")):
            name = self._moved(name)
        elif not current:
            raise HTTPException(404)
        if name not in self._files:
            raise HTTPException(404)
        headers = {"Cache-Control": _FOR_GOOD if current else "no-cache"}
        return Response(self._files[name], 200, headers, _MEDIA_TYPES[posixpath.splitext(name)[1]])

    def _moved(self, name: str) -> str:
        """Where an older build's picture is now."""
        if name in self._files:
            return name
        ending = "/" + posixpath.basename(name)
        return next((each for each in self._files if each.endswith(ending)), name)

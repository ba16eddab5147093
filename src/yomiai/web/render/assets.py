"""Static files, served under a hash of them all, so that they can be cached for good."""

import gzip
import posixpath
import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from cachetools import LRUCache
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

MOST_JOINED = 12

# Not `mimetypes`, which on Windows takes its answer for scripts from the registry.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
}
_IMPORT = re.compile(r'^(?:import|export)\b(?:[^;"]*?\bfrom)?\s*"(\.[^"]+)"', re.MULTILINE)
_COMMENT = re.compile(rb"(`[^`]*`)|^[ \t]*(?://[^\n]*|/\*.*?\*/)", re.MULTILINE | re.DOTALL)


@lru_cache(512)
def without_comments(code: bytes) -> bytes:
    """Drops each comment that begins a line outside a template string. Line numbers still hold."""
    return _COMMENT.sub(lambda found: found[1] or b"\n" * found[0].count(b"\n"), code)


def _read(path: Path) -> bytes:
    content = path.read_bytes()
    return without_comments(content) if path.suffix in (".js", ".css") else content


def takes_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


class Assets:
    """Read once, so that an upgrade on disk cannot change what a running server's hash means."""

    def __init__(self, folders: Mapping[str, Path]) -> None:
        """Each folder's files are served under its prefix."""
        self._files = {
            prefix + path.relative_to(folder).as_posix(): _read(path)
            for prefix, folder in folders.items()
            for path in sorted(folder.rglob("*.*"))
            if path.suffix in _MEDIA_TYPES
        }
        self._zipped: LRUCache[str, bytes] = LRUCache(2 * len(self._files))
        self._imports: dict[str, list[str]] = {}
        self._data_urls: dict[str, str] = {}

    @cached_property
    def build(self) -> str:
        digest = sha256()
        for name, content in self._files.items():
            digest.update(f"{name} {len(content)} ".encode() + content)
        return digest.hexdigest()[:12]

    def imports(self, entry: str) -> list[str]:
        """Every module that a script imports, however deeply, for the page to preload at once."""
        if entry not in self._imports:
            found = [entry]
            for name in found:
                for target in _IMPORT.findall(self._files.get(name, b"").decode()):
                    module = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
                    if module not in found:
                        found.append(module)
            self._imports[entry] = found[1:]
        return self._imports[entry]

    def data_url(self, name: str) -> str:
        """A small drawing, for a page to carry in itself and so spare a request."""
        if name not in self._data_urls:
            drawing = quote(self._files[name].replace(b"\n", b" "), safe=" /:=,()-.;'")
            self._data_urls[name] = f"data:image/svg+xml,{drawing}"
        return self._data_urls[name]

    def response(self, request: Request, name: str, *, current: bool) -> Response:
        picture = name.endswith((".png", ".svg", ".ico"))
        # Old link previews keep their pictures, but an old page never gets this build's code.
        if not (current or picture):
            raise HTTPException(404)
        name = name if current else self._moved(name)
        content = self._content(name)
        headers = {
            "Cache-Control": "public, max-age=31536000, immutable" if current else "no-cache",
            "Vary": "Accept-Encoding",
        }
        if takes_gzip(request) and not name.endswith(".png"):
            if name not in self._zipped:
                self._zipped[name] = gzip.compress(content, mtime=0)
            content, headers["Content-Encoding"] = self._zipped[name], "gzip"
        return Response(content, 200, headers, _MEDIA_TYPES[posixpath.splitext(name)[1]])

    def _moved(self, name: str) -> str:
        """Where an older build's picture is now."""
        if name in self._files:
            return name
        ending = "/" + posixpath.basename(name)
        return next((each for each in self._files if each.endswith(ending)), name)

    def _content(self, name: str) -> bytes:
        """A file, or several style sheets as one: `a.css,b.css`."""
        names = name.split(",", MOST_JOINED - 1) if name.endswith(".css") else [name]
        if len(set(names) & self._files.keys()) < len(names):
            raise HTTPException(404)
        return b"".join(self._files[each] for each in names)

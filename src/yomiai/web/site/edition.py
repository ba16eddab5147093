"""The solo site as files: what a static site is made of, and what a phone keeps of a server."""

import json
import re
from collections.abc import Mapping
from functools import cached_property
from hashlib import sha256

from starlette.applications import Starlette
from starlette.requests import Request

from yomiai.games.contract import Json
from yomiai.web.game_site import SoloPage
from yomiai.web.http.headers import PAGE_POLICY
from yomiai.web.render.languages import LANGUAGES
from yomiai.web.render.pages import Ahead, draw, sources
from yomiai.web.site.solo_pages import solo_pages

RUNTIME = "runtime/manifest.json"
OFFLINE = "/offline"
"""What a service worker shows for any page that does not come."""
NEEDS_SERVER = "/offline/kept"
"""The same, once the games are on the phone."""
NOT_FOUND = "/404.html"

_SERVICE_WORKER = "offline/service-worker.js"
# Source maps, licences, and the pictures for link previews and the home screen.
_NOT_KEPT = re.compile(r"\.(map|txt|png|ico)$")


class Edition:
    """One release's pages, each a single file with every language in it."""

    def __init__(self, app: Starlette, *, static: bool, origin: str = "") -> None:
        self._app = app
        self._ahead = Ahead(static, origin)
        self._front = self.request("/")
        self.assets = sources(self._front).assets

    @cached_property
    def files(self) -> Mapping[str, bytes]:
        """The static files by name, as the host has them. A static site has no source maps."""
        if not self._ahead.static:
            return self.assets.files
        return {
            name: _without_map(content) if name.endswith((".js", ".css")) else content
            for name, content in self.assets.files.items()
            if not name.endswith(".map")
        }

    def request(self, path: str, lang: str = LANGUAGES[0]) -> Request:
        """What pages are made for, in place of a visit."""
        root, ahead = self._app.state.settings.root_path, self._ahead
        # A host shows its page for a missing one at any address, so that alone needs the root path.
        if ahead.static and path != NOT_FOUND:
            ahead = ahead._replace(top="/".join([".."] * path.rstrip("/").count("/")) or ".")
        scope = {"type": "http", "app": self._app, "root_path": root, "ahead": ahead}
        asked = {"path": root + path, "query_string": f"lang={lang}".encode()}
        return Request({**scope, **asked, "headers": []})

    def page(self, path: str, page: SoloPage) -> bytes:
        """In the first language, with each other in a template for offline/language.entry.js."""
        context = {"status": 200, "policy": PAGE_POLICY, **page.context}
        first, *others = (
            draw(self.request(path, lang), page.template, **context) for lang in LANGUAGES
        )
        templates = "".join(map(_as_template, LANGUAGES[1:], others))
        before, end, after = first.rpartition("</body>")
        return (before + templates + end + after).encode()

    @cached_property
    def pages(self) -> dict[str, bytes]:
        """By path."""
        wanted = solo_pages(self._app.state.sites.values()) | {
            OFFLINE: SoloPage("offline.html", {"kept": False}),
            NEEDS_SERVER: SoloPage("offline.html", {"kept": True}),
        }
        return {path: self.page(path, page) for path, page in wanted.items()}

    @cached_property
    def id(self) -> str:
        """Pages name their build, and a kept one carries the server's policy on frames."""
        digest = sha256(" ".join(self._app.state.settings.embed_from).encode())
        for path, page in self.pages.items():
            digest.update(path.encode() + page)
        return digest.hexdigest()[:12]

    @cached_property
    def service_worker(self) -> bytes:
        """It holds its release's list of files, so that a browser sees each release as new."""
        code = _without_map(self.assets.files[_SERVICE_WORKER])
        release = json.dumps(self._release(), separators=(",", ":"))
        return f"self.release={release};\n".encode() + code

    def _release(self) -> Json:
        """See `Release` in offline/release.js."""
        statics = f"static/{self.assets.build}/"
        files = {
            name: _check(content)
            for name, content in self.files.items()
            if not _NOT_KEPT.search(name) and name != _SERVICE_WORKER
        }
        offline = self.pages[OFFLINE].decode()
        return {
            "id": self.id,
            "static": self._ahead.static,
            "statics": statics,
            "pages": {
                path: _check(page.rpartition(b"</body>")[0]) for path, page in self.pages.items()
            },
            "files": files,
            "offlineFiles": [name for name in files if f'{statics}{name}"' in offline],
            "playable": RUNTIME in files,
        }


def _without_map(code: bytes) -> bytes:
    return re.sub(rb"(?m)^/[/*]# sourceMappingURL=.*\n?", b"", code)


def _check(content: bytes) -> tuple[int, str]:
    return len(content), sha256(content).hexdigest()[:16]


def _as_template(lang: str, page: str) -> str:
    parts = re.search(r"<title>(.*?)</title>.*?<body[^>]*>(.*)</body>", page, re.DOTALL)
    assert parts, "every page has a title and a body"
    return f'<template lang="{lang}" data-title="{parts[1]}">{parts[2]}</template>\n'

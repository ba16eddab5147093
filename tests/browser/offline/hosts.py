"""A static site and a server, each with several releases, behind a host that a test can break."""

from contextlib import closing, contextmanager
from functools import lru_cache
from http.client import HTTPConnection
from mimetypes import guess_type
from unittest.mock import patch
from urllib.parse import urlsplit

from tests.browser.offline.support import Cuttable, nothing, serving
from tests.servers import in_thread, make_app
from yomiai.web.app import create_app
from yomiai.web.export import edition_files
from yomiai.web.settings import Settings
from yomiai.web.site import keeping
from yomiai.web.site.edition import Edition

ROOT = "/games"


def release_of(first, number):
    """Its files, with scripts that differ from every other number's."""
    sources = first.read_again()
    # Compiling them is most of what a release's pages cost.
    sources.templates = first.templates
    sources.assets.files["kit.js"] += b"\n// release %d" % number
    return sources


class StaticSite:
    """Answers as GitHub Pages does: with ten minutes' caching, and whatever the file holds."""

    def __init__(self, releases):
        self.exports, self.builds = [], []
        app = create_app(Settings(root_path=ROOT))
        for number in range(releases):
            app.state.sources = release_of(app.state.sources, number)
            self.exports.append(edition_files(Edition(app, static=True)))
            self.builds.append(app.state.sources.assets.build)

    def answer(self, release, request, body):
        path = urlsplit(request.path).path
        name = path.removeprefix(f"{ROOT}/") + ("index.html" if path.endswith("/") else "")
        files = self.exports[release]
        status, name = (200, name) if name in files else (404, "404.html")
        headers = [("Content-Type", guess_type(name)[0] or "application/octet-stream")]
        return status, headers + [("Cache-Control", "max-age=600")] * (status == 200), files[name]


class Server:
    """One server and one database, which serve whichever release is asked for."""

    def __init__(self, running, releases):
        self.url, self._app = running.url, running.app
        self._sources = [release_of(self._app.state.sources, number) for number in range(releases)]
        self.builds = [each.assets.build for each in self._sources]

    def answer(self, release, request, body):
        self._app.state.sources = self._sources[release]
        with closing(HTTPConnection(self.url.removeprefix("http://"))) as server:
            # Unpacked, so that a file can be cut short as it would be on a disk.
            headers = {**request.headers, "Accept-Encoding": "identity"}
            server.request(request.command, request.path, body, headers)
            response = server.getresponse()
            return response.status, response.getheaders(), response.read()


@contextmanager
def server_with(releases, database, **settings):
    # A real server has one release, and would make the pages again at each change.
    editions = lru_cache(releases)(keeping._edition.__wrapped__)
    with (
        patch.object(keeping, "_edition", editions),
        in_thread(make_app(database, root_path=ROOT, **settings)) as running,
    ):
        yield Server(running, releases)


class Host(Cuttable):
    def answer(self):
        site = self.server.site
        asked = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = site.instead(self.path) or site.behind.answer(site.release, self, asked)
        status, headers, body = answer
        headers = {name.lower(): value for name, value in headers}
        if status == 200 and site.short(urlsplit(self.path).path):
            body = body[: len(body) // 2]
            # A tag is the whole file's, and a host would give half of it another.
            headers.pop("etag", None)
        headers.pop("transfer-encoding", None)
        self.send_response_only(status)
        for name, value in {**headers, "content-length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_DELETE = Cuttable.do_GET


@contextmanager
def hosting(behind):
    """A new origin. Set its `release`, or by path what is `cut` off, `short` or sent `instead`."""
    with serving(Host, behind=behind, release=0, short=nothing, instead=nothing) as site:
        site.games = site.url + ROOT
        site.guide = f"{site.games}/faq" + "/" * isinstance(behind, StaticSite)
        yield site


def html(status, text, *headers):
    return status, [("Content-Type", "text/html"), *headers], text.encode()


def bad_gateway(path):
    return html(502, "<h1>Bad Gateway</h1>")

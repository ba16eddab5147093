"""Rendering a page in the reader's language."""

import re
from datetime import date
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

from babel.dates import format_date
from babel.lists import format_list
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import Response

from yomiai.web.render.languages import LANGUAGES, Catalogue, language
from yomiai.web.render.sources import PageSources
from yomiai.web.serving.services import services

YEAR = 365 * 24 * 3600
KIT_STRINGS = ("common", "error", "friends", "keep", "tournament.seat")
"""Those of kit.js, which every page carries."""


class Ahead(NamedTuple):
    """In the scope of a page that is made ahead, for nobody in particular and at no set time."""

    static: bool
    """Whether it is for a static site, and not for a phone's copy of a server's."""
    origin: str
    top: str = ""
    """On a static site, the way up from this page, such as `../..`, so that any folder will do."""


def ahead(request: Request) -> Ahead | None:
    return request.scope.get("ahead")


def is_static(request: Request) -> bool:
    return bool((made := ahead(request)) and made.static)


class Translator:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def __call__(self, key: str, /, **params: object) -> str:
        return self._catalogue.text(key, params)

    def rich(self, key: str, /, **params: object) -> Markup:
        """The catalogue's own markup is trusted. What fills its placeholders is not."""
        return Markup(self._catalogue.text(key, params, escape))


class _GameFacts:
    def __init__(self, request: Request) -> None:
        self._request = request

    def __getitem__(self, game: str) -> Any:
        return self._request.app.state.sites[game].facts(self._request)


def sources(request: Request) -> PageSources:
    found: PageSources = request.app.state.sources
    return found


def translator(request: Request) -> Translator:
    return Translator(sources(request).catalogues[language(request)])


def origin(request: Request) -> str:
    made = ahead(request)
    return made.origin if made else f"{request.url.scheme}://{request.url.netloc}"


def url(request: Request, path: str) -> str:
    """A path of this site, as a page links to it."""
    made = ahead(request)
    return ((made and made.top) or request.scope["root_path"]) + _as_served(request, path)


def absolute(request: Request, path: str) -> str:
    """With the site's own address, if that is known."""
    if not origin(request):
        return url(request, path)
    return f"{origin(request)}{request.scope['root_path']}{_as_served(request, path)}"


def _as_served(request: Request, path: str) -> str:
    """A static site's pages are folders."""
    return re.sub(r"^([^.?#]*[^./?#])(?=$|[?#])", r"\1/", path) if is_static(request) else path


def static_url(request: Request, name: str) -> str:
    return url(request, f"/static/{sources(request).assets.build}/{name}")


def game_names(request: Request) -> str:
    t = translator(request)
    names = [t(f"common.game.{name}") for name in request.app.state.sites]
    return format_list(names, locale=language(request))


def render(request: Request, template: str, status: int = 200, **context: Any) -> Response:
    if request.app.state.settings.reload:
        request.app.state.sources = sources(request).read_again()
    lang = language(request)
    page = draw(request, template, status=status, **context)
    headers = {
        "Cache-Control": "no-cache",
        "Content-Language": lang,
        "Vary": "Accept-Language, Cookie",
    }
    response = Response(page.encode(errors="replace"), status, headers, "text/html")
    if request.query_params.get("lang") in LANGUAGES:
        response.set_cookie("lang", lang, YEAR, path=request.scope["root_path"] or "/")
    return response


def draw(request: Request, template: str, /, **context: Any) -> str:
    names = _names(request, context.get("table_id"))
    return sources(request).templates.get_template(template).render(names, **context)


def _names(request: Request, table_id: str | None) -> dict[str, Any]:
    """What every template can use."""
    lang, root, assets = language(request), request.scope["root_path"], sources(request).assets
    catalogue = sources(request).catalogues[lang]
    t = Translator(catalogue)
    static = partial(static_url, request)
    query = [pair for pair in request.query_params.multi_items() if pair[0] != "lang"]

    publisher = request.app.state.settings.publisher
    # One slash only: with two, a browser would take what follows for another host.
    path = "/" + quote(request.scope["path"].removeprefix(root).lstrip("/"), errors="replace")

    def this_page(*more: tuple[str, str]) -> str:
        return f"{path}?{urlencode([*query, *more], quote_via=quote)}".removesuffix("?")

    def styles(*names: str) -> Markup:
        link = Markup('<link rel="stylesheet" href="{}">')
        return Markup().join(link.format(static(f"{name}.css")) for name in names)

    def script(name: str) -> Markup:
        return Markup('<script type="module" src="{}"></script>').format(static(name))

    def prefetch(*names: str) -> Markup:
        link = Markup('<link rel="prefetch" href="{}">')
        return Markup().join(link.format(static(name)) for name in names)

    def script_data(*domains: str, **more: object) -> Markup:
        """Strings and facts for the scripts. A game's part of a shared page adds its own."""
        found = (sources(request).script_strings(lang, name) for name in domains)
        strings = {key: text for each in found for key, text in each.items()}
        text = htmlsafe_json_dumps({"strings": strings, **more}, ensure_ascii=False)
        return Markup('<script type="application/json" class="page-data">{}</script>').format(text)

    def page_data(*domains: str, **more: object) -> Markup:
        return script_data(
            *KIT_STRINGS,
            *domains,
            root=root,
            lang=lang,
            build=assets.build,
            siteName=publisher.name,
            share=publisher.share,
            tableId=table_id,
            now=None if ahead(request) else services(request).now().isoformat(),
            static=is_static(request),
            cpus={name: site.game.cpus for name, site in request.app.state.sites.items()},
            **more,
        )

    return {
        "lang": lang,
        "games": request.app.state.sites,
        "facts": _GameFacts(request),
        "t": t,
        "rich": t.rich,
        "table_id": table_id,
        "link": None,
        "ahead": bool(ahead(request)),
        "serverless": is_static(request),
        "root": root,
        "long_date": lambda day: format_date(date.fromisoformat(day), "long", lang),
        "url": partial(url, request),
        "absolute": partial(absolute, request),
        "path": path,
        "this_page": this_page,
        "build": assets.build,
        "publisher": publisher,
        "static": static,
        "inline": assets.data_url,
        "styles": styles,
        "script": script,
        "prefetch": prefetch,
        "edited": request.app.state.settings.reload and sources(request).edited(),
        "page_data": page_data,
        "script_data": script_data,
        "parts": sources(request).parts,
        "game_names": partial(game_names, request),
    }

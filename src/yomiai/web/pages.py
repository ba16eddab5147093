"""Rendering a page in the reader's language."""

import gzip
from functools import cached_property, partial
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from yomiai.web.assets import Assets, takes_gzip
from yomiai.web.services import services
from yomiai.web.strings import LANGUAGES, Catalogue, language

YEAR = 365 * 24 * 3600


class Press:
    """Templates, strings and static files: all that pages are made from."""

    def __init__(self) -> None:
        self.assets = Assets()
        self.catalogues = {lang: Catalogue(lang) for lang in LANGUAGES}

    @cached_property
    def templates(self) -> Environment:
        return Environment(
            loader=FileSystemLoader(Path(__file__).with_name("templates")),
            autoescape=True,
            auto_reload=False,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )


class Translator:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def __call__(self, key: str, /, **params: object) -> str:
        return self._catalogue.text(key, params)

    def rich(self, key: str, /, **params: object) -> Markup:
        """The catalogue's own markup is trusted. What fills its placeholders is not."""
        return Markup(self._catalogue.text(key, params, escape))


def press(request: Request) -> Press:
    found: Press = request.app.state.press
    return found


def translator(request: Request) -> Translator:
    return Translator(press(request).catalogues[language(request)])


def origin(request: Request) -> str:
    return f"{request.url.scheme}://{request.url.netloc}"


def url(request: Request, path: str) -> str:
    """A path of this site, under the server's sub-path."""
    return f"{request.scope['root_path']}{path}"


def static_url(request: Request, name: str) -> str:
    return url(request, f"/static/{press(request).assets.build}/{name}")


def render(request: Request, template: str, status: int = 200, **context: Any) -> Response:
    if request.app.state.settings.reload:
        request.app.state.press = Press()
    names = _names(request, context.get("table_id"))
    page = press(request).templates.get_template(template).render(names, status=status, **context)
    headers = {
        "Cache-Control": "no-cache",
        "Content-Language": names["lang"],
        "Vary": "Accept-Encoding, Accept-Language, Cookie",
    }
    content = page.encode(errors="replace")
    if takes_gzip(request):
        content, headers["Content-Encoding"] = gzip.compress(content, 6), "gzip"
    response = HTMLResponse(content, status, headers)
    if request.query_params.get("lang") in LANGUAGES:
        response.set_cookie("lang", names["lang"], YEAR, path=request.scope["root_path"] or "/")
    return response


def _names(request: Request, table_id: str | None) -> dict[str, Any]:
    """What every template can use."""
    lang, root, assets = language(request), request.scope["root_path"], press(request).assets
    catalogue = press(request).catalogues[lang]
    t = Translator(catalogue)
    static = partial(static_url, request)
    query = [pair for pair in request.query_params.multi_items() if pair[0] != "lang"]

    def this_page(*more: tuple[str, str]) -> str:
        # One slash only: with two, a browser would take what follows for another host.
        path = "/" + quote(request.scope["path"].lstrip("/"), errors="replace")
        return f"{path}?{urlencode([*query, *more], quote_via=quote)}".removesuffix("?")

    def styles(*names: str, rel: str = "stylesheet") -> Markup:
        # As one file, since HTTP/1.1 fetches only six at a time and these hold up the first paint.
        sheets = static(",".join(f"{name}.css" for name in names))
        return Markup('<link rel="{}" href="{}">').format(rel, sheets)

    def script(entry: str, *soon: str) -> Markup:
        """A module with all its imports, and after them those that it or the next page wants."""
        modules = dict.fromkeys([entry, *assets.imports(entry)], "auto")
        for each in soon:
            for name in (each, *assets.imports(each)):
                modules.setdefault(name, "low")
        preload = Markup('<link rel="modulepreload" href="{}" fetchpriority="{}">\n')
        links = (preload.format(static(name), priority) for name, priority in modules.items())
        tag = Markup('<script type="module" src="{}"></script>').format(static(entry))
        return Markup().join(links) + tag

    def page_data(*domains: str, **more: object) -> Markup:
        strings = {key: text for name in domains for key, text in catalogue.domain(name).items()}
        data = {"root": root, "lang": lang, "build": assets.build, "tableId": table_id}
        data["now"] = services(request).now().isoformat()
        text = htmlsafe_json_dumps({**data, "strings": strings, **more}, ensure_ascii=False)
        return Markup('<script type="application/json" id="page-data">{}</script>').format(text)

    return {
        "lang": lang,
        "games": request.app.state.sites,
        "t": t,
        "rich": t.rich,
        "table_id": table_id,
        "url": partial(url, request),
        "absolute": lambda path: origin(request) + url(request, path),
        "origin": origin(request),
        "here": origin(request) + this_page(),
        "in_language": lambda other: this_page(("lang", other)),
        "static": static,
        "styles": styles,
        "script": script,
        "page_data": page_data,
    }

"""What a phone fetches to keep the games: the service worker, and the pages made ahead.

The routes are not `async`, so that making a release's pages holds up no game.
"""

from functools import lru_cache

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.applications import Starlette

from yomiai.web.render.pages import sources
from yomiai.web.render.sources import PageSources
from yomiai.web.site.edition import Edition

router = APIRouter(include_in_schema=False)


@lru_cache(1)
def _edition(app: Starlette, _made_from: PageSources) -> Edition:
    return Edition(app, static=False)


@router.get("/service-worker.js")
def service_worker(request: Request) -> Response:
    """Browsers ask after every page, to learn of a new release."""
    edition = _edition(request.app, sources(request))
    headers = {"Cache-Control": "no-cache", "ETag": f'W/"{edition.id}"'}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(None, 304, headers)
    return Response(edition.service_worker, 200, headers, "text/javascript")


@router.get("/kept/{release}/{path:path}")
def kept_page(request: Request, release: str, path: str) -> Response:
    """Only this release's, so that a download that spans an upgrade mixes nothing."""
    edition = _edition(request.app, sources(request))
    if release != edition.id or f"/{path}" not in edition.pages:
        raise HTTPException(404)
    headers = {"Cache-Control": "no-store", "X-Robots-Tag": "noindex"}
    return Response(edition.pages[f"/{path}"], 200, headers, "text/html")

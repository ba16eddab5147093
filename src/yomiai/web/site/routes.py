"""The routes that belong to no game: tables' pages, records, static files and strings."""

import re

from fastapi import APIRouter, HTTPException, Request, Response
from msgspec.json import encode as to_json

from yomiai.web.game_site import GameSite
from yomiai.web.render.languages import LANGUAGES
from yomiai.web.render.pages import compressed, render, sources
from yomiai.web.services import services

router = APIRouter()


@router.get("/t/{table_id}", include_in_schema=False)
async def table_page(request: Request, table_id: str) -> Response:
    """A table or its invitation. Fetching it takes no seat, so a chat's preview cannot."""
    # Japanese has no spaces, so a chat app may take the words after a link for part of it.
    table_id = re.split(r"[^\w-]", table_id, maxsplit=1, flags=re.ASCII)[0]
    table = await services(request).tables.find(table_id)
    site: GameSite = request.app.state.sites[table.setup.game]
    page = render(request, site.table_template(table.setup.options), table_id=table_id)
    page.headers["X-Robots-Tag"] = "noindex"
    return page


@router.get("/records", include_in_schema=False)
async def records_page(request: Request) -> Response:
    return render(request, "records.html")


@router.get("/static/{build}/{name:path}", include_in_schema=False)
async def static_file(request: Request, build: str, name: str) -> Response:
    assets = sources(request).assets
    return assets.response(request, name, current=build == assets.build)


@router.get("/strings/{lang}/{domain}", include_in_schema=False)
async def late_strings(request: Request, lang: str, domain: str) -> Response:
    """For a script that is loaded late, and whose strings would weigh on every visit."""
    found = sources(request).catalogues[lang].domain(domain) if lang in LANGUAGES else None
    if not found:
        raise HTTPException(404)
    return compressed(request, to_json(found), "application/json", {"Cache-Control": "no-cache"})

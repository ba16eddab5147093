"""The routes that belong to no game: tables' pages and static files."""

import re

from fastapi import APIRouter, HTTPException, Request, Response

from yomiai.web.game_site import GameSite
from yomiai.web.render.pages import render, sources
from yomiai.web.serving.services import services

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


@router.get("/static/{build}/{name:path}", include_in_schema=False)
async def static_file(request: Request, build: str, name: str) -> Response:
    return sources(request).assets.response(build, name, request.headers.get("Accept-Encoding", ""))


@router.get("/edited", include_in_schema=False)
async def last_edit(request: Request) -> Response:
    """What a page watches under `--reload`."""
    if not request.app.state.settings.reload:
        raise HTTPException(404)
    return Response(sources(request).edited(), media_type="text/plain")

"""The routes that belong to no game: tables' pages, records, static files and health."""

from fastapi import APIRouter, Request, Response

from yomiai.web.game_site import GameSite
from yomiai.web.pages import press, render
from yomiai.web.services import services

router = APIRouter()


@router.get("/t/{table_id}", include_in_schema=False)
async def table_page(request: Request, table_id: str) -> Response:
    """A table or its invitation. Fetching it takes no seat, so a chat's preview cannot."""
    table = (await services(request).tables.rooms.get(table_id, fresh=False)).table
    site: GameSite = request.app.state.sites[table.setup.game]
    page = render(request, site.table_template(table.setup.options), table_id=table_id)
    page.headers["X-Robots-Tag"] = "noindex"
    return page


@router.get("/records", include_in_schema=False)
async def records_page(request: Request) -> Response:
    return render(request, "records.html")


@router.get("/static/{build}/{name:path}", include_in_schema=False)
async def static_file(request: Request, build: str, name: str) -> Response:
    assets = press(request).assets
    return assets.response(request, name, current=build == assets.build)


@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    await services(request).store.ping()
    return {"status": "ok"}

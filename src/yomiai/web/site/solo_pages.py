"""The pages that need no server: the one list for the router, the export and a phone's copy."""

from collections.abc import Awaitable, Callable, Iterable, Mapping

from fastapi import APIRouter, Request, Response

from yomiai.web.game_site import GameSite, SoloPage
from yomiai.web.render.pages import render

SHARED = {"/": SoloPage("home.html"), "/records": SoloPage("records.html")}


def solo_pages(sites: Iterable[GameSite]) -> dict[str, SoloPage]:
    """By path. `/t/KIND?id=ID` is a table on the device, which only the page's script can find."""
    pages = dict(SHARED)
    for site in sites:
        pages |= site.pages
        for kind, template in site.device_pages.items():
            pages[f"/t/{kind}"] = SoloPage(template, {"table_id": "device"})
    return pages


def solo_routes(pages: Mapping[str, SoloPage]) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    for path, page in pages.items():
        router.add_api_route(path, _endpoint(page))
    return router


def _endpoint(page: SoloPage) -> Callable[[Request], Awaitable[Response]]:
    async def show(request: Request) -> Response:
        link = await page.read_link(request) if page.read_link else None
        status = 422 if link and link.get("problems") else 200
        return render(request, page.template, status, link=link, **page.context)

    return show

"""The files that browsers and crawlers ask for by name."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response

from yomiai.games.contract import Json
from yomiai.web.render.pages import game_names, static_url, translator, url

THEME_COLOUR = "#10283f"

router = APIRouter(include_in_schema=False)


def manifest(request: Request) -> Json:
    front = url(request, "/")
    icons = [
        {
            "src": static_url(request, f"icons/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return {
        "name": request.app.state.settings.publisher.name,
        "description": translator(request)("site.home.description", games=game_names(request)),
        "start_url": front,
        "scope": front,
        "display": "standalone",
        "background_color": THEME_COLOUR,
        "theme_color": THEME_COLOUR,
        "icons": icons,
    }


@router.get("/manifest.webmanifest")
async def web_app_manifest(request: Request) -> Response:
    return JSONResponse(
        manifest(request),
        media_type="application/manifest+json",
        headers={"Vary": "Accept-Language, Cookie"},
    )


@router.get("/favicon.ico")
async def favicon(request: Request) -> Response:
    return RedirectResponse(static_url(request, "icons/favicon.ico"))


@router.get("/robots.txt")
async def robots(request: Request) -> Response:
    # Tables are left open so that X can draw an invitation's card. They say `noindex` themselves.
    return PlainTextResponse(f"User-agent: *\nDisallow: {url(request, '/api/')}\n")

"""The front page, the questions, and the files that browsers and crawlers ask for by name."""

from babel.dates import format_skeleton
from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response

from yomiai.games.bell.daily import day_in_japan
from yomiai.web.pages import render, static_url, translator, url
from yomiai.web.services import services
from yomiai.web.strings import language

THEME_COLOUR = "#10283f"

router = APIRouter(include_in_schema=False)


@router.get("/")
async def home(request: Request) -> Response:
    today = day_in_japan(services(request).now())
    date = format_skeleton("MMMEd", today, locale=language(request))
    return render(request, "site/home.html", today=today, date=date)


@router.get("/faq")
async def questions(request: Request) -> Response:
    return render(request, "site/faq.html")


@router.get("/manifest.webmanifest")
async def web_app_manifest(request: Request) -> Response:
    front = url(request, "/")
    icons = [
        {
            "src": static_url(request, f"site/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "yomiai",
        "description": translator(request)("site.home.description"),
        "id": front,
        "start_url": front,
        "scope": front,
        "display": "standalone",
        "background_color": THEME_COLOUR,
        "theme_color": THEME_COLOUR,
        "icons": icons,
    }
    return JSONResponse(
        manifest,
        media_type="application/manifest+json",
        headers={"Vary": "Accept-Language, Cookie"},
    )


@router.get("/favicon.ico")
async def favicon(request: Request) -> Response:
    return RedirectResponse(static_url(request, "site/favicon.ico"))


@router.get("/robots.txt")
async def robots(request: Request) -> Response:
    private = "".join(f"Disallow: {url(request, path)}\n" for path in ("/t/", "/api/"))
    return PlainTextResponse(f"User-agent: *\n{private}")

"""The pages that teach Salvage Bell."""

from fastapi import APIRouter, Request, Response

from yomiai.games.bell.notation import parse_manifest
from yomiai.web.render.pages import render

EXAMPLE = parse_manifest("2c 4 3m 5 1h 3 4b 2 5")

router = APIRouter(include_in_schema=False)


@router.get("/bell/rules")
async def rules(request: Request) -> Response:
    return render(request, "bell/guide/rules.html", example=EXAMPLE)


@router.get("/bell/tips")
async def tips(request: Request) -> Response:
    return render(request, "bell/guide/tips.html")


@router.get("/faq")
async def questions(request: Request) -> Response:
    return render(request, "bell/guide/faq.html")

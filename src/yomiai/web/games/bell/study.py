"""Study's pages: its entrance, the review, the board, the puzzles, and the player's own mistakes.

A page never solves, since a chat's preview fetches links too. Its script asks.
"""

from random import Random

from fastapi import APIRouter, Request, Response

from yomiai.games.bell import linked
from yomiai.games.bell.links import Link
from yomiai.games.bell.study.jobs import LEVELS, SEEDS
from yomiai.games.errors import BadRecord
from yomiai.web.render.pages import render

router = APIRouter(include_in_schema=False)


@router.get("/bell/study")
async def study_page(request: Request) -> Response:
    return render(request, "bell/study/study.html", levels=len(LEVELS))


@router.get("/bell/mistakes")
async def mistakes_page(request: Request) -> Response:
    return render(request, "bell/study/mistakes.html")


@router.get("/bell/review")
async def review_page(request: Request) -> Response:
    link = Link.of(request.query_params)
    if link.blank:
        return _ask_for_record(request, "review")
    try:
        return render(request, "bell/review/review.html", link=link, **linked.review(link))
    except BadRecord as problem:
        return _ask_for_record(request, "review", problem)


@router.get("/bell/board")
async def board_page(request: Request) -> Response:
    link = Link.of(request.query_params)
    try:
        return render(request, "bell/study/board.html", link=link, **linked.board(link, Random()))
    except BadRecord as problem:
        return _ask_for_record(request, "board", problem)


@router.get("/bell/puzzles")
async def puzzles_page(request: Request) -> Response:
    try:
        named = linked.puzzle(request.query_params)
    except BadRecord as problem:
        return _ask_for_record(request, "puzzles", problem)
    return render(request, "bell/study/puzzles.html", named=named, levels=len(LEVELS), seeds=SEEDS)


def _ask_for_record(request: Request, page: str, problem: BadRecord | None = None) -> Response:
    """The form that leads to `/bell/PAGE`: its link had no record, or one with a problem."""
    link, status = Link.of(request.query_params), 422 if problem else 200
    return render(request, "bell/review/enter.html", status, page=page, link=link, problem=problem)

"""Study: its entrance, the analysis board, the puzzles, and the player's own mistakes.

As with the review, a page never solves: its script asks.
"""

from random import Random
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from yomiai.games.bell.deal import deal
from yomiai.games.bell.notation import format_reading, format_record, parse_play, replay
from yomiai.games.bell.rules import start
from yomiai.games.bell.study import jobs
from yomiai.games.bell.study.cost import check_cost
from yomiai.games.bell.study.jobs import LEVELS, SEEDS
from yomiai.games.bell.study.standing import standing, standings
from yomiai.games.contract import Json
from yomiai.games.errors import BadRecord
from yomiai.web.games.bell.links import Link, ask_for_record, number
from yomiai.web.games.bell.solving import STILL_SOLVING, solved
from yomiai.web.render.pages import render

router = APIRouter()


class PositionRequest(BaseModel):
    record: str


class SeededPuzzle(BaseModel):
    seed: Annotated[int, Field(ge=0, lt=SEEDS)]
    level: Annotated[int, Field(ge=LEVELS[0], le=LEVELS[-1])] = LEVELS[0]


class GivenPuzzle(BaseModel):
    record: str
    side: Annotated[int, Field(ge=0, le=1)]


class PuzzleAnswer(GivenPuzzle):
    play: str


@router.get("/bell/study", include_in_schema=False)
async def study_page(request: Request) -> Response:
    return render(request, "bell/study/study.html", levels=len(LEVELS))


@router.get("/bell/mistakes", include_in_schema=False)
async def mistakes_page(request: Request) -> Response:
    return render(request, "bell/study/mistakes.html")


@router.get("/bell/board", include_in_schema=False)
async def board_page(request: Request) -> Response:
    """With no record, a new deal."""
    link = Link.of(request.query_params)
    try:
        position = start(deal(Random())) if link.blank else link.position()
        seen = {} if link.blank else link.readings_up_to(position)
        earlier = link.dive is not None and link.dive < len(position.dives)
        if jobs.in_opening(position.before(link.dive or 0) if earlier else position):
            check_cost(position.manifest)
    except BadRecord as problem:
        return ask_for_record(request, "board", link, problem)
    readings = [format_reading(seen.get(dive, ())) for dive in range(len(position.dives) + 1)]
    record = format_record(position)
    return render(request, "bell/study/board.html", record=record, readings=readings, link=link)


@router.get("/bell/puzzles", include_in_schema=False)
async def puzzles_page(request: Request) -> Response:
    """The link may name a puzzle by `record` and `side`, or by `seed` and `level`."""
    link = Link.of(request.query_params)
    seed, level = (number(request.query_params.get(name, "")) for name in ("seed", "level"))
    named: Json | None = None
    if not link.blank:
        try:
            jobs.check_puzzle(position := link.position())
        except BadRecord as problem:
            return ask_for_record(request, "puzzles", link, problem)
        named = {"record": format_record(position), "side": link.side}
    elif seed is not None:
        named = {"seed": seed % SEEDS, "level": min(level or LEVELS[0], LEVELS[-1])}
    return render(request, "bell/study/puzzles.html", named=named, levels=len(LEVELS), seeds=SEEDS)


@router.post("/api/bell/position", responses=STILL_SOLVING)
async def solve_position(request: Request, asked: PositionRequest) -> JSONResponse:
    """Solve a position of Salvage Bell: its value, both strategies, and play against play."""
    position = replay(asked.record)
    later = jobs.position_job(position)
    return await solved(
        request, later.job, lambda answer: {**later.finish(answer), **standing(position)}
    )


@router.post("/api/bell/standing")
async def describe_position(asked: PositionRequest) -> Json:
    """How a game of Salvage Bell stands after a record. Nothing is solved."""
    return standing(replay(asked.record))


@router.post("/api/bell/puzzle", responses=STILL_SOLVING)
async def set_puzzle(request: Request, asked: SeededPuzzle | GivenPuzzle) -> JSONResponse:
    """A position in which a side can force a win: the one of a seed and a level, or a given one."""
    if isinstance(asked, SeededPuzzle):
        job = jobs.new_puzzle_job(asked.level, asked.seed)
    else:
        job = jobs.given_puzzle_job(replay(asked.record), asked.side)
    return await solved(request, job, _question)


@router.post("/api/bell/puzzle/answer", responses=STILL_SOLVING)
async def answer_puzzle(request: Request, asked: PuzzleAnswer) -> JSONResponse:
    """The most stubborn defence to a winning play, or the reply that refutes any other."""
    position = replay(asked.record)

    def finish(answer: Json) -> Json:
        line = standings(replay(answer["record"]), since=len(position.dives))
        return {**answer, "line": line, "next": answer["next"] and _question(answer["next"])}

    job = jobs.answer_job(position, asked.side, parse_play(asked.play))
    return await solved(request, job, finish)


def _question(question: Json) -> Json:
    if not question["winning"]:
        raise BadRecord("no_forced_win", "this side has no play that wins whatever the other does")
    position = replay(question["record"])
    return {**standing(position), **question, "level": jobs.level_of(position)}

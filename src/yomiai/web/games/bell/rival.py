"""A person's tells, found in the games that they send."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from yomiai.games.bell.rival.history import MAX_GAMES, check_history
from yomiai.games.bell.rival.seat import tells_job
from yomiai.web.http.addresses import address
from yomiai.web.services import services
from yomiai.workers.queue import Asker, Priority

router = APIRouter()


class History(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    history: list[Any] = Field(
        description=f"Up to {MAX_GAMES} finished games, oldest first, each a `record` and a `side`."
    )


class Tell(BaseModel):
    when: str = Field(description="A kind of dive.", examples=["pile5"])
    does: str = Field(description="What the person does in it.", examples=["heaviest"])
    times: int
    dives: int
    games: int = Field(description="How many of the latest games are counted.")
    left_out: int = Field(description="The dives of this kind in those games that are not counted.")
    perfect: float = Field(
        description="How often perfect play does so in such dives, on average over other deals."
    )


class Tells(BaseModel):
    games: int
    games_needed: int = Field(description="How many more it takes before anything can be told.")
    tells: list[Tell]


@router.post("/api/bell/tells", response_model=Tells)
async def find_tells(request: Request, response: Response, body: History) -> Any:
    """Up to three habits that the latest games support. The games are not kept."""
    response.headers["Cache-Control"] = "no-store"
    job = tells_job(check_history(body.history))
    return await services(request).jobs.result(job, Asker(address(request), Priority.PAGE))

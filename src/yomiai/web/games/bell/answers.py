"""The shapes of Salvage Bell's answers, for the OpenAPI document."""

from datetime import date, datetime

from pydantic import BaseModel, Field


class DailyPuzzle(BaseModel):
    day: date = Field(alias="date")
    cargo: str
    captain: str
    best: int = Field(description="Par: the largest margin that any line of play reaches.")
    grade: int | None = Field(
        None, description="From 1 to 7, by how rare three-star lines are. Absent before 2026-12-26."
    )
    star_margins: list[int] = Field(description="The least margin for one, two and three stars.")
    today: date = Field(description="The date in Japan now.")
    now: datetime
    next_at: datetime = Field(description="When the next puzzle comes out.")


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
    impression: list[Tell] | None = Field(
        None, description="If asked for: what stood out in that one game. It may be chance."
    )


ANSWERS = {"daily": DailyPuzzle, "tells": Tells}

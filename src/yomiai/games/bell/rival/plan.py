"""The rival's plan for a dive, and the action that is drawn from it and stored."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypedDict

from yomiai.games.bell.chart import Choice
from yomiai.games.bell.cpu import hard
from yomiai.games.bell.notation import format_choice, format_play, parse_choice
from yomiai.games.bell.rival.history import is_open
from yomiai.games.bell.rules import Position
from yomiai.games.contract import Json

UNIT = 10_000
"""A budget is a whole number of 1/UNIT of value. A value of 1 is 50 points of winning chance."""
FIRST_BUDGET = UNIT // 10


class Plan(TypedDict):
    odds: Json
    """As hard's: `{play: probability}`, or that for each reading."""
    forecast: list[float]
    """The chance of each of the person's legal plays."""
    budgets: dict[str, list[int]]
    """For each play in `odds`, the next budget after each of the person's legal plays."""


class Action(NamedTuple):
    """Stored as `7;4@62;0,850,1200`. Any other player's action is only the first part."""

    choice: Choice
    forecast: str | None = None
    """The person's likeliest play and its chance in percent, if they have a choice that matters."""
    budgets: Sequence[int] = ()

    @classmethod
    def parse(cls, text: str) -> "Action":
        if ";" not in text:
            return cls(parse_choice(text))
        choice, forecast, budgets = text.split(";")
        return cls(parse_choice(choice), forecast or None, tuple(map(int, budgets.split(","))))

    def __str__(self) -> str:
        budgets = ",".join(map(str, self.budgets))
        return f"{format_choice(self.choice)};{self.forecast or ''};{budgets}"


def draw(plan: Plan, position: Position, side: int, rng: Random) -> Action:
    choice = hard.draw(plan["odds"], position, side, rng)
    # A chart's reader has the same budgets whichever of its plays comes up.
    play = choice if isinstance(choice, tuple) else next(iter(choice.values()))
    chance = max(plan["forecast"])
    theirs = position.legal(1 - side)
    expected = format_play(theirs[plan["forecast"].index(chance)])
    guessing = len(theirs) > 1 and is_open(position)
    forecast = f"{expected}@{min(99, round(100 * chance))}" if guessing else None
    return Action(choice, forecast, plan["budgets"][format_play(play)])


def opening_plan(opening: Json, forecast: list[float] | None) -> Plan:
    """Of the safe first mixes that were solved with the deal, the best against the forecast."""
    expected = forecast or opening["forecast"]

    def worth(mix: Json) -> float:
        return float(sum(odds * left for odds, left in zip(expected, mix["budgets"], strict=True)))

    best = max(opening["mixes"], key=worth)
    budgets = dict.fromkeys(best["odds"], best["budgets"])
    return {"odds": best["odds"], "forecast": expected, "budgets": budgets}

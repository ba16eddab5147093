"""The rival's plan for a dive, and the action that is drawn from it and stored."""

from random import Random
from typing import TypedDict

from yomiai.games.bell.cpu import hard
from yomiai.games.bell.notation import Action, format_play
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

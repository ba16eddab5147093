"""What a rank needs to know of one side of a reviewed game. The player's records keep it."""

from statistics import fmean
from typing import Any, TypedDict

from yomiai.games.bell.notation import format_play, replay
from yomiai.games.bell.rival.phrases import is_guess
from yomiai.games.bell.rules import Position
from yomiai.games.contract import Json
from yomiai.games.errors import GameError

THEMES = "opening", "bell", "charts", "ending"
WORST_DIVE = 10
"""The most points of winning chance counted for one dive, so that one blunder sets no rank."""
SETTLED = 0.999


class Marks(TypedDict):
    given: dict[str, float]
    """The points of winning chance given away, by theme."""
    risked: float
    """What a weight picked at random would have given away in the same dives."""
    mixes: list[dict[str, float]]
    """Perfect play's mix in each dive. Empty where being read would not have mattered."""


def marks_of(review: Json, side: int) -> Marks:
    position = replay(review["record"])
    given, risked, mixes = dict[str, float](), 0.0, []
    for dive in review["dives"]:
        own = dive["sides"][side]
        if points := _points(own):
            given[own["theme"]] = round(given.get(own["theme"], 0) + points, 1)
        risked += fmean(_points(each) for each in own["plays"] if "+" not in each["play"])
        in_doubt = abs(dive["before"]) < SETTLED and dive["reader"] != side
        matters = in_doubt and is_guess(position.before(dive["dive"]), side)
        shares = {each["play"]: round(each["probability"], 2) for each in own["plays"]}
        mixes.append({play: share for play, share in shares.items() if share and matters})
    return {"given": given, "risked": round(risked, 1), "mixes": mixes}


def _points(judged: Json) -> float:
    """A difference in value is twice the same difference in winning chance."""
    return min(50 * float(judged["loss"]), WORST_DIVE)


def check_marks(marks: Any, position: Position, side: int) -> Marks:
    """Raises `GameError` unless they have the shape that `marks_of` gives for this game."""
    dives = range(len(position.dives))
    most = WORST_DIVE * len(dives)
    match marks:
        case {"given": given, "risked": risked, "mixes": list(mixes)} if (
            are_amounts(given, THEMES, most)
            and is_amount(risked, most)
            and len(mixes) == len(dives)
            and all(are_amounts(mixes[n], _plays(position.before(n), side), 1) for n in dives)
        ):
            return {"given": given, "risked": risked, "mixes": mixes}
    raise GameError("bad_marks", "its marks are not those that its review gives")


def _plays(position: Position, side: int) -> tuple[str, ...]:
    return tuple(map(format_play, position.legal(side)))


def are_amounts(found: Any, names: tuple[str, ...], most: float) -> bool:
    return isinstance(found, dict) and all(
        name in names and is_amount(amount, most) for name, amount in found.items()
    )


def is_amount(found: Any, most: float) -> bool:
    return type(found) in (int, float) and 0 <= found <= most

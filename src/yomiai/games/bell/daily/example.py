"""A captain's habit, worked through on the day's first cargo. It says no more than the habit."""

from yomiai.games.bell import captains
from yomiai.games.bell.daily.par import CAPTAIN
from yomiai.games.bell.deal import Manifest
from yomiai.games.bell.rules import start
from yomiai.games.contract import Json


def first_dive(manifest: Manifest, captain: str) -> Json:
    """The `play`, what it would be without a defence, and whether any defence is on `alert`."""
    position, habit = start(manifest), captains.HABITS[captain]
    play = habit(position, CAPTAIN)
    if isinstance(habit, captains.Defended):
        return {
            "play": play,
            "usual": habit.usual(position, CAPTAIN),
            "alert": habit.alarm(position),
        }
    return {"play": play, "usual": play, "alert": None}

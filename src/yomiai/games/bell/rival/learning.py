"""The rival's tasks that need no solver, and so never wait for it to load."""

from collections.abc import Iterable

from yomiai.games.bell.notation import replay
from yomiai.games.bell.rival.forecast import Forecaster
from yomiai.games.bell.rival.history import Played, from_argument
from yomiai.games.bell.rival.tells import impression, tells
from yomiai.games.bell.rules import Position
from yomiai.games.contract import Json, Progress


def warm_up(*, progress: Progress) -> Json:
    return {}


def learn(history: str, record: str, side: int, *, progress: Progress) -> Json:
    return remembered(from_argument(history), replay(record), side)


def find_tells(history: str, impression_of: int, *, progress: Progress) -> Json:
    """`impression_of` counts the games from 1, and is 0 for none."""
    games = from_argument(history)
    first = {"impression": impression(games[impression_of - 1])} if impression_of else {}
    return {**tells(games), **first}


def remembered(history: Iterable[Played], position: Position, side: int) -> Json:
    """All that a table starting from this position keeps of the history of the person on `side`."""
    forecaster = Forecaster()
    for game in history:
        forecaster.watch(*game)
    first = None if position.dives else forecaster.forecast(position, side).odds.round(4).tolist()
    return {**forecaster.memory(), "first_forecast": first}

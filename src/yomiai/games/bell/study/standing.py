"""Positions outside any table, as the review and study pages draw them."""

from collections.abc import Mapping

from yomiai.games.bell.chart import Reading
from yomiai.games.bell.notation import format_play
from yomiai.games.bell.rules import Position
from yomiai.games.bell.table.match import Match
from yomiai.games.bell.table.view import view
from yomiai.games.contract import Facts, Json

_FIELDS = ("record", "scores", "sides", "manifest", "pile", "reader", "over", "winner")


def watched(position: Position, readings: Mapping[int, Reading]) -> Facts:
    """The game as a watcher of its table would see it."""
    return view(Match.at({"practice": False, "daily": None}, position, readings), None)


def standing(position: Position) -> Json:
    """How the game stands, with the dive that led here and each legal play's effective weight."""
    seen = watched(position, {})
    return {
        **{field: seen[field] for field in _FIELDS},
        "dive": len(position.dives),
        "last": seen["dives"][-1] if position.dives else None,
        "weights": [
            {format_play(play): position.weight(side, play) for play in position.legal(side)}
            for side in (0, 1)
        ],
    }


def standings(position: Position, since: int = 0) -> list[Json]:
    """The standing before each dive from `since` on, and then the present one."""
    earlier = map(position.before, range(since, len(position.dives)))
    return [standing(each) for each in (*earlier, position)]

"""The twelve captains of Today's Salvage, each with a habit that never varies."""

from collections.abc import Callable

from yomiai.games.bell.chart import Choice, all_readings, reader
from yomiai.games.bell.rules import EMPTY_HAND, Play, Position

Habit = Callable[[Position, int], Play]


def choose(captain: str, position: Position, side: int) -> Choice:
    """The captain's play; with a chart, a table that has it in every row."""
    habitual = play(captain, position, side)
    if reader(position) == side:
        return dict.fromkeys(all_readings(position, 1 - side), habitual)
    return habitual


def play(captain: str, position: Position, side: int) -> Play:
    return EMPTY_HAND if position.sides[side].empty_handed else HABITS[captain](position, side)


def last_weight(position: Position, side: int) -> int | None:
    """The last weight that a side dropped (of a bell, the heavier), if it has dropped one."""
    for dive in reversed(position.dives):
        if dive.plays[side]:
            return max(dive.plays[side])
    return None


def _lightest(position: Position, side: int) -> Play:
    return position.sides[side].rack[:1]


def _heaviest(position: Position, side: int) -> Play:
    return position.sides[side].rack[-1:]


def _heaviest_when(tempted: Callable[[Position, int], bool]) -> Habit:
    def habit(position: Position, side: int) -> Play:
        return (_heaviest if tempted(position, side) else _lightest)(position, side)

    return habit


def _nearest(position: Position, side: int, aim: int) -> Play:
    return (min(position.sides[side].rack, key=lambda weight: abs(weight - aim)),)


def _rank(position: Position) -> int:
    """This dive's cargo among all of them, from 1 for the cheapest; the earlier equal is lower."""
    now = len(position.dives)
    points = [cargo.points for cargo in position.manifest]
    return 1 + sum(other < points[now] for other in points) + points[:now].count(points[now])


def _one_up(position: Position, side: int) -> Play:
    last = last_weight(position, 1 - side) or 0
    rack = position.sides[side].rack
    return (next((weight for weight in rack if weight > last), rack[0]),)


def _ringer(position: Position, side: int) -> Play:
    points = [cargo.points for cargo in position.manifest[:-2]]
    if len(position.dives) == points.index(max(points)):
        return position.sides[side].rack[-2:]
    return _lightest(position, side)


HABITS: dict[str, Habit] = {
    "climber": _lightest,
    "plunger": _heaviest,
    "appraiser": lambda position, _: (_rank(position),),
    "contrarian": lambda position, _: (10 - _rank(position),),
    "seesaw": _heaviest_when(lambda position, _: len(position.dives) % 2 == 0),
    "moderate": lambda position, side: _nearest(position, side, 5),
    "mimic": lambda position, side: _nearest(position, side, last_weight(position, 1 - side) or 5),
    "one-up": _one_up,
    "greedy": _heaviest_when(lambda position, _: position.pile_points >= 4),
    "collector": _heaviest_when(
        lambda position, _: any(position.manifest[place].effect for place in position.pile)
    ),
    "sore-loser": _heaviest_when(
        lambda position, side: position.scores[side] < position.scores[1 - side]
    ),
    "ringer": _ringer,
}

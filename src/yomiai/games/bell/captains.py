"""The captains of Today's Salvage, each with a habit that never varies.

The first crew sailed until 25 December 2026. Each of the second also has a defence, since a captain
without one loses everything to a player who collides on purpose and then lifts the tower.
"""

from collections.abc import Callable
from dataclasses import dataclass

from yomiai.games.bell.chart import Choice, regardless
from yomiai.games.bell.rules import EMPTY_HAND, Play, Position

Habit = Callable[[Position, int], Play]
Alarm = Callable[[Position], bool]


def choose(captain: str, position: Position, side: int) -> Choice:
    return regardless(position, side, play(captain, position, side))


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


def _points(position: Position, ahead: int = 0) -> int:
    """The points of this dive's cargo or a later one; 0 beyond the last."""
    place = len(position.dives) + ahead
    return position.manifest[place].points if place < len(position.manifest) else 0


def _aiming(aim: Callable[[Position], int]) -> Habit:
    return lambda position, side: _nearest(position, side, aim(position))


def _in_order(*order: int) -> Habit:
    return lambda position, side: (min(position.sides[side].rack, key=order.index),)


def _counting(place: Callable[[Position, int], int]) -> Habit:
    """Counts up from its lightest, and stops at its heaviest. `place` is told how many it has."""

    def habit(position: Position, side: int) -> Play:
        rack = position.sides[side].rack
        return rack[: place(position, len(rack))][-1:]

    return habit


def _above_the_pile(position: Position, side: int) -> Play:
    rack = position.sides[side].rack
    return (next((weight for weight in rack if weight > position.pile_points), rack[0]),)


def _hothead(position: Position, side: int) -> Play:
    stung = bool(position.dives) and position.dives[-1].lifted_by == 1 - side
    return _nearest(position, side, 7 if stung else 3)


def _second_heaviest(position: Position, side: int) -> Play:
    return position.sides[side].rack[-2:][:1]


@dataclass(frozen=True, slots=True)
class Defended:
    """On the alarm, rings with its heaviest and `partner`'s weight, by default its usual one.

    If it may not ring, or those are one and the same weight, it drops its heaviest alone.
    """

    usual: Habit
    alarm: Alarm
    partner: Habit | None = None

    def __call__(self, position: Position, side: int) -> Play:
        if not self.alarm(position):
            return self.usual(position, side)
        second = (self.partner or self.usual)(position, side) if position.may_ring(side) else ()
        return tuple(sorted({*second, *_heaviest(position, side)}))


def _worth(points: int) -> Alarm:
    return lambda position: position.pile_points >= points


def _stacked(cargos: int) -> Alarm:
    return lambda position: len(position.pile) >= cargos


def _treasure(position: Position) -> bool:
    effects = (position.manifest[place].effect for place in position.pile)
    return position.pile_points >= 4 and any(effects)


def _far_better_than_next(position: Position) -> bool:
    return position.pile_points >= _points(position, 1) + 3


def _better_than_next(position: Position) -> bool:
    return _points(position) > _points(position, 1)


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
    "tipper": Defended(_aiming(lambda position: _points(position) + 3), _worth(7)),
    "hothead": Defended(_hothead, _worth(5)),
    "timekeeper": Defended(
        _aiming(lambda position: _points(position) + len(position.dives) + 1), _far_better_than_next
    ),
    "matchmaker": Defended(_in_order(2, 4, 6, 8, 1, 3, 5, 7, 9), _worth(5)),
    "lookout": Defended(
        _aiming(lambda position: 8 if _better_than_next(position) else 3),
        _stacked(3),
        _second_heaviest,
    ),
    "juggler": Defended(
        _counting(lambda _, held: (held + 1) // 2), _far_better_than_next, _lightest
    ),
    "auctioneer": Defended(
        _aiming(lambda position: 2 * position.pile_points), _stacked(3), _second_heaviest
    ),
    "haggler": Defended(_above_the_pile, _treasure),
    "gourmet": Defended(
        _heaviest_when(lambda position, _: _better_than_next(position)), _worth(6), _second_heaviest
    ),
    "professor": Defended(_in_order(3, 1, 4, 5, 9, 2, 6, 8, 7), _treasure, _lightest),
    "warden": Defended(
        _heaviest_when(lambda position, _: _points(position) >= 4), _stacked(2), _lightest
    ),
    "purser": Defended(_counting(lambda position, _: _points(position)), _treasure, _lightest),
    "doubler": Defended(
        _aiming(lambda position: 2 * _points(position)), _worth(6), _second_heaviest
    ),
    "gambler": Defended(
        _aiming(lambda position: 3 * (_points(position) - 1)), _stacked(2), _second_heaviest
    ),
}

"""Players with habits, for measuring the rival.

`DESIGNED_FOR` were at hand while its forecaster was written. `HELD_OUT` were written afterwards,
and nothing in the forecaster has been changed for them.
"""

from collections.abc import Callable
from random import Random

from yomiai.games.bell import captains
from yomiai.games.bell.chart import Choice, all_readings, reader
from yomiai.games.bell.cpu.arena import Player
from yomiai.games.bell.rules import Play, Position

Habit = Callable[[Position, int, Random], Play]


def noisy(habit: Habit, lapses: float) -> Player:
    """Follows the habit, but this often drops any weight. It ignores its charts."""

    def choose(position: Position, side: int, rng: Random) -> Choice:
        rack = position.sides[side].rack
        if position.sides[side].empty_handed:
            return ()
        play = (rng.choice(rack),) if rng.random() < lapses else habit(position, side, rng)
        reads = reader(position) == side
        return dict.fromkeys(all_readings(position, 1 - side), play) if reads else play

    return choose


def near(aim: Callable[[Position, int, Random], float]) -> Habit:
    def habit(position: Position, side: int, rng: Random) -> Play:
        aimed = aim(position, side, rng)
        return (min(position.sides[side].rack, key=lambda weight: abs(weight - aimed)),)

    return habit


def captain(name: str) -> Habit:
    return lambda position, side, _: captains.play(name, position, side)


DESIGNED_FOR: dict[str, Player] = {
    "appraiser": noisy(captain("appraiser"), 0),
    "greedy": noisy(captain("greedy"), 0.2),
    "mimic": noisy(captain("mimic"), 0.2),
    "ringer": noisy(captain("ringer"), 0.2),
    "matcher": noisy(near(lambda p, _, rng: rng.gauss(2 * p.pile_points - 1, 1)), 0.1),
    "doubler": noisy(near(lambda p, _, rng: 2 * p.pile_points), 0.2),
}


def _place(pick: Callable[[Position, int], float]) -> Habit:
    """Drops from this far along the rack: 0 is the lightest, 1 the heaviest."""

    def habit(position: Position, side: int, rng: Random) -> Play:
        rack = position.sides[side].rack
        return (rack[round(min(1, max(0, pick(position, side))) * (len(rack) - 1))],)

    return habit


def _lucky_order(position: Position, side: int, rng: Random) -> Play:
    return (next(w for w in (3, 7, 1, 8, 4, 9, 2, 6, 5) if w in position.sides[side].rack),)


def _by_colour(position: Position, side: int, rng: Random) -> Play:
    liked = {"chain": 8, "buoy": 2, "chart": 9, "harpoon": 4}
    cargo = position.manifest[len(position.dives)]
    return near(lambda *_: liked[cargo.effect] if cargo.effect else cargo.points + 1)(
        position, side, rng
    )


def _late_ringer(position: Position, side: int, rng: Random) -> Play:
    rack = position.sides[side].rack
    if position.may_ring(side) and len(position.dives) >= 3 and position.pile_points >= 4:
        return rack[len(rack) // 2], rack[-1]
    return (rng.choice(rack[:3]),)


def _lead(position: Position, side: int) -> int:
    return position.scores[side] - position.scores[1 - side]


def _their_mean(position: Position, side: int, rng: Random) -> float:
    dropped = [weight for dive in position.dives for weight in dive.plays[1 - side]]
    return 1 + sum(dropped) / len(dropped) if dropped else 6


def _echo(position: Position, side: int, rng: Random) -> float:
    return sum(position.dives[-2].plays[1 - side]) if len(position.dives) > 1 else 4


def _thrift(position: Position, side: int, rng: Random) -> float:
    return sum(position.sides[side].rack) * position.pile_points / position.points_left


def _streak(position: Position, side: int) -> float:
    return sum(dive.lifted_by != side for dive in position.dives[-2:]) / 2


HELD_OUT: dict[str, Player] = {
    "lucky order": noisy(_lucky_order, 0.15),
    "by effect": noisy(_by_colour, 0.15),
    "late ringer": noisy(_late_ringer, 0.1),
    "anxious": noisy(_place(lambda p, s: (p.pile_points - 1) / 5 - _lead(p, s) / 10), 0.2),
    "their mean + 1": noisy(near(_their_mean), 0.2),
    "echo": noisy(near(_echo), 0.15),
    "budgeter": noisy(near(lambda p, s, rng: rng.gauss(_thrift(p, s, rng), 0.8)), 0.1),
    "streaky": noisy(_place(_streak), 0.2),
    "bluffer": noisy(near(lambda p, _, rng: {1: 2, 2: 5, 3: 7, 4: 9}.get(p.pile_points, 1)), 0.2),
    "score's digit": noisy(near(lambda p, s, _: (p.scores[s] + p.pile_points) % 9 + 1), 0.1),
}

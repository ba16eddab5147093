"""Easy: a beginner who drops heavier for a richer pile, by feel, and never looks ahead."""

from random import Random

from yomiai.games.bell.chart import Choice, Reading, all_readings, reader
from yomiai.games.bell.rules import Play, Position

WEIGHT_PER_POINT = 1.0
WOBBLE = 1.5
TOWER = 6
"""The points on the seabed that make it think of its bell."""
ALERTNESS = 0.5
"""How often it then rings, and how often it makes use of a chart."""


def choose(position: Position, side: int, rng: Random) -> Choice:
    play = _by_feel(position, side, rng)
    if reader(position) != side:
        return play
    reads = rng.random() < ALERTNESS
    return {
        reading: (reads and _topping(position, side, reading)) or play
        for reading in all_readings(position, 1 - side)
    }


def _by_feel(position: Position, side: int, rng: Random) -> Play:
    rack = position.sides[side].rack
    if position.may_ring(side) and position.pile_points >= TOWER and rng.random() < ALERTNESS:
        return rack[-2:]
    aim = rng.gauss(WEIGHT_PER_POINT * position.pile_points, WOBBLE)
    return (min(rack, key=lambda weight: abs(weight - aim)),)


def _topping(position: Position, side: int, reading: Reading) -> Play:
    """The lightest weight with a higher number than both candidates, if it holds one."""
    return tuple(weight for weight in position.sides[side].rack if weight > reading[-1])[:1]

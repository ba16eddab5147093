"""The CPUs, and the arena where they meet. Each sees only the position, so none can peek."""

from random import Random

from yomiai.games.bell.chart import Choice, reader
from yomiai.games.bell.cpu import easy, normal
from yomiai.games.bell.rules import Position

LEVELS = {"easy": easy.choose, "normal": normal.choose}


def choose(level: str, position: Position, side: int, rng: Random) -> Choice:
    """A play or, for a side that reads a chart, a play for each reading that could come up."""
    plays = position.legal(side)
    if reader(position) != side and (len(plays) == 1 or position.sides[1 - side].empty_handed):
        # Anything lifts the pile against an empty hand, so the lightest weight goes.
        return plays[0]
    return LEVELS[level](position, side, rng)

"""A seat's chance of winning the game, estimated from the standings and the coming rates."""

from math import exp, log
from operator import mul

from yomiai.games.million.house import SQUARES
from yomiai.games.million.rules import Board

# What each of `traits` is worth, by the number of seats. Printed by scripts/fit_outlook.py.
WEIGHTS: dict[int, tuple[float, ...]] = {
    2: (0.011, 3.274, 0.153, 0.0, 0.144, 0.151, 0.2),
    3: (0.0, 5.538, 0.253, 0.058, 0.101, 0.26, 0.167),
    4: (0.513, 3.798, 0.332, 0.002, 0.184, 0.319, 0.199),
    5: (0.316, 4.855, 0.421, 0.127, 0.123, 0.379, 0.244),
    6: (0.96, 2.622, 0.394, 0.112, 0.167, 0.381, 0.306),
}


def traits(board: Board) -> list[tuple[float, ...]]:
    """What makes each seat strong. None depends on the unit, so they serve any house rules."""
    rules = board.rules
    laps, part = divmod(sum(board.travelled) / len(board.scores) / SQUARES, 1)
    now, soon, later = (rules.rate(int(laps) + ahead) for ahead in (1, 2, 3))
    coming = soon + (later - soon) * part
    return [
        (
            # Nearness to the goal. The rates blur it: a lead is worth little if a battle undoes it.
            -log(need + 2 * coming),
            -log(need + 16 * coming),
            # Whether one win, or two, would pass the goal in what is left of this lap, or later.
            (need < now) * (1 - part),
            (need < 2 * now) * (1 - part),
            (need < soon) * (1 - part),
            (need < soon) * part,
            (need < later) * part,
        )
        for need in (rules.goal - score for score in board.scores)
    ]


def outlook(board: Board, seat: int) -> float:
    """This seat's chance between battles."""
    weights = WEIGHTS[len(board.scores)]
    strengths = [exp(sum(map(mul, weights, each))) for each in traits(board)]
    return strengths[seat] / sum(strengths)

"""A seat's chance of winning the game, estimated from the standings and the coming rates."""

from math import exp, hypot, log, sqrt
from operator import mul

from yomiai.games.million.house import SQUARES
from yomiai.games.million.rules import Board, Position

# What each of `traits` is worth, by the number of seats. Printed by scripts/fit_outlook.py.
WEIGHTS: dict[int, tuple[float, ...]] = {
    2: (0.011, 3.274, 0.153, 0.0, 0.144, 0.151, 0.2, 0.354, 0.225),
    3: (0.0, 5.538, 0.253, 0.058, 0.101, 0.26, 0.167, 0.0, 0.554),
    4: (0.513, 3.798, 0.332, 0.002, 0.184, 0.319, 0.199, 0.0, 0.498),
    5: (0.316, 4.855, 0.421, 0.127, 0.123, 0.379, 0.244, 0.0, 0.525),
    6: (0.96, 2.622, 0.394, 0.112, 0.167, 0.381, 0.306, 0.0, 0.515),
}


def traits(board: Board) -> list[tuple[float, ...]]:
    """What makes each seat strong. None depends on the unit, so they serve any house rules."""
    rules = board.rules
    laps, part = divmod(sum(board.travelled) / len(board.scores) / SQUARES, 1)
    now, soon, later = (rules.rate(int(laps) + ahead) for ahead in (1, 2, 3))
    coming = soon + (later - soon) * part
    swing = _swing_left(board)
    out_of_reach = exp(-swing / rules.goal)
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
            # While the goal is out of reach, the highest score wins: how safe a lead is until then.
            -need / swing * out_of_reach,
            -need / swing * out_of_reach**4,
        )
        for need in (rules.goal - score for score in board.scores)
    ]


def _swing_left(board: Board) -> float:
    """How far scores may yet wander, at a battle a lap until the last."""
    laps, part = divmod(max(board.travelled) / SQUARES, 1)
    now, *later = board.rules.rates_from(int(laps) + 1)
    return hypot(now * sqrt(1 - part), *later[:-1])


def outlook(board: Board) -> tuple[float, ...]:
    """Each seat's chance between battles."""
    weights = WEIGHTS[len(board.scores)]
    logs = [sum(map(mul, weights, each)) for each in traits(board)]
    most = max(logs)
    strengths = [exp(each - most) for each in logs]
    total = sum(strengths)
    return tuple(strength / total for strength in strengths)


def shares_at_the_end(position: Position) -> tuple[float, ...]:
    """All to the winner. In a draw, the highest scores share it."""
    scores = position.board.scores
    if position.winner is None:
        return tuple((score == max(scores)) / scores.count(max(scores)) for score in scores)
    return tuple(float(seat == position.winner) for seat in range(len(scores)))

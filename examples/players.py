"""A player for each game, and a policy. From this folder:

yomiai bell arena players:bell normal
yomiai bell exploit players:policy "2c 4 3m 5 1h 3 4b 2 5"
yomiai million simulate --seats players:million,normal
"""

from random import Random

from yomiai.games.bell import rules as bell_rules
from yomiai.games.million import rules as million_rules
from yomiai.games.million.notation import tokens_due
from yomiai.games.million.odds import CALLS, winning_faces


def policy(position: bell_rules.Position, side: int) -> dict[bell_rules.Play, float]:
    """Always the weight nearest to twice the pile's points."""
    aim = 2 * position.pile_points
    return {(min(position.sides[side].rack, key=lambda weight: abs(weight - aim)),): 1.0}


def bell(position: bell_rules.Position, side: int, rng: Random) -> bell_rules.Play:
    """The same, give or take a little."""
    aim = rng.gauss(2 * position.pile_points, 1)
    return (min(position.sides[side].rack, key=lambda weight: abs(weight - aim)),)


def million(position: million_rules.Position, seat: int, rng: Random) -> str:
    """Makes the likeliest call, and never folds."""
    if position.phase == "call":
        return max(CALLS, key=lambda call: len(winning_faces(position.dice)[call]))
    return "stay" if position.phase == "answer" else rng.choice(tokens_due(position))

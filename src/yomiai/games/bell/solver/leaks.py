"""A policy measured against perfect play: what it gives away, and where."""

from collections import defaultdict
from heapq import nlargest
from typing import NamedTuple

from yomiai.games.bell.chart import Reading
from yomiai.games.bell.cpu.bots import Mix
from yomiai.games.bell.exploit import Exploiter, best_reply, state
from yomiai.games.bell.rules import Play, Position
from yomiai.games.bell.solver.equilibrium import Equilibrium, seen_by
from yomiai.games.bell.solver.solution import Solution

LIKELIEST = 200
"""How many positions are examined in each dive: those that the best reply most often leads to."""
NOISE = 1e-7


class Leak(NamedTuple):
    position: Position
    reach: float
    """How often the policy and its best reply come here."""
    loss: float
    """The value that this one dive gives up, with perfect play after it."""
    mixes: dict[Reading, Mix]
    punished_by: dict[Reading, Play]


class Exploit(NamedTuple):
    """Both values are P(win) − P(loss) for the policy's side."""

    value: float
    against_best_reply: float
    leaks: list[Leak]
    """The costliest first, by reach times loss."""


def exploit(exploiter: Exploiter, root: Position, most_leaks: int = 5) -> Exploit:
    against = round(exploiter.value(root), 12) + 0.0
    solution = Solution(root)
    value = solution.at(root).value * (-1 if exploiter.side else 1) + 0.0
    leaks: list[Leak] = []
    reached = [(root, 1.0)] if value - against > NOISE else []
    while reached:
        following: dict[object, Position] = {}
        odds: dict[object, float] = defaultdict(float)
        for position, reach in reached:
            leak, onward = _examine(exploiter, solution.at(position), reach)
            leaks += [leak] if leak.loss > NOISE else []
            for later, share in onward:
                following.setdefault(state(later), later)
                odds[state(later)] += reach * share
        reached = [
            (following[key], odds[key]) for key in nlargest(LIKELIEST, odds, odds.__getitem__)
        ]
    return Exploit(value, against, nlargest(most_leaks, leaks, lambda leak: leak.reach * leak.loss))


def _examine(
    exploiter: Exploiter, solved: Equilibrium, reach: float
) -> tuple[Leak, list[tuple[Position, float]]]:
    """What one dive gives away, and the next positions in which there is more to find."""
    position, side = solved.position, exploiter.side
    own, theirs = position.legal(side), position.legal(1 - side)
    payoff = seen_by(side, solved.payoff)

    def perfect(play: Play, reply: Play) -> float:
        return float(payoff[own.index(play), theirs.index(reply)])

    mixes = exploiter.mixes(position)
    punishment = best_reply(position, side, mixes, perfect)
    loss = (-solved.value if side else solved.value) - punishment.value
    onward = [
        (later, share)
        for pair, share in exploiter.reply(position, mixes).outcomes.items()
        if perfect(*pair) - exploiter.value(later := position.after(side, *pair)) > NOISE
    ]
    return Leak(position, reach, loss, mixes, punishment.plays), onward


class HardPolicy:
    """The hard CPU as a policy, for the positions that follow `root`."""

    def __init__(self, root: Position) -> None:
        self._solution = Solution(root)

    def __call__(self, position: Position, side: int) -> dict[Play, float] | dict[Reading, Mix]:
        return self._solution.at(position).strategy(side)

"""What a pile is worth, and what each play takes from the dives still to come, both in points."""

from collections.abc import Callable, Sequence
from operator import mul
from typing import NamedTuple

from yomiai.games.bell.deal import Cargo, Effect
from yomiai.games.bell.rules import Play, Position

EFFECT_WORTH = {Effect.CHAIN: 1.0, Effect.BUOY: 1.0, Effect.CHART: 0.8, Effect.HARPOON: 0.7}
THRIFT = 0.04
"""How much dearer heavy weights are held for each further dive that they must last."""
BELL_WORTH = 0.4
"""What an unrung bell is worth for each later dive in which it could ring."""
DECISIVE = 2.0
"""How much more a pile matters when either side would win the game by lifting it."""


class Bid(NamedTuple):
    play: Play
    weight: int
    """The effective weight."""
    cost: float


def stake(position: Position) -> float:
    pile = sum(_worth(position.manifest[place]) for place in position.pile)
    first, second = position.scores
    later = position.points_left - position.pile_points
    return pile * (DECISIVE if abs(first - second) + position.pile_points > later else 1)


def due(position: Position, side: int) -> int:
    """This pile's fair weight, if heavier weights are kept for the cargos with more points."""
    pile = position.pile_points
    cheaper = sum(cargo.points < pile for cargo in position.manifest[len(position.dives) + 1 :])
    return position.sides[side].rack[cheaper]


def bids(position: Position, side: int) -> list[Bid]:
    """The plays worth a thought: the cheapest way to each result, so never a wasteful win."""
    theirs = [position.weight(1 - side, (weight,)) or 0 for weight in position.sides[1 - side].rack]
    strengths = _strengths(position, side)
    later = [_worth(cargo) for cargo in position.manifest[len(position.dives) + 1 :]]
    single_cost, bell_cost = _pricer(strengths, later), _pricer(strengths, later[1:])
    singles: dict[int, Bid] = {}
    bells: dict[int, Bid] = {}
    for play in position.legal(side):
        weight = position.weight(side, play) or 0
        if len(play) == 1:
            singles.setdefault(_beaten(weight, theirs), Bid(play, weight, single_cost(play)))
        elif weight > theirs[-1]:
            # A bell also gives the next cargo away, and the chance to ring on a later tower.
            cost = bell_cost(play) + later[0] + BELL_WORTH * (len(later) - 2)
            if weight not in bells or cost < bells[weight].cost:
                bells[weight] = Bid(play, weight, cost)
    return [*singles.values(), *bells.values()]


def _strengths(position: Position, side: int) -> dict[int, float]:
    """How well each weight does against the other rack, lightest first."""
    theirs = position.sides[1 - side].rack
    # Even a weight that beats no more of that rack than a lighter one is better under an effect.
    return {
        weight: (0.8 * _beaten(weight, theirs) + 0.4 * place) / len(theirs)
        for place, weight in enumerate(position.sides[side].rack)
    }


def _pricer(strengths: dict[int, float], later: list[float]) -> Callable[[Play], float]:
    """Prices a play by matching the weights it leaves to the later cargo, heaviest to dearest."""
    thrift = 1 + THRIFT * (len(later) - 1)
    worths = sorted(later)

    def promise(spent: Sequence[int]) -> float:
        left = [strength for weight, strength in strengths.items() if weight not in spent]
        return thrift * sum(map(mul, left, worths))

    most = promise(list(strengths)[: len(strengths) - len(later)])
    return lambda play: most - promise(play)


def _beaten(weight: int, others: Sequence[int]) -> int:
    """Two for each weight that this one outweighs, and one for each that it equals."""
    return sum((weight > other) + (weight >= other) for other in others)


def _worth(cargo: Cargo) -> float:
    return cargo.points + (EFFECT_WORTH[cargo.effect] if cargo.effect else 0)

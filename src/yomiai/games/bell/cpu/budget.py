"""What a pile is worth, and what each play takes from the dives still to come, both in points."""

from itertools import pairwise
from typing import NamedTuple

from yomiai.games.bell.deal import Cargo, Effect
from yomiai.games.bell.rules import Play, Position

EFFECT_WORTH = {Effect.CHAIN: 1.0, Effect.BUOY: 1.0, Effect.CHART: 0.8, Effect.HARPOON: 0.7}
THRIFT = 1.2
"""How dearly a heavy weight is held back for later cargo."""
BELL_WORTH = 0.2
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


def bids(position: Position, side: int) -> list[Bid]:
    """The plays worth a thought: the cheapest way to each result, so never a wasteful win."""
    costs = _costs(position, side)
    theirs = [position.weight(1 - side, (weight,)) or 0 for weight in position.sides[1 - side].rack]
    singles: dict[int, Bid] = {}
    bells: dict[int, Bid] = {}
    for play in position.legal(side):
        weight = position.weight(side, play) or 0
        cost = sum(costs[dropped] for dropped in play)
        if len(play) == 1:
            singles.setdefault(_beaten(weight, theirs), Bid(play, weight, cost))
        elif weight > theirs[-1] and (weight not in bells or cost < bells[weight].cost):
            bells[weight] = Bid(play, weight, cost)
    price = _bell_price(position) if bells else 0
    return [*singles.values(), *(bid._replace(cost=bid.cost + price) for bid in bells.values())]


def _costs(position: Position, side: int) -> dict[int, float]:
    """Each weight's cost over the lightest's.

    The rack is matched to the later cargo, heaviest to dearest. Spending a weight hands each
    cheaper cargo down to the next lighter one, which beats fewer of the other side's.
    """
    rack, theirs = position.sides[side].rack, position.sides[1 - side].rack
    later = sorted(map(_worth, position.manifest[len(position.dives) + 1 :]))
    costs = {rack[0]: 0.0}
    for (lighter, weight), worth in zip(pairwise(rack), later, strict=True):
        # Even a weight that beats no more of their rack than the last is better under an effect.
        step = max(0.5, _beaten(weight, theirs) - _beaten(lighter, theirs)) / len(theirs)
        costs[weight] = costs[lighter] + THRIFT * worth * step
    return costs


def _bell_price(position: Position) -> float:
    """The next cargo, given away empty-handed, and the chance to ring on a later tower."""
    following = len(position.dives) + 1
    chances = len(position.manifest) - 2 - following
    return _worth(position.manifest[following]) + BELL_WORTH * chances


def _beaten(weight: int, others: list[int] | tuple[int, ...]) -> int:
    """Two for each weight that this one outweighs, and one for each that it equals."""
    return sum((weight > other) + (weight >= other) for other in others)


def _worth(cargo: Cargo) -> float:
    return cargo.points + (EFFECT_WORTH[cargo.effect] if cargo.effect else 0)

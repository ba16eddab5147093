"""Normal: treats each dive as an auction in which both sides pay what they bid.

`budget` prices the pile and the weights. The two sides' mixes then come from a few rounds of each
answering the other, softly: good bids are likelier, but none is certain, so no line can count on
one. It looks no further ahead than its budget does, which is where a good player can beat it.
"""

from collections.abc import Sequence
from math import exp
from operator import mul
from random import Random

from yomiai.games.bell.chart import Choice, Reading, all_readings, reader
from yomiai.games.bell.cpu import budget
from yomiai.games.bell.cpu.budget import Bid
from yomiai.games.bell.deal import Effect
from yomiai.games.bell.rules import Play, Position

ROUNDS = 12
SOFTNESS = 0.3
"""A bid worth this many points less than another is picked e times less often."""
TRUST = 0.3
"""How far it expects the other side to bid plainly, without trying to outguess it."""
CAUTION = 1.5
"""How much lighter than its budget allows a plain bidder is taken to drop."""
DOUBT = 0.02
"""The least likelihood that it grants any candidate on a chart."""
WARINESS = 0.5
"""How far it expects a side that reads a chart to find the best answer."""

Mix = list[float]
Gains = list[list[float]]
"""What each of a side's bids gains it against each of the other's, in points."""


def choose(position: Position, side: int, rng: Random) -> Choice:
    other = 1 - side
    bids = budget.bids(position, 0), budget.bids(position, 1)
    gains = [_gains(position, each, bids[each], bids[1 - each]) for each in (0, 1)]
    mixes = _mixes(gains, side, _plain_mix(position, other, bids[other]))
    if reader(position) == side:
        expected = _wary_mix(gains[other], mixes[side])
        return _chart_table(position, side, bids[side], bids[other], expected, rng)
    mix = _wary_mix(gains[side], mixes[other]) if reader(position) == other else mixes[side]
    return rng.choices(bids[side], mix)[0].play


def _gains(position: Position, side: int, own: Sequence[Bid], theirs: Sequence[Bid]) -> Gains:
    stake = budget.stake(position)
    harpoon = bool(position.sides[side].harpoons) - bool(position.sides[1 - side].harpoons)
    by_sign = {1: stake, 0: harpoon * (stake - budget.EFFECT_WORTH[Effect.HARPOON]), -1: -stake}
    return [
        [by_sign[(weight > rival) - (weight < rival)] - cost + paid for _, rival, paid in theirs]
        for _, weight, cost in own
    ]


def _plain_mix(position: Position, side: int, bids: Sequence[Bid]) -> Mix:
    """How a side would bid that matches weights to cargo and guesses at nothing."""
    aim = budget.due(position, side) - CAUTION
    return _soft_best([-abs(sum(bid.play) - aim) for bid in bids], 1)


def _mixes(gains: Sequence[Gains], own: int, plain: Mix) -> list[Mix]:
    mixes = [[1 / len(rows)] * len(rows) for rows in gains]
    for round_ in range(ROUNDS):
        share = 2 / (round_ + 2)
        for side in (0, 1):
            answer = _soft_best(_values(gains[side], mixes[1 - side]))
            if side != own:
                answer = _blend(answer, plain, TRUST)
            mixes[side] = _blend(mixes[side], answer, share)
    return mixes


def _blend(old: Mix, new: Mix, share: float) -> Mix:
    return [was + share * (now - was) for was, now in zip(old, new, strict=True)]


def _wary_mix(gains: Gains, their_mix: Mix) -> Mix:
    """The mix of a side that a chart reads: lose cheaply, or drop too heavy to be beaten."""
    values = _values(gains, their_mix)
    return _soft_best(
        [value + WARINESS * (min(row) - value) for row, value in zip(gains, values, strict=True)]
    )


def _chart_table(
    position: Position, side: int, own: list[Bid], theirs: list[Bid], expected: Mix, rng: Random
) -> dict[Reading, Play]:
    # What to expect behind each number that a chart can show: that weight, or a bell with it.
    shown = {}
    for weight in position.sides[1 - side].rack:
        single = Bid((weight,), position.weight(1 - side, (weight,)) or 0, 0)
        behind = [(single, DOUBT)]
        behind += [
            pair for pair in zip(theirs, expected, strict=True) if pair[0].play[-1] == weight
        ]
        plays, likelihoods = zip(*behind, strict=True)
        shown[weight] = sum(likelihoods), _values(_gains(position, side, own, plays), likelihoods)

    table = {}
    for reading in all_readings(position, 1 - side):
        likelihoods, values = zip(*(shown[weight] for weight in reading), strict=True)
        total = sum(likelihoods)
        mix = _soft_best([sum(each) / total for each in zip(*values, strict=True)], SOFTNESS / 2)
        table[reading] = rng.choices(own, mix)[0].play
    return table


def _values(gains: Gains, their_mix: Sequence[float]) -> list[float]:
    return [sum(map(mul, row, their_mix)) for row in gains]


def _soft_best(values: list[float], softness: float = SOFTNESS) -> Mix:
    best = max(values)
    odds = [exp((value - best) / softness) for value in values]
    total = sum(odds)
    return [each / total for each in odds]

"""The Swiss system, as the cheapest perfect matching of the players.

Dearest is giving the CPU to the wrong player, then a second meeting, then a gap in points.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random

import networkx as nx

REPEAT = 10**7
"""More than all the gaps in points of any round."""
NOT_THEIR_CPU = 10**4 * REPEAT
SMALL_FIELD = 16
"""Up to this many, a round is checked for leaving later rounds no way to avoid a repeat."""
TRIES = 12

Pair = tuple[int, int]
"""Two places in the ranking, the higher first."""


def pair(
    ranked: Sequence[int],
    points: Mapping[int, float],
    ranks: Mapping[int, int],
    met: Counter[frozenset[int | None]],
    rounds_after: int,
    rng: Random,
) -> list[list[int | None]]:
    """The pairs, leaders first. In an odd field the CPU (None) goes to one of the players who
    rank lowest among those who have met it least.
    """
    field: list[int | None] = [*ranked, *[None] * (len(ranked) % 2)]
    halves = [round(2 * points[player]) for player in ranked]
    claims = [(met[frozenset((player, None))], -ranks[player]) for player in ranked]
    times = {
        (high, low): met[frozenset((field[high], field[low]))]
        for high, low in combinations(range(len(field)), 2)
    }

    def cost(high: int, low: int) -> int:
        if field[low] is None:
            return 0 if claims[high] == min(claims) else NOT_THEIR_CPU
        return times[high, low] * REPEAT + (halves[high] - halves[low]) ** 2

    costs = {each: cost(*each) for each in times}
    best = _cheapest_nearby(costs, len(field))
    if len(field) <= SMALL_FIELD and rounds_after:
        unmet = {each for each in times if not times[each]}
        best = _with_a_future(best, costs, unmet, rounds_after, rng)
    return [[field[high], field[low]] for high, low in best]


def _cheapest_nearby(costs: Mapping[Pair, int], size: int) -> list[Pair]:
    """Matching is slow on every pair of 200 players, and good pairs are near in the ranking.

    So it is offered near pairs, and those with the last place, which may be the CPU's. The reach
    grows until nobody meets twice, or every pair has been offered.
    """
    reach = SMALL_FIELD
    while True:
        near = {(a, b): cost for (a, b), cost in costs.items() if b - a < reach or b == size - 1}
        best = _cheapest(near)
        if reach >= size or all(costs[each] < REPEAT for each in best):
            return best
        reach *= 2


def _cheapest(costs: Mapping[Pair, int]) -> list[Pair]:
    graph = nx.Graph()
    graph.add_weighted_edges_from((*each, cost) for each, cost in costs.items())
    return sorted((min(each), max(each)) for each in nx.min_weight_matching(graph))


def _with_a_future(
    best: list[Pair], costs: Mapping[Pair, int], unmet: set[Pair], rounds_after: int, rng: Random
) -> list[Pair]:
    """`best`, or the next best if `best` would force a repeat later and that would not.

    Six players can meet in five rounds, but not after every first three.
    """
    if not unmet.issuperset(best):
        return best
    strangers = Counter(place for each in unmet for place in each)
    rounds = min(rounds_after, min(strangers.values()) - 1)

    def has_future(pairs: list[Pair]) -> bool:
        return all(each in unmet and costs[each] < REPEAT for each in pairs) and any(
            _fills(unmet - set(pairs), len(best), rounds, rng) for _ in range(TRIES)
        )

    if has_future(best):
        return best
    others = [_cheapest({**costs, each: REPEAT}) for each in best]
    others.sort(key=lambda pairs: sum(costs[each] for each in pairs))
    return next(filter(has_future, others), best)


def _fills(unmet: set[Pair], tables: int, rounds: int, rng: Random) -> bool:
    """Whether rounds drawn by lot from these pairs all come out full."""
    for _ in range(rounds):
        pairs = _cheapest({each: rng.randrange(100) for each in sorted(unmet)})
        if len(pairs) < tables:
            return False
        unmet = unmet - set(pairs)
    return True

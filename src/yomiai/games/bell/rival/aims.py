"""Simple ways to pick a play, and how likely each makes every play."""

from bisect import bisect_left, bisect_right
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from yomiai.games.bell.captains import last_weight
from yomiai.games.bell.cpu.budget import due
from yomiai.games.bell.rules import Position

Floats = NDArray[np.float64]

LAPSES = 0.02, 0.2, 0.5
"""How often a person ignores their aim and drops a weight at random."""
WOBBLE = 1.1
"""How far, in weights, a person who aims by feel tends to miss."""
MANNERS = len(LAPSES) + 1
"""The ways to follow an aim: exactly, with each rate of lapses, or by feel."""
RING_RATES = 0.003, 0.03, 0.15, 0.5, 0.95


USUAL = 25, 25, 10, 4, 6, 4
"""For a person not yet seen: how much likelier each of the first six aims is than the others."""

Rack = tuple[int, ...]


def aims(position: Position, side: int) -> list[float]:
    """The number that each way of picking aims at. The nearest weight still held is dropped."""
    rack, other = position.sides[side].rack, position.sides[1 - side].rack or (0,)
    now, top = len(position.dives), len(position.manifest)
    points = [cargo.points for cargo in position.manifest]
    cargo, pile = points[now], position.pile_points
    rank = 1 + sum(each < cargo for each in points) + points[:now].count(cargo)
    mine, theirs = last_weight(position, side) or 5, last_weight(position, 1 - side)
    lightest, heaviest, last = rack[0], rack[-1], len(rack) - 1
    fair = rack.index(due(position, side))

    usual = [lightest, heaviest, rack[fair], rank, 2 * pile - 1, rack[last // 2]]
    places = [1, 2, 3, last - 1, last - 2, last - 3, (last + 1) // 2, fair - 1, fair + 1]
    places += [last - fair, pile - 1, round(last * (pile - 1) / 4)]
    places += [sum(each <= pile for each in points[now + 1 :])]
    by_cargo = [*range(pile, pile + 5), 2 * pile - 2, 2 * pile, 2 * pile + 1, 2 * cargo - 1]
    by_cargo += [2 * cargo, 7 - pile, 10 - pile, 11 - 2 * pile, top + 1 - rank]
    by_cargo += [rank - 2, rank - 1, rank + 1, rank + 2]
    by_cargo += [2 * points[now - 1] - 1, 2 * points[(now + 1) % top] - 1]
    by_racks = [other[0], other[-1], sum(other) / len(other), sum(rack) / len(rack)]
    by_last_drops = []
    for weight in (mine, theirs or 5):
        farthest = lightest if weight - lightest >= heaviest - weight else heaviest
        just_under = rack[bisect_left(rack, weight) - 1]
        by_last_drops += [*range(weight - 3, weight + 4), top + 1 - weight, farthest, just_under]
    in_circles = [(mine + step) % top + 1 for step in range(1, 7)]
    in_circles += [(now + step) % top + 1 for step in range(8)]
    to_top = [theirs or 0, mine, pile, 2 * pile - 2, 2 * pile - 1, other[0], other[-1]]
    to_top += [other[len(other) // 2], other[min(fair, len(other) - 1)]]
    just_over = [bisect_right(rack, weight) for weight in to_top]
    places += just_over + [place % len(rack) for place in just_over]
    evens, odds = ([weight for weight in rack if weight % 2 == odd] or rack for odd in (0, 1))
    return [
        *usual,
        *(rack[0 if place < 0 else last if place > last else place] for place in places),
        *range(2, 9),
        *by_cargo,
        *by_racks,
        *by_last_drops,
        *in_circles,
        *(evens[0], evens[-1], odds[0], odds[-1]),
    ]


def weight_odds(position: Position, side: int) -> Floats:
    """[rule, weight held]: each aim in each manner, then a few ways to pick at random."""
    rack = position.sides[side].rack
    halves = np.rint(2 * np.array(aims(position, side))).astype(int)
    aimed, at_random = _tables(rack)
    return np.concatenate([*aimed.take(halves, axis=1, mode="clip"), at_random])


@cache
def _tables(held: Rack) -> tuple[Floats, Floats]:
    """[manner, twice the aim, weight], and [way to pick at random, weight]."""
    rack, anything = np.array(held), 1 / len(held)
    aimed = (np.arange(2 * held[-1] + 1) / 2).clip(held[0])[:, None]
    miss = np.abs(rack - aimed)
    # Of two weights as near as each other, people more often take the lighter.
    nearest = _shares((miss == miss.min(axis=1, keepdims=True)) * (1.0 + (rack < aimed)))
    by_feel = _shares(np.exp(-((miss / WOBBLE) ** 2) / 2))
    manners = [(1 - lapse) * nearest + lapse * anything for lapse in LAPSES]
    places = np.arange(len(rack)) / max(1, len(rack) - 1)
    parts = [places >= 0, places <= 0.5, places >= 0.5, places <= 0.3, places >= 0.7]
    parts += [abs(places - 0.5) <= 0.3, abs(places - 0.5) == 0.5, rack % 2 == 0, rack % 2 == 1]
    return (
        np.array([*manners, 0.9 * by_feel + 0.1 * anything]),
        0.9 * _shares(np.array(parts) + 1e-9) + 0.1 * anything,
    )


@cache
def bell_odds(rack: Rack) -> Floats:
    """[rule, outcome]: not ringing, then each bell; for each rate and each way to pick a pair."""
    pairs = list(combinations(rack, 2))
    favourites = rack[-2:], rack[:2], (rack[0], rack[-1]), rack[-3:-1]
    picks = [[0.02 + 50 * (pair == favourite) for pair in pairs] for favourite in favourites]
    picks += [[1] * len(pairs), [0.1 + (sum(pair) > rack[-1]) for pair in pairs]]
    rates = np.repeat(RING_RATES, len(picks))[:, None]
    return np.hstack([1 - rates, rates * np.tile(_shares(np.array(picks)), (len(RING_RATES), 1))])


def _shares(odds: NDArray[np.floating]) -> Floats:
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True), np.float64)

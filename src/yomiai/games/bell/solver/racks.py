"""Every rack that a side can hold in each dive, numbered, with the plays that link them."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yomiai.games.bell.rules import EMPTY_HAND, Play, Position


class Rack(NamedTuple):
    weights: tuple[int, ...]
    may_ring: bool
    empty_handed: bool

    @classmethod
    def of(cls, position: Position, side: int) -> "Rack":
        own = position.sides[side]
        return cls(own.rack, position.may_ring(side), own.empty_handed)


class Plays(NamedTuple):
    """One dive's plays, rack after rack. Those of rack r are `first[r]` up to `first[r + 1]`."""

    first: NDArray[np.uint32]
    total: NDArray[np.uint8]
    """The sum dropped; 0 for an empty hand."""
    shown: NDArray[np.uint8]
    """Which of the rack's weights a chart would show, counted from the lightest."""
    after: NDArray[np.uint16]
    """The number of the rack that is left, in the next dive."""


@lru_cache(maxsize=2)
def rack_tree(roots: frozenset[Rack], dives: int) -> list[tuple[dict[Rack, int], Plays]]:
    """The racks and their plays, for each of the dives left and for the end of the game."""
    tree = []
    racks = sorted(roots)
    for left in range(dives, -1, -1):
        first, plays, shown, after = [0], [], [], []
        for rack in racks:
            for play in _legal(rack) if left else ():
                kept = tuple([weight for weight in rack.weights if weight not in play])
                rung = len(play) == 2
                plays.append(play)
                shown.append(rack.weights.index(play[-1]) if play else 0)
                after.append(Rack(kept, rack.may_ring and not rung and left > 3, rung))
            first.append(len(plays))
        numbers = {rack: number for number, rack in enumerate(racks)}
        # Racks with equally many plays stay together, which the processor's branch predictor likes.
        racks = sorted(set(after), key=lambda rack: (rack.empty_handed, rack.may_ring, rack))
        next_numbers = {rack: number for number, rack in enumerate(racks)}
        table = Plays(
            np.array(first, np.uint32),
            np.array([sum(play) for play in plays], np.uint8),
            np.array(shown, np.uint8),
            np.array([next_numbers[rack] for rack in after], np.uint16),
        )
        tree.append((numbers, table))
    return tree


def _legal(rack: Rack) -> tuple[Play, ...]:
    """In the order of `Position.legal`."""
    if rack.empty_handed:
        return (EMPTY_HAND,)
    bells = combinations(rack.weights, 2) if rack.may_ring else ()
    return (*combinations(rack.weights, 1), *bells)

"""The pile and both sides' effects, and what each pair of drops makes of them.

The tables are filled by asking the rules, so the compiled code knows no rule but the chart's.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yomiai.games.bell.rules import Position, Side

TOTALS = 18
"""A drop weighs 1 to 17, and 0 stands for an empty hand."""

STEP = np.dtype([("seabed", np.uint16), ("gain", np.int16)], align=True)
"""What two drops lead to: the next dive's seabed, and the points that the first side gains."""

Held = tuple[int, ...]
"""A side's chains, buoys, charts and harpoons."""

CAN_RING, RUNG, EMPTY_HANDED = range(3)
Bells = set[tuple[int, int]]
"""The states that the two sides' bells can be in."""


class Seabed(NamedTuple):
    """All of a position but the racks and the lead."""

    pile_from: int
    first: Held
    second: Held

    @classmethod
    def of(cls, position: Position) -> "Seabed":
        return cls(position.pile_from, _held(position.sides[0]), _held(position.sides[1]))

    def mirrored(self) -> "Seabed":
        return Seabed(self.pile_from, self.second, self.first)

    @property
    def charts(self) -> int:
        """The charts that the first side reads; negative if the second side does."""
        first, second = self.first[2], self.second[2]
        return 0 if first and second else first - second


def seabed_tree(root: Position) -> Iterator[tuple[dict[Seabed, int], NDArray[np.void]]]:
    """For each dive left, and for the end: its seabeds, and its steps [seabed, total, total].

    Mirror images are included. Of two such, the one in which the first side reads comes first.
    """
    first, second = (
        EMPTY_HANDED if root.sides[side].empty_handed else CAN_RING if root.may_ring(side) else RUNG
        for side in (0, 1)
    )
    seabed = Seabed.of(root)
    bells: dict[Seabed, Bells] = {seabed: {(first, second)}}
    bells.setdefault(seabed.mirrored(), set()).add((second, first))
    numbers = _numbered(bells)
    position = root
    while not position.over:
        next_bells: dict[Seabed, Bells] = {}
        results = []
        for seabed in numbers:
            kind_of, samples = _kinds(seabed.first, seabed.second)
            outcomes: list[tuple[Seabed, int] | None] = []
            for totals in samples:
                if possible := _bells_after(frozenset(bells[seabed]), not totals[0], not totals[1]):
                    before = _holding(position, seabed, totals)
                    after = before.dive(before.legal(0)[0], before.legal(1)[0])
                    next_bells.setdefault(Seabed.of(after), set()).update(possible)
                    outcomes.append((Seabed.of(after), after.scores[0] - after.scores[1]))
                else:
                    outcomes.append(None)
            results.append((kind_of, outcomes))
        next_numbers = _numbered(next_bells)
        steps = np.empty((len(numbers), TOTALS, TOTALS), STEP)
        for table, (kind_of, outcomes) in zip(steps, results, strict=True):
            known = [(next_numbers[to[0]], to[1]) if to else (0, 0) for to in outcomes]
            np.take(np.array(known, STEP), kind_of, out=table)
        yield numbers, steps
        position, bells, numbers = after, next_bells, next_numbers
    yield numbers, np.empty((0, TOTALS, TOTALS), STEP)


def _held(side: Side) -> Held:
    return side.chains, side.buoys, side.charts, side.harpoons


def _numbered(seabeds: dict[Seabed, Bells]) -> dict[Seabed, int]:
    ordered = sorted(seabeds, key=lambda seabed: -seabed.charts)
    return {seabed: number for number, seabed in enumerate(ordered)}


def _holding(position: Position, seabed: Seabed, totals: tuple[int, int]) -> Position:
    """The seabed in this position's dive, with no score, and one weight a side of these totals."""
    sides = (
        Side((totals[0],), 0, False, not totals[0], *seabed.first),
        Side((totals[1],), 0, False, not totals[1], *seabed.second),
    )
    return Position(position.manifest, sides, position.dives, seabed.pile_from, position.plain)


@cache
def _kinds(first: Held, second: Held) -> tuple[NDArray[np.intp], list[tuple[int, int]]]:
    """Sort all pairs of totals by who drops and who is heavier, with a sample of each kind."""
    position = Position((), (Side((), 0, False, False, *first), Side((), 0, False, False, *second)))
    own, other = (
        np.array([-1, *(position.weight(side, (total,)) for total in range(1, TOTALS))])
        for side in (0, 1)
    )
    kinds = np.sign(own[:, None] - other) * 4 + (own[:, None] < 0) * 2 + (other < 0)
    _, samples, kind_of = np.unique(kinds.ravel(), return_index=True, return_inverse=True)
    return kind_of.reshape(kinds.shape), [divmod(sample, TOTALS) for sample in samples.tolist()]


@cache
def _bells_after(bells: frozenset[tuple[int, int]], *empty_handed: bool) -> Bells:
    """What can become of the bells in a dive with these hands; nothing, if it cannot happen."""
    follows = {CAN_RING: (CAN_RING, EMPTY_HANDED), RUNG: (RUNG,), EMPTY_HANDED: (RUNG,)}
    return {
        after
        for first, second in bells
        if (first == EMPTY_HANDED, second == EMPTY_HANDED) == empty_handed
        for after in product(follows[first], follows[second])
    }

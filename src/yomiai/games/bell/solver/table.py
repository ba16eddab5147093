"""One dive's table, and how to find a position in it."""

from bisect import bisect_left
from math import prod

import numpy as np

from yomiai.games.bell.rules import Position
from yomiai.games.bell.solver.passes import (
    BITS,
    CEILING,
    LOSS,
    NOT_LOST,
    OPEN,
    POINT,
    START,
    WIN,
    WON,
    Answers,
    Entries,
    Records,
)
from yomiai.games.bell.solver.racks import Plays, Rack
from yomiai.games.bell.solver.seabeds import Seabed
from yomiai.games.bell.solver.simplex import Floats

Place = tuple[int, int, int]
"""A position without its lead: the numbers of its seabed and of both racks."""


def lead_of(position: Position) -> int:
    return position.sides[0].score - position.sides[1].score


class Table:
    """Every position of one dive, from the first side's point of view."""

    def __init__(
        self,
        racks: dict[Rack, int],
        plays: Plays,
        seabeds: dict[Seabed, int],
        steps: Records,
        plain: bool,
    ) -> None:
        self.racks, self.plays, self.seabeds, self.steps = racks, plays, seabeds, steps
        self.mirror = np.array([seabeds[seabed.mirrored()] for seabed in seabeds], np.uint16)
        self.charts = np.array([seabed.charts for seabed in seabeds], np.int8)
        self.shift = 0 if plain else 1
        """Unless cargo is discarded, a seabed's leads are all odd or all even: store only those."""

        self.shape = len(seabeds), len(racks), len(racks)
        self.size = prod(self.shape)
        self.entries: Entries = np.empty((0, 0, 0), np.int64)
        self.positions: Records = np.empty(0, OPEN)
        """The open positions, in order; only one of each two mirror images."""
        self.values: Floats = np.empty(0)

    @property
    def answers(self) -> Answers:
        return Answers(self.entries, self.values)

    @property
    def nbytes(self) -> int:
        arrays = (*self.answers, *self.plays, self.steps, self.positions)
        return sum(array.nbytes for array in arrays)

    def place(self, position: Position) -> Place:
        first, second = (self.racks[Rack.of(position, side)] for side in (0, 1))
        return self.seabeds[Seabed.of(position)], first, second

    def as_open(self, positions: list[Position]) -> Records:
        leads = [lead_of(position) for position in positions]
        records = [
            (*self.place(position), lead, lead, 1 << lead % BITS)
            for position, lead in zip(positions, leads, strict=True)
        ]
        return np.array(records, OPEN)

    def is_open(self, position: Position) -> bool:
        """Whether this is one of the open positions, whose every outcome is therefore known."""
        try:
            seabed, rack, other = self.place(position)
        except KeyError:
            return False
        lead = lead_of(position)
        place, lead = min(
            ((seabed, rack, other), lead), ((self.mirror[seabed], other, rack), -lead)
        )
        index = bisect_left(self.positions, place, key=lambda record: record.item()[:3])
        if index == len(self.positions):
            return False
        *found, low, high, leads = self.positions[index].item()
        return tuple(found) == place and low <= lead <= high and bool(leads >> lead % BITS & 1)

    def outcomes(self, position: Position, following: "Table") -> tuple[Floats, Floats]:
        """For each pair of plays: the value, and a rough final lead, midway between its bounds."""
        seabed, *racks = self.place(position)
        first, total, _, after = self.plays
        own, other = (slice(first[rack], first[rack + 1]) for rack in racks)
        steps = self.steps[seabed, total[own, None], total[other]]
        at = steps["seabed"], after[own, None], after[other]
        leads = steps["gain"].astype(np.int64) + lead_of(position)
        entries = following.entries[at] + leads * POINT
        lowest = entries % (1 << CEILING) - (WON - 1)
        highest = (entries % (1 << START) - NOT_LOST) >> CEILING
        places = entries >> (START + self.shift)
        places[lowest > 0], places[highest < 0] = WIN, LOSS
        return following.values[places], (lowest + highest) / 2

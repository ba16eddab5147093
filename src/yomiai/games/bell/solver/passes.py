"""The compiled passes over one dive. Dense tables are indexed [seabed, rack, other side's rack].

A pass that takes `part` and `parts` does that share of the work. No two shares write to the same
place, so they can run at once.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yomiai.games.bell.solver.host import inner, kernel
from yomiai.games.bell.solver.matrix import Scratch, dive_value
from yomiai.games.bell.solver.racks import Plays
from yomiai.games.bell.solver.simplex import Floats

Points = NDArray[np.int8]
Entries = NDArray[np.int64]
Records = NDArray[np.void]

BITS = 32
"""A set of leads is a word with bit `lead % BITS` set. Leads that share a bit are all solved."""
LAST_BIT = BITS - 1

OPEN = np.dtype(
    [
        ("seabed", np.uint16),
        ("rack", np.uint16),
        ("other", np.uint16),
        ("low", np.int8),
        ("high", np.int8),
        ("leads", np.uint32),
    ],
    align=True,
)
"""A position that is still open at some `leads`, all between `low` and `high`."""

LOSS, DRAW, WIN = range(3)
"""Every dive's values begin with these three."""
OFFSET = 128
"""Keeps a lead above 0, and within a byte."""

FLOOR, CEILING, START = 0, 10, 20
"""A position's *entry* is three numbers in one, which begin at these bits.

The floor and the ceiling are the least and the most that the first side can still gain, if neither
side gambles. An open position's value is `values[(start + lead) >> shift]`.
"""
POINT = 1 << FLOOR | 1 << CEILING | 1 << START
"""Adds a point of lead to all three."""
WON, NOT_LOST = 1 << (CEILING - 1), 1 << (START - 1)
ZERO = WON - 1 + NOT_LOST
"""The entry of three zeros. It has the bit `WON` if floor > 0, and `NOT_LOST` if ceiling ≥ 0."""


class Answers(NamedTuple):
    """What is known of one dive's positions."""

    entries: Entries
    values: Floats


@kernel
def find_ceilings(
    part: int,
    parts: int,
    plays: Plays,
    steps: Records,
    next_ceiling: Points,
    ceiling: Points,
    best: Points,
) -> None:
    """The most that the first side can still gain on the second, if the second never gambles."""
    first, total, _, after = plays
    seabeds, racks, _ = ceiling.shape
    totals, next_racks = best.shape
    for seabed in range(seabeds):
        for rack in range(part, racks, parts):
            # The best answer to each total that the other side drops, for each rack it keeps.
            for against in range(totals):
                answers = best[against]
                for kept in range(next_racks):
                    answers[kept] = -OFFSET
                for play in range(first[rack], first[rack + 1]):
                    step = steps[seabed, total[play], against]
                    gain, later = step["gain"], next_ceiling[step["seabed"], after[play]]
                    for kept in range(next_racks):
                        gained = np.int8(gain + later[kept])
                        answers[kept] = gained if gained > answers[kept] else answers[kept]
            for other in range(racks):
                least = np.int8(OFFSET - 1)
                for reply in range(first[other], first[other + 1]):
                    gained = best[total[reply], after[reply]]
                    least = gained if gained < least else least
                ceiling[seabed, rack, other] = least


@kernel
def list_open(
    mirror: NDArray[np.uint16],
    floor: Points,
    ceiling: Points,
    shift: int,
    reached: Entries,
    positions: Records,
) -> tuple[int, int]:
    """List each reached position that is open, or else its mirror image, and make room for values.

    `reached` holds sets of leads, and is overwritten with the positions' entries.
    Returns how many positions and values there are.
    """
    seabeds, racks, _ = reached.shape
    count = 0
    for seabed in range(seabeds):
        twin = mirror[seabed]
        for rack in range(racks if seabed <= twin else 0):
            for other in range(rack if seabed == twin else 0, racks):
                own, mirrored = reached[seabed, rack, other], reached[twin, other, rack]
                if not own | mirrored:
                    continue
                low, high = -ceiling[seabed, rack, other], -floor[seabed, rack, other]
                # Where the bounds meet, the one lead between them is a draw, with nothing to solve.
                leads, lowest, highest = 0, high, low
                for lead in range(low, high + 1 if low < high else low):
                    wanted = (own >> (lead & LAST_BIT) | mirrored >> (-lead & LAST_BIT)) & 1
                    lowest = lead if wanted and not leads else lowest
                    highest = lead if wanted else highest
                    leads |= wanted << (lead & LAST_BIT)
                length = 0
                if leads:
                    position = positions[count]
                    position["seabed"], position["rack"], position["other"] = seabed, rack, other
                    position["low"], position["high"], position["leads"] = lowest, highest, leads
                    count += 1
                    length = ((highest - lowest) >> shift) + 1
                # For the loop below: how many values, and where lead 0 lies among them.
                reached[twin, other, rack] = length << 8 | (OFFSET + highest)
                reached[seabed, rack, other] = length << 8 | (OFFSET - lowest)
    # Values lie in the table's own order, so that those which one rack can lead to are close.
    size = WIN + 1
    for at in range(reached.size):
        length, offset = int(reached.flat[at]) >> 8, reached.flat[at] & 255
        start = ((size if length else DRAW) << shift) + offset - OFFSET
        bounds = (floor.flat[at] << FLOOR) + (ceiling.flat[at] << CEILING)
        reached.flat[at] = ZERO + bounds + (start << START)
        size += length
    return count, size


@kernel
def spread_leads(
    part: int, parts: int, plays: Plays, steps: Records, positions: Records, reached: Entries
) -> None:
    """Mark the leads that one dive can bring from the open positions."""
    first, total, _, after = plays
    racks, area = reached.shape[1], reached.strides[0] // 8
    begin, end = racks * part // parts, racks * (part + 1) // parts
    for position in positions:
        seabed, rack, other = position["seabed"], position["rack"], position["other"]
        twice = position["leads"] << BITS | position["leads"]  # so that a shift rotates
        for play in range(first[rack], first[rack + 1]):
            kept = after[play]
            if begin <= kept < end:
                against, row = steps[seabed, total[play]], kept * racks
                for reply in range(first[other], first[other + 1]):
                    step = against[total[reply]]
                    at = np.uint32(step["seabed"] * area + row + after[reply])
                    reached.flat[at] |= twice >> (-step["gain"] & LAST_BIT)


@kernel
def find_values(
    plays: Plays,
    steps: Records,
    mirror: NDArray[np.uint16],
    charts: NDArray[np.int8],
    shift: int,
    positions: Records,
    now: Answers,
    later: Answers,
    scratch: Scratch,
) -> None:
    """Solve the given positions at their open leads, and fill in their mirror images too."""
    for position in positions:
        seabed, rack, other = position["seabed"], position["rack"], position["other"]
        shown = plays.shown[plays.first[other] : plays.first[other + 1]]
        height, width = plays.first[rack + 1] - plays.first[rack], len(shown)
        start = now.entries[seabed, rack, other] >> START
        twin_start = now.entries[mirror[seabed], other, rack] >> START
        _gather_outcomes(plays, steps[seabed], rack, other, later.entries, scratch.outcomes)
        for lead in range(position["low"], position["high"] + 1, 1 << shift):
            if position["leads"] >> (lead & LAST_BIT) & 1:
                _fill_payoff(scratch, height, width, lead, shift, later.values)
                value = dive_value(scratch, height, width, charts[seabed], shown)
                now.values[(start + lead) >> shift] = value
                now.values[(twin_start - lead) >> shift] = -value


# These two run for every pair of plays. Numba checks a signed index for being negative, so theirs
# are unsigned.


@inner
def _gather_outcomes(
    plays: Plays, steps: Records, rack: int, other: int, entries: Entries, outcomes: Entries
) -> None:
    """Look up once, for all leads, the entry that each pair of plays brings, with its gain."""
    first, total, _, after = plays
    racks, area = entries.shape[1], entries.strides[0] // 8
    pair = np.uint32(0)
    for play in range(first[rack], first[rack + 1]):
        against, row = steps[total[play]], after[play] * racks
        for reply in range(first[other], first[other + 1]):
            step = against[total[reply]]
            at = np.uint32(step["seabed"] * area + row + after[reply])
            outcomes[pair] = entries.flat[at] + step["gain"] * POINT
            pair = np.uint32(pair + 1)


@inner
def _fill_payoff(
    scratch: Scratch, height: int, width: int, lead: int, shift: int, values: Floats
) -> None:
    for i in range(height):
        for j in range(width):
            entry = scratch.outcomes[np.uint32(i * width + j)] + lead * POINT
            place = WIN if entry & WON else entry >> (START + shift)
            scratch.payoff[i, j] = values[np.uint32(place if entry & NOT_LOST else LOSS)]

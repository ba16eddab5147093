"""The value of one dive, given what each pair of plays is worth.

The side that picks the row wants the payoff high, and is the one that reads if there is a chart.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yomiai.games.bell.deal import CARGOS as WEIGHTS
from yomiai.games.bell.solver.host import inner
from yomiai.games.bell.solver.primitives import (
    LANES,
    bits_less,
    counting,
    first,
    greater,
    least,
    lesser,
    load,
    padded,
    spread,
    store,
    variable,
    where_less,
)
from yomiai.games.bell.solver.simplex import Floats, Labels, empty_tableau, maximise

Bytes = NDArray[np.uint8]

PLAYS = WEIGHTS * (WEIGHTS + 1) // 2
READINGS = WEIGHTS * (WEIGHTS - 1) // 2

SHIFT = 2.0
"""Added to every payoff to make it positive, as the linear programs need."""
PADDING = SHIFT + 1
"""Fills the lanes after a row: plays too bad to make, and a cost of −1 in `_blind_value`."""
SADDLE = 1e-12

HIGHS, COLUMN, TOTAL = range(3)


class Scratch(NamedTuple):
    """One thread's working memory."""

    outcomes: NDArray[np.int64]
    """An entry for each pair of plays, from which `payoff` is filled."""
    payoff: Floats
    lines: Floats
    """Each play's worst case, one column of `kept`, and what the starting replies earn in all."""
    replies: Bytes
    plays: Bytes
    """The rows and the columns of `payoff` that are worth keeping. The safest row is first."""
    kept: Floats
    """`payoff`, with only those."""
    as_good: NDArray[np.int64]
    """[weight, reply]: a bit for each reply that does as well against all plays that show it."""
    odds: Floats
    """[weight, play]: the chance that the play gives a certain reading with this weight in it."""
    choices: Bytes
    """The replies that are worth making to one reading."""
    ends: NDArray[np.int64]
    """For each reading with a choice of replies, where its columns in the tableau end."""
    tableau: Floats
    chart_tableau: Floats
    labels: Labels

    @classmethod
    def new(cls) -> "Scratch":
        width = padded(PLAYS + LANES)
        return cls(
            np.zeros(PLAYS * PLAYS, np.int64),
            np.zeros((PLAYS, width)),
            np.zeros((3, width)),
            np.zeros(PLAYS + 1, np.uint8),
            np.zeros(PLAYS + 1, np.uint8),
            np.zeros((PLAYS, width)),
            np.zeros((WEIGHTS, PLAYS), np.int64),
            np.zeros((WEIGHTS, width)),
            np.zeros(PLAYS + 1, np.uint8),
            np.zeros(READINGS + 1, np.int64),
            empty_tableau(PLAYS, PLAYS)[0],
            *empty_tableau(PLAYS + READINGS + LANES, PLAYS * READINGS),
        )


@inner
def dive_value(scratch: Scratch, height: int, width: int, charts: int, shown: Bytes) -> float:
    """The value of `scratch.payoff[:height, :width]`. A chart shows `shown[j]` of column j."""
    payoff = scratch.payoff
    maximin, minimax, safest = spread(-SHIFT), spread(SHIFT), spread(0)
    for i in range(height):
        store(payoff, i, width, PADDING)
    for i in range(height):
        low = spread(SHIFT)
        for at in range(0, width, LANES):
            low = lesser(low, load(payoff, i, at))
        low = least(low)
        safest, maximin = where_less(maximin, low, i, safest), greater(maximin, low)
    for at in range(0, width, LANES):
        high = spread(-SHIFT)
        for i in range(height):
            high = greater(high, load(payoff, i, at))
        store(scratch.lines, HIGHS, at, high)
        minimax = lesser(minimax, high)
    minimax = least(minimax)
    if first(minimax - maximin) <= SADDLE:
        return first(maximin)

    # A reply that never beats what the safest reply guarantees is not needed.
    scratch.replies[0], replies = int(first(safest)), variable(1)
    for i in range(height):
        beats = 0
        for at in range(0, width, LANES):
            beats |= bits_less(maximin, load(payoff, i, at)) << at
        scratch.replies[replies] = i
        replies += (beats & ((1 << width) - 1) != 0) & (i != scratch.replies[0])
    if charts:
        plays = _keep_plays(scratch, replies, width, first(minimax))
        _compare_replies(scratch, replies, plays, shown)
        return _chart_value(scratch, replies, plays, charts == 1, shown)
    return _blind_value(scratch, replies, width)


@inner
def _blind_value(scratch: Scratch, replies: int, width: int) -> float:
    """Maximise the sum of x where x · (SHIFT − payoff) ≤ 1. That sum is 1 / (SHIFT − value)."""
    cells, index = scratch.tableau.T, counting()
    for at in range(0, width + 1, LANES):
        for r in range(replies):
            store(cells, r, at, SHIFT - load(scratch.payoff, scratch.replies[r], at))
        store(cells, replies, at, where_less(index, width, 1, 0))
        index = index + LANES
    return SHIFT - 1 / maximise(scratch.tableau, scratch.labels, width, replies)


@inner
def _keep_plays(scratch: Scratch, replies: int, width: int, minimax: float) -> int:
    """Fill `scratch.plays` with the safest play and those that ever do better, and count them."""
    beats = risky = 0
    for at in range(0, width, LANES):
        risky |= bits_less(minimax, load(scratch.lines, HIGHS, at)) << at
        for r in range(replies):
            beats |= bits_less(load(scratch.payoff, scratch.replies[r], at), minimax) << at
    safest = ~risky & (risky + 1)  # the lowest bit that is not set
    wanted, plays = beats | safest, variable(0)
    for j in range(width):
        scratch.plays[plays] = j
        plays += wanted >> j & 1
    return plays


@inner
def _compare_replies(scratch: Scratch, replies: int, plays: int, shown: Bytes) -> None:
    """Fill `scratch.kept` and `scratch.as_good`."""
    lines = scratch.lines
    for weight in range(shown[-1] + 1):
        for r in range(replies):
            scratch.as_good[weight, r] = -1
    for p in range(plays):
        play = scratch.plays[p]
        for r in range(replies):
            scratch.kept[r, p] = lines[COLUMN, r] = scratch.payoff[scratch.replies[r], play]
        as_good = scratch.as_good[shown[play]]
        for at in range(0, replies, LANES):
            rivals = load(lines, COLUMN, at)
            for r in range(replies):
                as_good[r] &= ~(bits_less(rivals, lines[COLUMN, r]) << at)


@inner
def _chart_value(scratch: Scratch, replies: int, plays: int, decoy: bool, shown: Bytes) -> float:
    """Maximise t where the reader's table earns t or more against each of the blind side's plays.

    Column 0 is t. Each reading starts on one reply, and has a column for the share that it moves to
    each other reply, unless another is as good against every play that can give the reading.
    """
    tableau, as_good, ends = scratch.chart_tableau, scratch.as_good, scratch.ends
    cells, choices, lines = tableau.T, scratch.choices, scratch.lines
    weights = shown[-1] + 1
    for at in range(0, plays, LANES):
        store(cells, 0, at, 1)
        store(lines, TOTAL, at, SHIFT)
        for weight in range(weights):
            store(scratch.odds, weight, at, 0)
    chance = 1 / (weights - 1) if decoy else 1.0
    for p in range(plays):
        scratch.odds[shown[scratch.plays[p]], p] = chance
    rows, columns = plays, variable(1)
    for light in range(weights):
        for heavy in range(light + decoy, weights if decoy else light + 1):
            count, rivals = variable(0), (1 << replies) - 1
            for r in range(replies):
                needless = rivals & as_good[light, r] & as_good[heavy, r] != 1 << r
                rivals ^= needless << r
                choices[count] = r
                count += 1 - needless
            for at in range(0, plays, LANES):
                odds = greater(load(scratch.odds, light, at), load(scratch.odds, heavy, at))
                start = odds * load(scratch.kept, choices[0], at)
                store(lines, TOTAL, at, load(lines, TOTAL, at) + start)
                for c in range(1, count):
                    moved = start - odds * load(scratch.kept, choices[c], at)
                    store(cells, columns + c - 1, at, moved)
            columns += count - 1
            ends[rows - plays] = columns
            rows += count > 1

    for at in range(0, plays, LANES):
        store(cells, columns, at, load(lines, TOTAL, at))
    for at in range(plays, rows + LANES, LANES):
        for j in range(columns + 1):
            store(cells, j, at, 0)
    begin = 1
    for i in range(plays, rows):  # the shares that a reading moves add up to 1 at most
        for j in range(begin, ends[i - plays]):
            tableau[i, j] = 1
        tableau[i, columns], begin = 1, ends[i - plays]
    tableau[rows, 0] = -1
    return maximise(tableau, scratch.labels, rows, columns) - SHIFT

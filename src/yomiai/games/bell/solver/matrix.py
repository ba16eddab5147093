"""The value of one dive, given what each pair of plays is worth.

The side that picks the row wants the payoff high, and is the one that reads if there is a chart.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yomiai.games.bell.deal import CARGOS as WEIGHTS
from yomiai.games.bell.solver.host import inner
from yomiai.games.bell.solver.primitives import variable
from yomiai.games.bell.solver.simplex import Floats, Labels, empty_tableau, maximise

Bytes = NDArray[np.uint8]

PLAYS = WEIGHTS * (WEIGHTS + 1) // 2
READINGS = WEIGHTS * (WEIGHTS - 1) // 2

SHIFT = 2.0
"""Added to every payoff to make it positive, as the linear programs need."""
SADDLE = 1e-12


class Scratch(NamedTuple):
    """One thread's working memory."""

    outcomes: NDArray[np.int32]
    """Four numbers for each pair of plays, from which `payoff` is filled."""
    payoff: Floats
    lines: Floats
    """Three spare rows."""
    replies: Bytes
    plays: Bytes
    """The rows and the columns of `payoff` that are worth keeping, the safest first."""
    as_good: NDArray[np.int64]
    """[weight, reply]: a bit for each reply that does as well against all plays that show it."""
    ends: NDArray[np.int64]
    """For each reading with a choice of replies, where its columns in the tableau end."""
    tableau: Floats
    chart_tableau: Floats
    labels: Labels

    @classmethod
    def new(cls) -> "Scratch":
        return cls(
            np.empty((4, PLAYS * PLAYS), np.int32),
            np.empty((PLAYS, PLAYS)),
            np.empty((3, PLAYS)),
            np.empty(PLAYS + 1, np.uint8),
            np.empty(PLAYS + 1, np.uint8),
            np.empty((WEIGHTS, PLAYS), np.int64),
            np.empty(READINGS + 1, np.int64),
            empty_tableau(PLAYS, PLAYS)[0],
            *empty_tableau(PLAYS + READINGS, PLAYS * READINGS),
        )


@inner
def dive_value(scratch: Scratch, height: int, width: int, charts: int, shown: Bytes) -> float:
    """The value of `scratch.payoff[:height, :width]`. A chart shows `shown[j]` of column j."""
    row_high, column_high, column_low = scratch.lines[0], scratch.lines[1], scratch.lines[2]
    for j in range(width):
        column_high[j], column_low[j] = -SHIFT, SHIFT
    maximin, minimax, safest_reply, safest_play = -SHIFT, SHIFT, 0, 0
    for i in range(height):
        low, high = SHIFT, -SHIFT
        for j in range(width):
            # Spelt out because `min` and `max` are slower: they look for NaN.
            entry = scratch.payoff[i, j]
            low = entry if entry < low else low
            high = entry if entry > high else high
            column_low[j] = entry if entry < column_low[j] else column_low[j]
            column_high[j] = entry if entry > column_high[j] else column_high[j]
        row_high[i] = high
        if low > maximin:
            maximin, safest_reply = low, i
    for j in range(width):
        if column_high[j] < minimax:
            minimax, safest_play = column_high[j], j
    if minimax - maximin <= SADDLE:
        return maximin

    # A play that never beats what the safest play guarantees is not needed.
    scratch.replies[0], scratch.plays[0] = safest_reply, safest_play
    replies = plays = variable(1)
    for i in range(height):
        scratch.replies[replies] = i
        replies += (row_high[i] > maximin) & (i != safest_reply)
    for j in range(width):
        scratch.plays[plays] = j
        plays += (column_low[j] < minimax) & (j != safest_play)
    if charts:
        _compare_replies(scratch, replies, plays, shown)
        return _chart_value(scratch, replies, plays, charts == 1, shown)
    return _blind_value(scratch, replies, plays)


@inner
def _blind_value(scratch: Scratch, replies: int, plays: int) -> float:
    """Maximise the sum of y where payoff · y ≤ 1. That sum is 1 / value."""
    tableau = scratch.tableau
    for r in range(replies):
        for p in range(plays):
            tableau[r, p] = scratch.payoff[scratch.replies[r], scratch.plays[p]] + SHIFT
        tableau[r, plays] = 1
    for p in range(plays):
        tableau[replies, p] = -1
    tableau[replies, plays] = 0
    return 1 / maximise(tableau, scratch.labels, replies, plays) - SHIFT


@inner
def _compare_replies(scratch: Scratch, replies: int, plays: int, shown: Bytes) -> None:
    """Fill `scratch.as_good`."""
    column = scratch.lines[0]
    for weight in range(shown[-1] + 1):
        for r in range(replies):
            scratch.as_good[weight, r] = -1
    for play in scratch.plays[:plays]:
        for r in range(replies):
            column[r] = scratch.payoff[scratch.replies[r], play]
        for r in range(replies):
            rivals = 0
            for rival in range(replies):
                rivals |= (column[rival] >= column[r]) << rival
            scratch.as_good[shown[play], r] &= rivals


@inner
def _chart_value(scratch: Scratch, replies: int, plays: int, decoy: bool, shown: Bytes) -> float:
    """Maximise t where the reader's table earns t or more against each of the blind side's plays.

    Column 0 is t. Each reading starts on one reply, and has a column for the share that it moves to
    each other reply, unless another is as good against every play that can give the reading.
    """
    tableau, as_good, ends = scratch.chart_tableau, scratch.as_good, scratch.ends
    odds, start, total = scratch.lines[0], scratch.lines[1], scratch.lines[2]
    for p in range(plays):
        tableau[p, 0], total[p] = 1, SHIFT
    weights = shown[-1] + 1
    chance = 1 / (weights - 1) if decoy else 1.0
    rows, columns = plays, variable(1)
    for light in range(weights):
        for heavy in range(light + decoy, weights if decoy else light + 1):
            for p in range(plays):
                weight = shown[scratch.plays[p]]
                odds[p] = chance * ((weight == light) | (weight == heavy))
            first, started, rivals = columns, False, (1 << replies) - 1
            for r in range(replies):
                earns = scratch.payoff[scratch.replies[r]]
                if rivals & as_good[light, r] & as_good[heavy, r] != 1 << r:
                    rivals ^= 1 << r
                elif started:
                    for p in range(plays):
                        tableau[p, columns] = start[p] - odds[p] * earns[scratch.plays[p]]
                    columns += 1
                else:
                    started = True
                    for p in range(plays):
                        start[p] = odds[p] * earns[scratch.plays[p]]
                        total[p] += start[p]
            ends[rows - plays] = columns
            rows += columns > first

    for p in range(plays):
        tableau[p, columns] = total[p]
    for i in range(plays, rows + 1):
        for j in range(columns + 1):
            tableau[i, j] = 0
    first = 1
    for i in range(plays, rows):  # the shares that a reading moves add up to 1 at most
        for j in range(first, ends[i - plays]):
            tableau[i, j] = 1
        tableau[i, columns], first = 1, ends[i - plays]
    tableau[rows, 0] = -1
    return maximise(tableau, scratch.labels, rows, columns) - SHIFT

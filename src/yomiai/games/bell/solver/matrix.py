"""The value of one dive, given what each pair of plays is worth.

The side that picks the row wants the payoff high, and is the one that reads if there is a chart.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yomiai.games.bell.solver.compiler import inner
from yomiai.games.bell.solver.simplex import Floats, Labels, empty_tableau, maximise

WEIGHTS = 9
PLAYS = WEIGHTS * (WEIGHTS + 1) // 2
READINGS = WEIGHTS * (WEIGHTS - 1) // 2

SHIFT = 2.0
"""Added to every payoff to make it positive, as the linear programs need."""
TIE = 1e-12


class Scratch(NamedTuple):
    """One thread's working memory."""

    payoff: Floats
    worst: Floats
    """For each row, its lowest payoff."""
    best: Floats
    """For each column, its highest payoff."""
    rows: NDArray[np.uint8]
    columns: NDArray[np.uint8]
    """The plays that are left once the hopeless ones are struck out."""
    matched: NDArray[np.int64]
    """[weight, row]: a bit for each row that does as well against the plays that show it."""
    tableau: Floats
    chart_tableau: Floats
    labels: Labels

    @classmethod
    def new(cls) -> "Scratch":
        chart_tableau, labels = empty_tableau(PLAYS + READINGS, PLAYS * READINGS)
        return cls(
            np.zeros((PLAYS, PLAYS)),
            np.zeros(PLAYS),
            np.zeros(PLAYS),
            np.zeros(PLAYS, np.uint8),
            np.zeros(PLAYS, np.uint8),
            np.zeros((WEIGHTS, PLAYS), np.int64),
            empty_tableau(PLAYS, PLAYS)[0],
            chart_tableau,
            labels,
        )


@inner
def dive_value(
    scratch: Scratch, height: int, width: int, charts: int, shown: NDArray[np.uint8]
) -> float:
    """The value of `scratch.payoff[:height, :width]`. A chart shows `shown[j]` of column j."""
    payoff, best = scratch.payoff, scratch.best
    maximin, minimax, safest = -SHIFT, SHIFT, 0
    for j in range(width):
        best[j] = -SHIFT
    for i in range(height):
        worst = SHIFT
        for j in range(width):
            entry = payoff[i, j]
            worst = entry if entry < worst else worst
            best[j] = entry if entry > best[j] else best[j]
        if worst > maximin:
            maximin, safest = worst, i
    tightest = 0
    for j in range(width):
        if best[j] < minimax:
            minimax, tightest = best[j], j
    if minimax - maximin <= TIE:
        return maximin

    # A play that never beats what the safest play guarantees is not needed.
    rows = columns = 0
    for j in range(width):
        scratch.worst[j] = SHIFT
    for i in range(height):
        highest = -SHIFT
        for j in range(width):
            entry = payoff[i, j]
            highest = entry if entry > highest else highest
            scratch.worst[j] = entry if entry < scratch.worst[j] else scratch.worst[j]
        scratch.rows[rows] = i
        rows += (highest > maximin) | (i == safest)
    for j in range(width):
        scratch.columns[columns] = j
        columns += (scratch.worst[j] < minimax) | (j == tightest)
    if charts:
        return _chart_value(scratch, rows, columns, charts, shown, width)
    return _blind_value(scratch, rows, columns)


@inner
def _blind_value(scratch: Scratch, rows: int, columns: int) -> float:
    """Maximise the sum of y where payoff · y ≤ 1: the sum is then 1 / value."""
    tableau = scratch.tableau
    for i in range(rows):
        for j in range(columns):
            tableau[i, j] = scratch.payoff[scratch.rows[i], scratch.columns[j]] + SHIFT
        tableau[i, columns] = 1
    for j in range(columns):
        tableau[rows, j] = -1
    tableau[rows, columns] = 0
    for label in range(rows + columns):
        scratch.labels[label] = label
    return 1 / maximise(tableau, scratch.labels, rows, columns) - SHIFT


@inner
def _chart_value(
    scratch: Scratch, replies: int, plays: int, charts: int, shown: NDArray[np.uint8], width: int
) -> float:
    """Maximise t where, against each of the blind side's plays, the reader's table earns t or more.

    Each reading starts on one reply, and a variable is the share that it moves to another.
    """
    payoff, tableau, matched = scratch.payoff, scratch.chart_tableau, scratch.matched
    weights = shown[width - 1] + 1
    for weight in range(weights):
        for r in range(replies):
            matched[weight, r] = (1 << replies) - 1
    for p in range(plays):
        play = scratch.columns[p]
        for r in range(replies):
            scratch.best[r] = payoff[scratch.rows[r], play]
        for r in range(replies):
            as_good = 0
            for rival in range(replies):
                as_good |= (scratch.best[rival] >= scratch.best[r]) << rival
            matched[shown[play], r] &= as_good
        scratch.worst[p] = SHIFT
        tableau[p, 0] = 1

    decoy = charts == 1
    chance = 1 / (weights - 1) if decoy else 1.0
    rows, columns = plays, 1
    ends = scratch.labels
    for low in range(weights):
        for high in range(low + decoy, weights if decoy else low + 1):
            start, first = -1, columns
            for r in range(replies):
                beaten = False
                rivals = matched[low, r] & matched[high, r] & ~(1 << r)
                if rivals >> r:
                    continue
                for rival in range(r):
                    beaten |= bool(
                        rivals >> rival & ~(matched[low, rival] & matched[high, rival]) >> r & 1
                    )
                if beaten:
                    continue
                for p in range(plays):
                    play = scratch.columns[p]
                    odds = chance * ((shown[play] == low) | (shown[play] == high))
                    earned = odds * payoff[scratch.rows[r], play]
                    if start < 0:
                        scratch.best[p] = earned
                        scratch.worst[p] += earned
                    else:
                        tableau[p, columns] = scratch.best[p] - earned
                columns += start >= 0
                start = r
            if columns > first:
                ends[rows - plays] = columns
                rows += 1

    first = 1
    for i in range(plays, rows):
        for j in range(columns):
            tableau[i, j] = first <= j < ends[i - plays]
        tableau[i, columns] = 1
        first = ends[i - plays]
    for p in range(plays):
        tableau[p, columns] = scratch.worst[p]
    for j in range(columns + 1):
        tableau[rows, j] = -1 if j == 0 else 0
    for label in range(rows + columns):
        scratch.labels[label] = label
    return maximise(tableau, scratch.labels, rows, columns) - SHIFT

"""A small dense simplex method: maximise c·x where A x ≤ b and x ≥ 0, given b ≥ 0.

A tableau with m rows and n columns holds A in [:m, :n], b in column n and −c in row m. Variables
0 to n − 1 are x, and n + i is the slack of row i. Afterwards, `labels[:n]` names the variable in
each column, and `labels[n:]` the one in each row. The rows that fill up the last lanes must be
zero, or copies of row m.
"""

import numpy as np
from numpy.typing import NDArray

from yomiai.games.bell.solver.host import inner, kernel
from yomiai.games.bell.solver.primitives import (
    LANES,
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

Floats = NDArray[np.float64]
Labels = NDArray[np.int64]

OPTIMAL = 1e-11
"""A column that promises less than this is not worth a pivot."""
SMALLEST_PIVOT = 1e-9
NUDGE = 1e-12
"""Added to b in the ratio test, so that the largest, and so safest, pivot wins a tie."""


def empty_tableau(rows: int, columns: int) -> tuple[Floats, Labels]:
    """Room for a problem of up to this size, and for its labels. Each column is contiguous."""
    # Numba would take a lone column for an array in the other order.
    return np.zeros((max(columns + 1, 2), padded(rows + 1))).T, np.empty(rows + columns, np.int64)


@kernel
def maximise(tableau: Floats, labels: Labels, rows: int, columns: int) -> float:
    """Pivot to the optimum, and return it."""
    for label in range(rows + columns):
        labels[label] = label
    patience = 4 * (rows + columns)
    for pivots in range(100 * patience):
        # The steepest column is quick but can cycle on a degenerate game. Bland's rule cannot.
        if pivots < patience:
            row, column = _steepest(tableau, rows, columns)
        else:
            row, column = _blands(tableau, labels, rows, columns)
        if column < 0:
            return float(tableau[rows, columns])
        if row < 0:
            break
        _pivot(tableau, rows, columns, row, column)
        labels[column], labels[columns + row] = labels[columns + row], labels[column]
    raise ArithmeticError("the simplex method found no optimum")


@inner
def _steepest(tableau: Floats, rows: int, columns: int) -> tuple[int, int]:
    """The column that promises most, and the row that limits it first. −1 stands for none."""
    # The lower a negative number, the higher its bits, and integers compare without a branch.
    column, best_bits = variable(-1), np.float64(-OPTIMAL).view(np.uint64)
    for j in range(columns):
        bits = np.float64(tableau[rows, j]).view(np.uint64)
        column, best_bits = j if bits > best_bits else column, max(bits, best_bits)
    if column < 0:
        return column, column
    index, row, best = counting(), spread(-1), spread(np.inf)
    for at in range(0, rows, LANES):
        entry = load(tableau.T, column, at)
        room = greater(load(tableau.T, columns, at), 0) + NUDGE
        ratio = where_less(SMALLEST_PIVOT, entry, room / entry, np.inf)
        row, best = where_less(ratio, best, index, row), lesser(best, ratio)
        index = index + LANES
    return int(first(least(where_less(least(best), best, np.inf, row)))), column


@inner
def _blands(tableau: Floats, labels: Labels, rows: int, columns: int) -> tuple[int, int]:
    """As `_steepest`, but of the columns that gain and the rows that tie, the lowest label wins."""
    row = column = variable(-1)
    for j in range(columns):
        if tableau[rows, j] < -OPTIMAL and (column < 0 or labels[j] < labels[column]):
            column = j
    best = np.inf
    for i in range(rows):
        entry, room = tableau[i, column], tableau[i, columns]
        ratio = room / entry if room > NUDGE else -1 / (1 + labels[columns + i])
        if entry > SMALLEST_PIVOT and ratio < best:
            row, best = i, ratio
    return row, column


@inner
def _pivot(tableau: Floats, rows: int, columns: int, row: int, column: int) -> None:
    cells, inverse = tableau.T, 1 / tableau[row, column]
    at = home = row - row % LANES
    lane = counting() - row % LANES
    one = where_less(lane * lane, 1, 1, 0)
    for _ in range(0, rows + 1, LANES):
        # Going round, the pivot's row comes last: the others need it as it was.
        at = at + LANES if at + LANES <= rows else 0
        unit = one if at == home else spread(0)
        # With 1 taken from the pivot, the same subtraction also divides the pivot's own row.
        change = (load(cells, column, at) - unit) * inverse
        for j in range(columns + 1):
            store(cells, j, at, load(cells, j, at) - change * tableau[row, j])
        store(cells, column, at, unit - change)

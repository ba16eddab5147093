"""A small dense simplex method: maximise c·x where A x ≤ b and x ≥ 0, given b ≥ 0.

A tableau with m rows and n columns holds A in [:m, :n], b in column n and −c in row m. Variables
0 to n − 1 are x, and n + i is the slack of row i. Afterwards, `labels[:n]` names the variable in
each column, and `labels[n:]` the one in each row.
"""

import numpy as np
from numpy.typing import NDArray

from yomiai.games.bell.solver.host import inner, kernel
from yomiai.games.bell.solver.primitives import LANES, subtract_lanes, variable

Floats = NDArray[np.float64]
Labels = NDArray[np.int64]

OPTIMAL = 1e-11
"""A column that promises less than this is not worth a pivot."""
SMALLEST_PIVOT = 1e-9
NUDGE = 1e-12
"""Added to b in the ratio test, so that the largest, and so safest, pivot wins a tie."""


def empty_tableau(rows: int, columns: int) -> tuple[Floats, Labels]:
    """Room for a problem of up to this size, and for its labels."""
    width = (columns // LANES + 1) * LANES
    return np.zeros((rows + 1, width)), np.empty(rows + columns, np.int64)


@kernel
def maximise(tableau: Floats, labels: Labels, rows: int, columns: int) -> float:
    """Pivot to the optimum, and return it."""
    for label in range(rows + columns):
        labels[label] = label
    patience = 4 * (rows + columns)
    for pivots in range(100 * patience):
        # The steepest column is quick but can cycle on a degenerate game. Bland's rule cannot.
        bland = pivots >= patience
        column, best = variable(-1), -OPTIMAL
        for j in range(columns):
            rank = tableau[rows, j]
            if bland and rank < -OPTIMAL:
                rank = -1 / (1 + labels[j])
            if rank < best:
                column, best = j, rank
        if column < 0:
            return float(tableau[rows, columns])

        row, best = variable(-1), np.inf
        for i in range(rows):
            entry, room = tableau[i, column], tableau[i, columns]
            ratio = ((room if room > 0 else 0.0) + NUDGE) / entry
            if bland:
                ratio = room / entry if room > NUDGE else -1 / (1 + labels[columns + i])
            ratio = ratio if entry > SMALLEST_PIVOT else np.inf
            if ratio < best:
                row, best = i, ratio
        if row < 0:
            break
        _pivot(tableau, rows, columns, row, column)
        labels[column], labels[columns + row] = labels[columns + row], labels[column]
    raise ArithmeticError("the simplex method found no optimum")


@inner
def _pivot(tableau: Floats, rows: int, columns: int, row: int, column: int) -> None:
    width = tableau.shape[1]
    inverse = 1 / tableau[row, column]
    # With 1 added to the pivot, the same subtraction also gives the leaving variable's column.
    tableau[row, column] += 1
    for i in range(rows + 1):
        if i != row:
            factor = tableau[i, column] * inverse
            for j in range(0, columns + 1, LANES):
                subtract_lanes(tableau, i * width + j, row * width + j, factor)
    for j in range(0, columns + 1, LANES):
        subtract_lanes(tableau, row * width + j, row * width + j, 1 - inverse)
    tableau[row, column] = inverse

"""The equilibrium mixes of one dive, and the choice among them where there are several."""

import numpy as np

from yomiai.games.bell.solver.matrix import SHIFT
from yomiai.games.bell.solver.simplex import Floats, empty_tableau, maximise

TIE = 1e-9
"""Plays whose worth differs by less than this are equally good."""


class Optimum:
    """All the equilibria of a dive: the optimal solutions of one linear program and of its dual.

    The reader, who wants `payoff[reply, play]` high, sees reading s with chance `odds[s, play]`.
    Its share x[s, reply] of each reply must earn t or more against every play, and it maximises t.
    The dual variables are the blind side's mix. With no chart there is one reading, always seen.
    """

    def __init__(self, payoff: Floats, odds: Floats) -> None:
        self._shape = readings, replies = len(odds), len(payoff)
        self._plays = plays = payoff.shape[1]
        self._columns = columns = 1 + readings * replies
        rows = plays + readings
        tableau, self._labels = empty_tableau(rows, columns)
        tableau[:plays, 0] = 1
        tableau[:plays, 1:columns] = -(odds[:, None] * (payoff + SHIFT)).reshape(-1, plays).T
        tableau[plays:rows, 1:columns] = np.eye(readings).repeat(replies, axis=1)
        tableau[plays:rows, columns] = 1
        tableau[rows, 0] = -1
        self.value = maximise(tableau, self._labels, rows, columns) - SHIFT
        self._tableau = tableau[: rows + 1, : columns + 1]

    def table(self, liking: Floats) -> Floats:
        """The reader's equilibrium [reading, reply] that is best by a positive `liking`."""
        return _normalised(self._best(liking, dual=False).reshape(self._shape))

    def mix(self, liking: Floats) -> Floats:
        """The blind side's equilibrium that is best by `liking`."""
        return _normalised(self._best(liking, dual=True))

    def _best(self, liking: Floats, *, dual: bool) -> Floats:
        """Go on pivoting for a second aim, but only in columns that cost the first one nothing."""
        body, bounds, costs = (
            self._tableau[:-1, :-1],
            self._tableau[:-1, -1],
            self._tableau[-1, :-1],
        )
        free, basic = self._labels[: self._columns], self._labels[self._columns :]
        variables = slice(1, self._columns)
        if dual:  # the dual's tableau is the negative transpose
            body, bounds, costs, free, basic = -body.T, costs, bounds, basic, free
            variables = slice(self._columns, self._columns + self._plays)
        aim = np.zeros(len(self._labels))
        aim[variables] = liking.ravel()

        tied = costs <= TIE
        rows, columns = len(basic), int(tied.sum())
        tableau, labels = empty_tableau(rows, columns)
        tableau[:rows, :columns] = body[:, tied]
        tableau[:rows, columns] = bounds
        tableau[rows, :columns] = (aim[basic, None] * body[:, tied]).sum(axis=0) - aim[free[tied]]
        maximise(tableau, labels, rows, columns)
        solution = np.zeros(len(self._labels))
        solution[np.concatenate([free[tied], basic])[labels[columns:]]] = tableau[:rows, columns]
        return solution[variables]


def _normalised(shares: Floats) -> Floats:
    shares = np.where(shares > TIE, shares, 0)
    shares /= shares.sum(axis=-1, keepdims=True)
    return shares

"""The best reply to a forecast, among the mixes whose worst case stays within a budget.

Values are P(win) − P(loss). If a dive is worth v and the budget is k, the mix must earn v − k
against every play. The next budget is k plus what the mix earned against the play that was made,
minus v. So value minus budget never falls in expectation, no budget is negative, and a whole game
is worth at least its first value less the first budget. This is "risk what you've won in
expectation" from Ganzfried and Sandholm, "Safe Opponent Exploitation".
"""

import numpy as np

from yomiai.games.bell.chart import all_readings, reader, readings_of
from yomiai.games.bell.rival.forecast import Forecast
from yomiai.games.bell.rules import Position
from yomiai.games.bell.solver import Equilibrium
from yomiai.games.bell.solver.matrix import SHIFT
from yomiai.games.bell.solver.mixes import TIE
from yomiai.games.bell.solver.simplex import Floats, empty_tableau, maximise

CAUTION = 0.05
"""What the worst case counts beside the forecast, so that no risk is taken for next to nothing."""
POINT = 0.01
"""What a point of final lead counts beside the value."""
SECOND_AIM = 1e-3
"""The forecast's weight in the linear program, where keeping within the budget has 1."""


class Replies:
    """One dive as the rival sees it. A mix is [own reading, own play]; with no chart, one row."""

    def __init__(self, solved: Equilibrium, side: int) -> None:
        position = solved.position
        payoff, leads = solved.payoff, solved.leads
        self.value = -solved.value if side else solved.value
        self._payoff = -payoff.T if side else payoff
        self._liking = self._payoff + POINT * (-leads.T if side else leads)
        self._i_see = _reading_odds(position, side)
        self._they_see = _reading_odds(position, 1 - side)
        self._they_read = reader(position) == 1 - side
        # Where some play wins whatever the other side does, no other play is considered.
        unsure = self._payoff < 1 - TIE
        wins = (self._i_see > 0) @ unsure.T == 0
        self._allowed = wins | ~wins.any(axis=1, keepdims=True)

    def best(self, forecast: Forecast, budget: float) -> Floats:
        floor = self.value - budget
        wary = max(CAUTION, forecast.heeds_chart * self._they_read)
        liking = (self._i_see * forecast.odds) @ (self._liking - self._liking.min() + 1).T
        mix = self._solve(floor, SECOND_AIM * (1 - wary) * liking, SECOND_AIM * wary)
        # The guarantee rests on this check, and not on the weights in the linear program.
        return mix if self.worst(mix) >= floor - TIE else self._solve(floor, 0 * liking, 1)

    def earnings(self, mix: Floats) -> Floats:
        """[their reading, their play]: what the mix earns, times the chance of that reading."""
        earnings: Floats = self._they_see @ (mix.T @ self._i_see * self._payoff)
        return earnings

    def worst(self, mix: Floats) -> float:
        return float(self.earnings(mix).min(axis=1).sum())

    def budgets(self, mix: Floats, budget: float) -> Floats:
        """[own play, their play]: the budget for the next dive."""
        earnings = self.earnings(mix)
        gifts = earnings - earnings.min(axis=1, keepdims=True)
        if self._they_read:
            # A record holds no readings, so count the least that a possible one would have given.
            gifts /= np.maximum(self._they_see @ mix[0], TIE)[:, None]
            gifts = np.where(self._they_see.T[:, :, None] > 0, gifts, np.inf).min(axis=1)
        left = max(0.0, budget + self.worst(mix) - self.value)
        return np.broadcast_to(left + gifts, self._payoff.shape)

    def _solve(self, floor: float, liking: Floats, wariness: float) -> Floats:
        """Columns: the mix; what it is sure of under each of their readings; that sum, capped."""
        mine, plays = np.nonzero(self._allowed)
        shares, theirs, answers = len(plays), len(self._they_see), self._payoff.shape[1]
        earns = self._i_see[mine] * (self._payoff[plays] + SHIFT)
        cases, columns = theirs * answers, shares + theirs + 1
        rows = cases + len(self._i_see) + 2
        tableau, labels = empty_tableau(rows, columns)
        tableau[:cases, :shares] = -(self._they_see[:, None, plays] * earns.T).reshape(cases, -1)
        tableau[:cases, shares : columns - 1] = np.eye(theirs).repeat(answers, axis=0)
        tableau[cases + mine, np.arange(shares)] = 1
        tableau[cases : rows - 2, columns] = 1
        tableau[rows - 2, shares:columns] = [-1] * theirs + [1]
        tableau[rows - 1, columns - 1 : columns + 1] = 1, max(floor, -1) + SHIFT
        tableau[rows, :columns] = [*-liking[mine, plays], *[-wariness] * theirs, -1]
        maximise(tableau, labels, rows, columns)

        solution = np.zeros(rows + columns)
        solution[labels[columns:]] = tableau[:rows, columns]
        mix = np.zeros(self._allowed.shape)
        mix[mine, plays] = np.where(solution[:shares] > TIE / 100, solution[:shares], 0)
        # A reading that matters to nothing may be left without a play.
        mix[np.arange(len(mix)), self._allowed.argmax(axis=1)] += mix.sum(axis=1) == 0
        shared: Floats = mix / mix.sum(axis=1, keepdims=True)
        return shared


def _reading_odds(position: Position, side: int) -> Floats:
    """[reading, the other side's play]. A side with no chart has one reading, always seen."""
    plays = position.legal(1 - side)
    if reader(position) != side:
        return np.ones((1, len(plays)))
    shown = [readings_of(position, 1 - side, play) for play in plays]
    readings = all_readings(position, 1 - side)
    return np.array([[(seen in each) / len(each) for each in shown] for seen in readings])

"""The exact solver of Salvage Bell. It maximises P(win) − P(loss), not points.

>>> solved = solve("3 1 2 | 3:1")
>>> solved.value
0.0

Importing it imports Numba, so the server never does.
"""

from yomiai.games.bell.solver.analysis import analyse
from yomiai.games.bell.solver.equilibrium import Equilibrium
from yomiai.games.bell.solver.player import HardPlayer
from yomiai.games.bell.solver.solution import Solution, solve

__all__ = ["Equilibrium", "HardPlayer", "Solution", "analyse", "solve"]

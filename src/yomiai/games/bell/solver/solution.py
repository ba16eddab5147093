"""Solving a position, and looking up those that follow it."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from yomiai.games.bell.notation import replay
from yomiai.games.bell.rules import Position
from yomiai.games.bell.solver.equilibrium import Equilibrium
from yomiai.games.bell.solver.host import reporting_compiles
from yomiai.games.bell.solver.sweeps import fill_tables
from yomiai.games.contract import Progress


def quietly(stage: str, done: float) -> None:
    """A `Progress` that nobody watches."""


def solve(position: Position | str, progress: Progress = quietly) -> Equilibrium:
    """Solve a position, or the one that a record reaches. The tables are freed on return."""
    if isinstance(position, str):
        position = replay(position)
    return Solution(position, progress=progress).at(position)


def load(progress: Progress = quietly) -> None:
    """Load the compiled code, compiling it on the first run. Solving does this when it must."""
    with reporting_compiles(progress):
        _run_every_kernel()


@cache
def _run_every_kernel() -> None:
    position = replay("1 2 3")
    tables = fill_tables(position, [position], lambda _: None)
    Equilibrium(position, *tables[0].outcomes(position, tables[1])).mix(0)


class Solution:
    """A position and what can follow it, solved once and kept: about 100 MB for a whole deal.

    Play is followed only while the game is open, and from the positions in `through`.
    """

    def __init__(
        self, root: Position, through: Iterable[Position] = (), progress: Progress = quietly
    ) -> None:
        load(progress)
        share = 0.0

        def done(more: float) -> None:
            nonlocal share
            share += more
            progress("solve", min(share, 1.0))

        done(0)
        wanted = [root, *through]
        self._root = root
        self._wanted = {_key(position) for position in wanted}
        self._tables = [] if root.over else fill_tables(root, wanted, done)
        done(1)

    @property
    def nbytes(self) -> int:
        """The memory that its tables take."""
        return sum(table.nbytes for table in self._tables)

    def covers(self, position: Position) -> bool:
        """Whether `at` finds this position in the tables."""
        root = self._root
        dive = len(position.dives) - len(root.dives)
        if position.over or dive < 0:
            return False
        same_game = (position.manifest, position.plain) == (root.manifest, root.plain)
        return same_game and (
            _key(position) in self._wanted or self._tables[dive].is_open(position)
        )

    def at(self, position: Position) -> Equilibrium:
        """Perfect play in a position. One that the tables do not cover is solved afresh."""
        if position.over:
            return Equilibrium(position, np.empty((0, 0)), np.empty((0, 0)))
        if not self.covers(position):
            return solve(position)
        dive = len(position.dives) - len(self._root.dives)
        table, following = self._tables[dive : dive + 2]
        return Equilibrium(position, *table.outcomes(position, following))


def _key(position: Position) -> object:
    return position.sides, len(position.dives), position.pile_from

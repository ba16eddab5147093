"""The rival for programs: a player for the arena that remembers the games it has played."""

from collections import deque
from random import Random

from yomiai.games.bell.chart import Choice
from yomiai.games.bell.cpu import hard
from yomiai.games.bell.deal import Manifest
from yomiai.games.bell.notation import Action
from yomiai.games.bell.rival.history import RECENT_GAMES, Played
from yomiai.games.bell.rival.learning import remembered
from yomiai.games.bell.rival.plan import FIRST_BUDGET, draw, opening_plan
from yomiai.games.bell.rival.solving import first_mixes, plan_for
from yomiai.games.bell.rules import EMPTY_HAND, Position, start
from yomiai.games.bell.solver import Equilibrium, Solution
from yomiai.games.bell.solver.player import odds
from yomiai.games.contract import Json


class Deals:
    """Solves positions for any number of players, holding one whole deal at a time."""

    def __init__(self) -> None:
        self._solutions: dict[Manifest, Solution] = {}
        self._first_mixes: dict[Manifest, Json] = {}

    def solve(self, position: Position) -> Equilibrium:
        if position.manifest not in self._solutions:
            self._solutions.clear()
            self._first_mixes.clear()
            first = start(position.manifest)
            seconds = [first.dive(one, other) for one in first.legal(0) for other in first.legal(1)]
            self._solutions[position.manifest] = Solution(first, seconds)
        return self._solutions[position.manifest].at(position)

    def first_mixes(self, manifest: Manifest) -> Json:
        if manifest not in self._first_mixes:
            mixes = first_mixes(self.solve(start(manifest)))
            self._first_mixes[manifest] = mixes
        return self._first_mixes[manifest]

    def hard(self, position: Position, side: int, rng: Random) -> Choice:
        """The hard CPU, as a player for the arena."""
        if position.sides[side].empty_handed:
            return EMPTY_HAND
        return hard.draw(odds(self.solve(position), side), position, side, rng)


class RivalPlayer:
    """Plays one opponent, game after game, as the rival at a table would with that history.

    It must be asked in every dive, the last too, since that is when it takes in the game.
    """

    def __init__(self, deals: Deals | None = None) -> None:
        self._deals = deals or Deals()
        self.history: deque[Played] = deque(maxlen=RECENT_GAMES)
        self._memory: Json | None = None
        self.action: Action | None = None
        """Its latest, with the forecast."""

    def choose(self, position: Position, side: int, rng: Random) -> Choice:
        if position.dives:
            solved = self._deals.solve(position)
            plan = plan_for(solved, side, self._memory, self._budget(position, side))
        else:
            self._memory = remembered(self.history, position, 1 - side)
            mixes = self._deals.first_mixes(position.manifest)
            plan = opening_plan(mixes, self._memory["first_forecast"])
        self.action = draw(plan, position, side, rng)
        if len(position.dives) == len(position.manifest) - 1:
            ended = position.dive(position.legal(0)[0], position.legal(1)[0])
            self.history.append(Played(ended, 1 - side))
        return self.action.choice

    def _budget(self, position: Position, side: int) -> int:
        if self.action is None:
            return FIRST_BUDGET
        theirs = position.before(len(position.dives) - 1).legal(1 - side)
        return self.action.budgets[theirs.index(position.dives[-1].plays[1 - side])]

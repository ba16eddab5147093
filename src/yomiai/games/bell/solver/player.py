"""The hard CPU: the odds that it draws from, and a player for programs."""

from random import Random

from yomiai.games.bell.chart import Choice, all_readings, reader
from yomiai.games.bell.cpu import hard
from yomiai.games.bell.deal import Manifest
from yomiai.games.bell.notation import format_play, format_reading
from yomiai.games.bell.rules import EMPTY_HAND, Position, start
from yomiai.games.bell.solver.equilibrium import Equilibrium, Mix
from yomiai.games.bell.solver.solution import Solution
from yomiai.games.contract import Json, Progress


def odds(equilibrium: Equilibrium, side: int) -> Json:
    """A side's strategy in the notation: `{play: probability}`, or that for each reading."""
    position = equilibrium.position
    if reader(position) != side:
        return _spelt(equilibrium.mix(side))
    readings = all_readings(position, 1 - side)
    return {format_reading(seen): _spelt(equilibrium.mix(side, seen)) for seen in readings}


def _spelt(mix: Mix) -> dict[str, float]:
    return {format_play(play): round(share, 9) for play, share in mix.items()}


def second_dives(first: Position, side: int) -> list[Position]:
    """Every position after the first dive in which the side has a choice to make."""
    pairs = [(own, other) for own in first.legal(0) if len(own) == 1 for other in first.legal(1)]
    return [first.dive(pair[side], pair[1 - side]) for pair in pairs]


def solve_opening(first: Position, progress: Progress) -> tuple[Solution, Json]:
    """A whole deal, and hard's odds in its first two dives."""
    positions = [first, *second_dives(first, 0)]
    solution = Solution(first, positions, progress)
    return solution, {hard.line(each, 0): odds(solution.at(each), 0) for each in positions}


class HardPlayer:
    """The hard CPU for many games of one deal, which it solves once and keeps in memory."""

    def __init__(self, manifest: Manifest) -> None:
        first = start(manifest)
        self._solution = Solution(first, second_dives(first, 0) + second_dives(first, 1))

    def choose(self, position: Position, side: int, rng: Random) -> Choice:
        if position.sides[side].empty_handed:
            return EMPTY_HAND
        answer = {hard.line(position, side): odds(self._solution.at(position), side)}
        return hard.choose(answer, position, side, rng)

"""The analysis board's figures for a position, and the solved lines that a worker caches."""

from itertools import product

from yomiai.games.bell.chart import Reading, all_readings, reader, readings_of
from yomiai.games.bell.notation import format_play, format_record
from yomiai.games.bell.rules import Position
from yomiai.games.bell.solver import Equilibrium, Solution
from yomiai.games.bell.solver.outlook import Outlook, short
from yomiai.games.bell.solver.player import odds
from yomiai.games.bell.study.jobs import in_opening, pack
from yomiai.games.contract import Json, Progress

CACHE_BYTES = 32 * 2**20
"""The most memory that a worker spends on solutions for the board."""
OVERHEAD_BYTES = 2**18
"""Counted for each solution, on top of its arrays, for the Python objects around them."""


def opening(first: Position, progress: Progress) -> Json:
    """The packed figures of every position that needs the whole deal solved, by record."""
    second = (first.dive(*plays) for plays in product(first.legal(0), repeat=2))
    positions = [first, *filter(in_opening, second)]
    solution = Solution(first, positions, progress)
    return {format_record(each): pack(figures(solution.at(each))) for each in positions}


class SolvedLines:
    """Solutions cached for the steps that follow them. The one unused longest goes first."""

    def __init__(self, most_bytes: int = CACHE_BYTES) -> None:
        self._most_bytes = most_bytes
        self._solved: dict[Position, Solution] = {}

    @property
    def nbytes(self) -> int:
        return sum(solution.nbytes + OVERHEAD_BYTES for solution in self._solved.values())

    def solve(self, position: Position, progress: Progress) -> Equilibrium:
        line = [position, *map(position.before, reversed(range(len(position.dives))))]
        solved = self._solved
        root = next((at for at in line if at in solved and solved[at].covers(position)), position)
        solution = solved[root] = (
            solved.pop(root) if root in solved else Solution(root, progress=progress)
        )
        while len(solved) > 1 and self.nbytes > self._most_bytes:
            del solved[next(iter(solved))]
        return solution.at(position)


def figures(solved: Equilibrium) -> Json:
    """`value` and `strategy` as `bell solve` prints them, the grid, and each side's plays."""
    return {
        "value": solved.value,
        "strategy": [odds(solved, side) for side in (0, 1)],
        "payoff": (solved.payoff.round(6) + 0.0).tolist(),
        "choices": [] if solved.position.over else [_choice(solved, side) for side in (0, 1)],
    }


def _choice(solved: Equilibrium, side: int) -> Json:
    plays = solved.position.legal(side)
    outlooks = []
    for reading, chance in _readings(solved, side).items():
        outlook = Outlook(solved, side, reading)
        outlooks.append(
            {
                "reading": list(reading) if reading else None,
                "replies": [format_play(reply) for reply in outlook.replies] if reading else None,
                "chance": short(chance),
                "expected": short(outlook.expected),
                "probability": [short(outlook.mix.get(play, 0)) for play in plays],
                "worth": [short(outlook.worth[play]) for play in plays],
                "fair": [format_play(play) for play in plays if not outlook.loss(play)],
            }
        )
    return {"plays": [format_play(play) for play in plays], "outlooks": outlooks}


def _readings(solved: Equilibrium, side: int) -> dict[Reading | None, float]:
    """What the side may see on its chart, and how often under perfect play."""
    position, blind = solved.position, 1 - side
    if reader(position) != side:
        return {None: 1.0}
    chances: dict[Reading | None, float] = dict.fromkeys(all_readings(position, blind), 0.0)
    for play, share in solved.mix(blind).items():
        readings = readings_of(position, blind, play)
        for reading in readings:
            chances[reading] += share / len(readings)
    return chances

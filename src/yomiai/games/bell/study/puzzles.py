"""Making puzzles (詰めベル): positions in which exactly one play wins whatever the other side does.

CPUs play a deal until one dive before the puzzle would begin. One solve covers each pair of
weights in that dive, and the first that leads to a puzzle on the seed's theme is taken.
"""

from collections.abc import Callable, Iterator
from itertools import count, product
from random import Random
from typing import NamedTuple

import numpy as np

from yomiai.games.bell import cpu
from yomiai.games.bell.chart import reader
from yomiai.games.bell.deal import CARGOS, Effect, deal
from yomiai.games.bell.rules import Play, Position, start
from yomiai.games.bell.solver import Equilibrium, Solution
from yomiai.games.bell.solver.equilibrium import seen_by
from yomiai.games.bell.solver.outlook import DECIDED
from yomiai.games.bell.study.jobs import LEVELS, SEEDS, dives_at

PATIENCE = {1: 30, 2: 24, 3: 16, 4: 8}
"""How many solves are spent looking for a theme, by level. A harder level's take longer."""
WHEN_WANTED = 6
"""So many times as long is spent on a theme that the player has asked for."""


class Puzzle(NamedTuple):
    position: Position
    side: int
    answer: Play
    on_purpose: bool
    """Whether there is a reply that the answer collides with, and no other single weight beats."""

    @property
    def heaviest(self) -> bool:
        return self.position.sides[self.side].rack[-1] in self.answer


def _held(count_of: str) -> Callable[[Puzzle], bool]:
    return lambda puzzle: any(getattr(side, count_of) for side in puzzle.position.sides)


def _has_chart(puzzle: Puzzle) -> bool:
    position = puzzle.position
    at_stake = any(position.manifest[place].effect == Effect.CHART for place in position.pile)
    return at_stake or reader(position) is not None


THEMES: dict[str, Callable[[Puzzle], bool]] = {
    "single": lambda puzzle: len(puzzle.answer) == 1,
    "heaviest": lambda puzzle: puzzle.heaviest,
    "bell": lambda puzzle: len(puzzle.answer) == 2,
    "collision": lambda puzzle: puzzle.on_purpose,
    Effect.CHAIN: _held("chains"),
    Effect.BUOY: _held("buoys"),
    Effect.CHART: _has_chart,
    Effect.HARPOON: _held("harpoons"),
}

ROTA = (
    *("single", "bell", Effect.CHAIN, "collision", "heaviest", Effect.BUOY),
    *(Effect.HARPOON, "single", "bell", "heaviest", Effect.CHART),
)
"""The themes of consecutive seeds. Only under `heaviest` does the answer use the heaviest weight.

Its length is prime, so that a series which goes round the levels meets every theme at each.
"""


def themes_of(puzzle: Puzzle) -> list[str]:
    return [str(theme) for theme, fits in THEMES.items() if fits(puzzle)]


def generate(level: int, seed: int, wanted: str = "") -> Puzzle:
    """The puzzle of a level and a seed. If its theme is slow to turn up, it has another."""
    rng, theme = Random(f"puzzle {level} {seed}"), wanted or ROTA[seed % len(ROTA)]
    patience = PATIENCE[level] * (WHEN_WANTED if wanted else 1)
    spare, solves = None, 0
    while not (spare and solves >= patience):
        solves += 1
        for puzzle in _puzzles_after(_lead_up(CARGOS - dives_at(level) - 1, theme, rng), rng):
            if puzzle.heaviest and theme != "heaviest":
                continue
            if THEMES[theme](puzzle):
                return puzzle
            spare = spare or puzzle
    return spare


def series(seed: int, level: int | None = None) -> Iterator[tuple[int, int]]:
    """Levels and seeds for `generate`, without end. Without a level, they go round from easy."""
    first = Random(seed).randrange(SEEDS // 2 // len(ROTA)) * len(ROTA)
    for number in count():
        yield level or LEVELS[number % len(LEVELS)], first + number


def _lead_up(dives: int, theme: str, rng: Random) -> Position:
    """A game between normal CPUs after so many dives, in a state from which the theme can arise."""
    while True:
        position = start(deal(rng))
        if theme in list(Effect) and position.manifest[dives].effect != theme:
            continue
        for _ in range(dives):
            position = position.dive(*(_normal_play(position, side, rng) for side in (0, 1)))
        may_ring = any(side.bell for side in position.sides)
        is_open = abs(position.scores[0] - position.scores[1]) < position.points_left
        both_drop = not any(side.empty_handed for side in position.sides)
        if is_open and both_drop and (may_ring or theme != "bell"):
            return position


def _normal_play(position: Position, side: int, rng: Random) -> Play:
    choice = cpu.choose("normal", position, side, rng)
    return choice if isinstance(choice, tuple) else rng.choice(list(choice.values()))


def _puzzles_after(position: Position, rng: Random) -> Iterator[Puzzle]:
    """Only single weights are tried: after a bell, one side would have nothing to drop."""
    pairs = list(product(*(side.rack for side in position.sides)))
    rng.shuffle(pairs)
    following = [position.dive((first,), (second,)) for first, second in pairs]
    solution = Solution(position, following)
    for each in following:
        solved = solution.at(each)
        yield from filter(None, (_puzzle(solved, side) for side in (0, 1)))


def _puzzle(solved: Equilibrium, side: int) -> Puzzle | None:
    position = solved.position
    wins = seen_by(side, solved.payoff) > DECIDED
    rows = np.flatnonzero(wins.all(axis=1))
    # A reader's answer would depend on its reading, which a record does not hold.
    if len(rows) != 1 or reader(position) == side:
        return None
    answer = position.legal(side)[rows[0]]
    singles = wins[: len(position.sides[side].rack)].sum(axis=0)
    on_purpose = any(
        others == 0 and position.weight(side, answer) == position.weight(1 - side, reply)
        for reply, others in zip(
            position.legal(1 - side), singles - (len(answer) == 1), strict=True
        )
    )
    return Puzzle(position, side, answer, on_purpose)

"""Fit `WEIGHTS` in games/million/cpu/outlook.py, from games between normal CPUs.

Run `python -m scripts.fit_outlook` after changing the traits, and paste what it prints.
"""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import logsumexp

from yomiai.games.million.cpu import choose
from yomiai.games.million.cpu.outlook import traits
from yomiai.games.million.house import PRESETS, STANDARD, HouseRules
from yomiai.games.million.notation import play
from yomiai.games.million.rules import SEAT_COUNTS, Board, start

GAMES = 40_000
FLAT_GAMES = 800
SAMPLED = 0.1
"""The share of turns that are kept. Those of one game say much the same."""

Sample = tuple[Board, int]
"""The start of a turn, and who went on to win."""


def sampled_game(house: HouseRules, seats: int, rng: Random) -> list[Sample]:
    """Some turns of one game, and none of a draw."""
    position, boards = start(house, seats), []
    while not position.over:
        if position.phase == "move" and rng.random() < SAMPLED:
            boards.append(position.board)
        action = choose("normal", position, rng)
        position = play(position, str(rng.randint(1, 6)) if action == "roll" else action)
    return [] if position.winner is None else [(board, position.winner) for board in boards]


def fit(found: Sequence[Sample], fixed: Sequence[float | None]) -> list[float]:
    """The likeliest weights where `fixed` has None, if seats win as exp(weights · traits)."""
    every = np.array([traits(board) for board, _ in found])
    of_winners = every[np.arange(len(every)), [winner for _, winner in found]]

    def surprise(weights: NDArray[np.float64]) -> float:
        return float(np.mean(logsumexp(every @ weights, axis=1) - of_winners @ weights))

    # No weight below 0, or under some house rules the CPU would rather lose a battle than win it.
    bounds = [(0, None) if weight is None else (weight, weight) for weight in fixed]
    best = minimize(surprise, np.zeros(len(fixed)), bounds=bounds, tol=1e-11)
    return [round(float(weight), 3) for weight in best.x]


def by_presets(seats: int) -> list[float]:
    """All the weights but the last two, whose traits are 0 while the rates double."""
    rng, found = Random(seats), []
    for game in range(GAMES):
        found += sampled_game(STANDARD if game % 2 else PRESETS["quick"], seats, rng)
    others = len(traits(found[0][0])[0]) - 2
    return fit(found, [*[None] * others, 0, 0])[:-2]


def by_flat_rates(seats: int, others: Sequence[float]) -> list[float]:
    """With the last two weights too, from games that often go the whole distance."""
    rng, found = Random(seats), []
    for _ in range(FLAT_GAMES):
        rate = int(10 ** rng.uniform(3.5, 5.8))
        found += sampled_game(HouseRules((rate,), "same"), seats, rng)
    return fit(found, [*others, None, None])


def weights_for(seats: int) -> list[float]:
    return by_flat_rates(seats, by_presets(seats))


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for count, weights in zip(SEAT_COUNTS, pool.map(weights_for, SEAT_COUNTS), strict=True):
            print(f"    {count}: {tuple(weights)},")

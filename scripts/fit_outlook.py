"""Fit the weights in games/million/cpu/outlook.py: which traits foretell a normal CPU's win.

Run `python -m scripts.fit_outlook` after changing the traits, and paste what it prints.
"""

from concurrent.futures import ProcessPoolExecutor
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import logsumexp

from yomiai.games.million.cpu import choose
from yomiai.games.million.cpu.outlook import traits
from yomiai.games.million.house import PRESETS, STANDARD
from yomiai.games.million.notation import play
from yomiai.games.million.rules import SEAT_COUNTS, start

GAMES = 40_000
SAMPLED = 0.1
"""The share of turns that are kept. Those of one game say much the same."""

Traits = list[tuple[float, ...]]


def samples(seats: int) -> tuple[list[Traits], list[int]]:
    """The seats' traits at the start of many turns, and who went on to win."""
    rng = Random(seats)
    seen: list[Traits] = []
    winners: list[int] = []
    for game in range(GAMES):
        position = start(STANDARD if game % 2 else PRESETS["quick"], seats)
        turns = []
        while not position.over:
            if position.phase == "move" and rng.random() < SAMPLED:
                turns.append(traits(position.board))
            action = choose("normal", position, rng)
            position = play(position, str(rng.randint(1, 6)) if action == "roll" else action)
        if position.winner is not None:
            seen += turns
            winners += [position.winner] * len(turns)
    return seen, winners


def fit(seats: int) -> list[float]:
    """The likeliest weights, if each seat wins in proportion to exp(weights · traits)."""
    seen, winners = samples(seats)
    every = np.array(seen)
    of_winners = every[np.arange(len(every)), winners]

    def surprise(weights: NDArray[np.float64]) -> float:
        return float(np.mean(logsumexp(every @ weights, axis=1) - of_winners @ weights))

    # No weight below 0, or under some house rules the CPU would rather lose a battle than win it.
    count = every.shape[-1]
    found = minimize(surprise, np.zeros(count), bounds=[(0, None)] * count, tol=1e-11)
    return [round(float(weight), 3) for weight in found.x]


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for count, found in zip(SEAT_COUNTS, pool.map(fit, SEAT_COUNTS), strict=True):
            print(f"    {count}: {tuple(found)},")

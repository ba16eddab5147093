"""OpenSpiel's value iteration beside our solver, on Goofspiel. It needs cvxpy and ecos."""

import argparse
from statistics import median
from time import perf_counter

import numpy as np
import pyspiel
from open_spiel.python.algorithms.value_iteration import value_iteration

from yomiai.games.bell.notation import replay
from yomiai.games.bell.solver import solve
from yomiai.games.bell.solver.racks import rack_tree
from yomiai.games.bell.solver.solution import load

RUNS = 21


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=5, choices=range(2, 7))
    cards = parser.parse_args().cards

    position = replay(" ".join(map(str, range(cards, 0, -1))), plain=True)
    load()
    times = []
    for _ in range(RUNS):
        rack_tree.cache_clear()
        started = perf_counter()
        solved = solve(position)
        solved.strategy(0), solved.strategy(1)
        times.append(perf_counter() - started)
    ours = median(times)
    print(f"yomiai: {ours * 1000:.2f} ms (median of {RUNS})")

    game = pyspiel.load_game("goofspiel", {"num_cards": cards, "points_order": "descending"})
    started = perf_counter()
    values = value_iteration(game, depth_limit=-1, threshold=1e-6)
    theirs = perf_counter() - started
    print(f"OpenSpiel: {theirs:.1f} s, which is {theirs / ours:,.0f} times as long")

    # The game is symmetric, so both must find 0. The values after the first bids say more.
    difference = 0.0
    for bids in np.ndindex(cards, cards):
        state = game.new_initial_state()
        state.apply_actions(bids)
        difference = max(difference, abs(values[str(state)] - solved.payoff[bids]))
    print(f"the values after the first bids differ by at most {difference:.1e}")


if __name__ == "__main__":
    main()

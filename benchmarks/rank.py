"""Where known players land, and how soon a rank settles: python -m benchmarks.rank

Each player is ranked as a person would be, on runs of games drawn from a pool of reviewed ones.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles

from benchmarks import rank_games
from yomiai.games.bell.notation import replay
from yomiai.games.bell.rank.games import COUNTED_GAMES, Marked
from yomiai.games.bell.rank.grading import KYU
from yomiai.games.bell.rank.marks import marks_of
from yomiai.games.bell.rank.tasks import rank_of

SETTLED_BY = 15


def name(grade: float) -> str:
    whole = round(grade)
    return f"{KYU - whole} kyu" if whole < KYU else f"{whole - KYU + 1} dan"


def grade_of(games: list[Marked]) -> int:
    """A player with no rank yet is taken to have the lowest."""
    return rank_of(games)["grade"] or 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=60)
    parser.add_argument("--runs", type=int, default=24, help="for each player")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--keep", type=Path, help="a file for the pool, to be played only once")
    asked = parser.parse_args()
    rng, size = Random(asked.seed), (asked.deals, asked.seed)
    pool = defaultdict[str, dict[str, list[Marked]]](lambda: defaultdict(list))
    for game in rank_games.kept(asked.keep, *size) if asked.keep else rank_games.play(*size):
        review = game["review"]
        marked = Marked(replay(review["record"]), 0, marks_of(review, 0))
        pool[game["player"]][game["against"]].append(marked)

    opponents = rank_games.OPPONENTS
    print(f"after {COUNTED_GAMES} games: median (10th to 90th percentile); against {opponents}")
    for player, by_opponent in pool.items():
        runs = [
            rng.sample(by_opponent[opponents[run % len(opponents)]], COUNTED_GAMES)
            for run in range(asked.runs)
        ]
        grades = [grade_of(run) for run in runs]
        moves = [
            abs(grade - grade_of(run[:SETTLED_BY])) for grade, run in zip(grades, runs, strict=True)
        ]
        low, *_, high = quantiles(grades, n=10, method="inclusive")
        each = [name(median(grades[n :: len(opponents)])) for n in range(len(opponents))]
        print(
            f"{player:<10} {name(median(grades))} ({name(low)} to {name(high)}); {', '.join(each)};"
            f" within a grade of that after {SETTLED_BY}: {fmean(move <= 1 for move in moves):.0%}"
        )
    replayed = rank_of([pool["hard"]["normal"][0]] * COUNTED_GAMES)
    print(f"one cargo, played perfectly {COUNTED_GAMES} times: grade {replayed['grade']}")


if __name__ == "__main__":
    main()

"""A year of daily puzzles: time to make, grades, shutouts, and the stars that recipes earn."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from benchmarks.daily_recipes import KNOWN, UNSEEN, Day
from yomiai.games.bell import daily
from yomiai.games.bell.daily.lines import first_stage, lines_reaching
from yomiai.games.bell.daily.scoring import star_margins, stars
from yomiai.games.bell.daily.setter import is_shutout


class Measured(NamedTuple):
    puzzle: daily.Puzzle
    seconds: float
    grade: int | None
    three_star_lines: int
    two_star_lines: int
    shutout: bool
    stars: dict[str, int]


def measure(day: date) -> Measured:
    started = process_time()
    puzzle = daily.puzzle(day)
    grade = puzzle.grade
    seconds = process_time() - started
    first = first_stage(puzzle.manifest, puzzle.captain)
    two, three = (
        sum(1 for _ in lines_reaching(first, margin)) for margin in star_margins(puzzle.best)[1:]
    )
    shutout = any(is_shutout(first, line) for line in lines_reaching(first, puzzle.best))
    against = Day(puzzle.manifest, puzzle.captain)
    won = {name: stars(family(against), puzzle.best) for name, family in (KNOWN | UNSEEN).items()}
    return Measured(puzzle, seconds, grade, three, two, shutout, won)


def report(days: Sequence[Measured]) -> None:
    worst = max(days, key=lambda day: day.seconds)
    print(f"{len(days)} days: median {median(day.seconds for day in days):.2f} s of CPU time")
    print(f"worst {worst.seconds:.2f} s, on {worst.puzzle.day} against the {worst.puzzle.captain}")
    print(f"par is a shutout on {mean(day.shutout for day in days):.0%} of days\n")

    print("weekday  days of grade 1 to 7         median lines for 3 stars, for 2 or more")
    for weekday in range(1, 8):
        if same := [day for day in days if day.puzzle.day.isoweekday() == weekday]:
            grades = "".join(f"{sum(day.grade == n for day in same):4}" for n in range(1, 8))
            three = median(day.three_star_lines for day in same)
            two = median(day.two_star_lines for day in same)
            print(f"{same[0].puzzle.day:%a}    {grades}   {three:6.0f} {two:8.0f}")

    for title, families in ("dealt against", KNOWN), ("unknown to the setter", UNSEEN):
        print(f"\n{'recipes ' + title:54}    3 stars  2 or more  1 or more")
        for name in families:
            shares = (mean(day.stars[name] >= least for day in days) for least in (3, 2, 1))
            print(f"  {name:52}" + "".join(f"{share:11.1%}" for share in shares))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=365, help="days from 26 December 2026 on")
    parser.add_argument("--processes", type=int, help="by default, one for each core")
    arguments = parser.parse_args()
    if arguments.days < 1:
        parser.error("--days must be 1 or more")
    days = [daily.FIRST_GRADED_DAY + timedelta(offset) for offset in range(arguments.days)]
    with ProcessPoolExecutor(arguments.processes) as pool:
        report(list(pool.map(measure, days)))


if __name__ == "__main__":
    main()

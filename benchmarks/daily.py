"""How long a daily puzzle takes to make, re-deals and exact par included."""

import argparse
from datetime import timedelta
from statistics import median
from time import process_time

from yomiai.games.bell import daily


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=730, help="days from the first puzzle on")
    timings = []
    for offset in range(parser.parse_args().days):
        started = process_time()
        puzzle = daily.puzzle(daily.FIRST_DAY + timedelta(offset))
        timings.append((process_time() - started, puzzle))
    middle = median(seconds for seconds, _ in timings)
    worst, puzzle = max(timings)
    print(f"{len(timings)} days: median {middle * 1000:.0f} ms of CPU time")
    print(f"worst {worst * 1000:.0f} ms, on {puzzle.day} against the {puzzle.captain}")


if __name__ == "__main__":
    main()

"""The Million Game's review: whether its chances come true, and whether its luck averages out."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, median, stdev
from time import process_time
from typing import NamedTuple

from scripts.fit_outlook import Sample, sampled_game
from yomiai.games.contract import Json
from yomiai.games.million.cpu.outlook import outlook
from yomiai.games.million.cpu.simulation import play_batch
from yomiai.games.million.house import PRESETS, STANDARD, HouseRules
from yomiai.games.million.review.report import review

HOUSES = {
    **PRESETS,
    "leader's lap, folds paid": HouseRules(rate_lap="leader", fold_pays="caller"),
    "500,000 for ever": HouseRules(later_laps="same"),
    "100,000 throughout": HouseRules(rates=(100_000,), later_laps="same"),
    "100 throughout": HouseRules(rates=(100,), later_laps="same"),
}
SEATS = (2, 4, 6)
JUDGED = 12_000
"""Turns for each house and number of seats, out of ten times as many."""
BANDS = 10
FULL_BAND = 300
REVIEWED = {2: 1_000, 4: 400}


class Calibration(NamedTuple):
    """In points, between the chances given in a band and the share of them that won."""

    mean_gap: float
    worst_gap: float


def turns(house: HouseRules, seats: int) -> list[Sample]:
    rng = Random(f"calibration {seats}")
    found: list[Sample] = []
    while len(found) < JUDGED:
        found += sampled_game(house, seats, rng)
    return found


def calibration(found: Sequence[Sample]) -> Calibration:
    bands: list[list[float]] = [[] for _ in range(BANDS)]
    for board, winner in found:
        for seat, chance in enumerate(outlook(board)):
            bands[min(int(chance * BANDS), BANDS - 1)].append(100 * ((seat == winner) - chance))
    mean = sum(abs(sum(band)) for band in bands) / sum(map(len, bands))
    return Calibration(mean, max(abs(fmean(band)) for band in bands if len(band) >= FULL_BAND))


def easy_among_normals(seats: int, games: int) -> str:
    """If choices are priced rightly, they explain all of a weak player's deficit, and luck none."""
    played: list[Json] = []
    levels = ["easy", *["normal"] * (seats - 1)]
    tally = play_batch(STANDARD, levels, 1, range(games), on_game=played.append)
    luck, choices, times = [], [], []
    for game in played:
        began, seat = process_time(), game["players"].index("easy")
        found = review(game["record"], STANDARD)
        times.append(1000 * (process_time() - began))
        luck.append(found["luck"][seat])
        choices.append(found["gifts"][seat] - found["lost"][seat])
    return (
        f"easy among {seats} seats wins {tally.winners[0] / games:.1%} of {games:,} games; "
        f"choices {fmean(choices):+.1f}, luck {fmean(luck):+.1f} "
        f"± {1.96 * stdev(luck) / games**0.5:.1f}; a review takes {median(times):.0f} ms"
    )


def main() -> None:
    print(f"mean (worst) gap in points, with {SEATS} seats")
    for name, house in HOUSES.items():
        gaps = [calibration(turns(house, seats)) for seats in SEATS]
        print(f"| {name} |", *(f"{mean:.1f} ({worst:.1f}) |" for mean, worst in gaps), flush=True)
    for seats, games in REVIEWED.items():
        print(easy_among_normals(seats, games))


if __name__ == "__main__":
    main()

"""A 95% interval holds the truth about 95 times in 100."""

from random import Random

import pytest

from yomiai.games.intervals import interval, interval_over_deals
from yomiai.games.million.cpu.simulation import play_batch
from yomiai.games.million.house import PRESETS

MATCHES = 600


@pytest.mark.parametrize(
    ("deals", "games", "shape"),
    [
        (20, 50, (6, 3)),
        (20, 50, (600, 300)),
        (20, 50, (9, 0.5)),
        (4, 100, (6, 3)),
        (2, 100, (2, 2)),
        (80, 2, (2, 2)),
    ],
)
def test_an_interval_over_deals_covers_the_true_share(deals, games, shape):
    """Each deal has its own chance of a win, from a beta distribution of this shape."""
    rng, truth, covered = Random(0), shape[0] / sum(shape), 0
    for _ in range(MATCHES):
        chances = [rng.betavariate(*shape) for _ in range(deals)]
        wins = [sum(rng.random() < chance for _ in range(games)) for chance in chances]
        low, high = interval_over_deals(wins, [games] * deals)
        covered += low <= truth <= high
    assert covered / MATCHES >= 0.93


def test_deals_that_agree_count_for_more_than_deals_that_differ():
    low, high = interval_over_deals([25] * 20, [50] * 20)
    assert high - low < 0.08
    assert interval_over_deals([0, 50] * 10, [50] * 20) == interval(10, 20)


@pytest.mark.parametrize("wins", [0, 1, 13, 40])
def test_games_on_deals_of_their_own_get_wilsons_interval(wins):
    assert interval_over_deals([1] * wins + [0] * (40 - wins), [1] * 40) == interval(wins, 40)


def test_million_games_are_independent_enough_for_wilsons_interval():
    runs = [play_batch(PRESETS["quick"], ["easy", "easy"], seed, range(30)) for seed in range(150)]
    truth = sum(run.winners[0] + run.winners[1] for run in runs) / (2 * 30 * len(runs))
    bounds = [interval(run.winners[0], 30) for run in runs]
    assert sum(low <= truth <= high for low, high in bounds) / len(runs) >= 0.92

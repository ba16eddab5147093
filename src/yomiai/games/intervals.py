"""How far a share of games won can be trusted."""

from collections.abc import Sequence
from math import sqrt

Z = 1.96
DOUBT = 0.5
"""A few deals can agree by luck, so their spread takes in this much of an all-or-nothing deal."""

Interval = tuple[float, float]


def interval(count: float, games: float) -> Interval:
    """Wilson's 95% interval for independent games. It stays inside 0 to 1 even for a sweep."""
    middle = (count + Z**2 / 2) / (games + Z**2)
    reach = Z * sqrt(count * (games - count) / games + Z**2 / 4) / (games + Z**2)
    return round(max(0, middle - reach), 6), round(min(1, middle + reach), 6)


def interval_over_deals(points: Sequence[float], games: Sequence[int]) -> Interval:
    """A 95% interval from each deal's points and games, since games on one deal tend to go alike.

    It is Wilson's, for as many independent games as would spread as these deals do (Kish's
    effective sample size): at least one for each deal, and at most all that were played.
    """
    deals, total = len(games), sum(games)
    share = sum(points) / total
    widest = share * (1 - share)
    misses = (
        (won - share * played) * deals / total for won, played in zip(points, games, strict=True)
    )
    spread = (sum(miss**2 for miss in misses) + DOUBT * widest) / (deals - 1 + DOUBT)
    worth = min(max(deals * widest / spread, deals), total) if widest else deals
    return interval(share * worth, worth)


def format_bounds(bounds: Interval) -> str:
    return "{:.1%} to {:.1%}".format(*bounds)


def format_interval(count: int, games: int) -> str:
    return format_bounds(interval(count, games))

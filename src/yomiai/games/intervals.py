"""How far a share of games won can be trusted."""

from math import sqrt

Z = 1.96


def interval(count: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays inside 0 to 1 even for a clean sweep."""
    middle = (count + Z**2 / 2) / (games + Z**2)
    reach = Z * sqrt(count * (games - count) / games + Z**2 / 4) / (games + Z**2)
    return round(max(0, middle - reach), 6), round(min(1, middle + reach), 6)


def format_interval(count: int, games: int) -> str:
    return "{:.1%} to {:.1%}".format(*interval(count, games))

"""The stars that a margin earns."""

from itertools import count

STAR_PERCENTS = (55, 85)
"""The shares of par that earn a win its second and third stars."""


def percent(margin: int, best: int) -> int:
    """The margin as a share of par, rounded down so that it never promises a star it lacks."""
    return max(0, margin) * 100 // best


def stars(margin: int, best: int) -> int:
    if margin <= 0:
        return 0
    return 1 + sum(percent(margin, best) >= needed for needed in STAR_PERCENTS)


def star_margins(best: int) -> list[int]:
    """The least margin that earns one, two and three stars."""
    return [
        next(margin for margin in count(1) if stars(margin, best) >= wanted) for wanted in (1, 2, 3)
    ]

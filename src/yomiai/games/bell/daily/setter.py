"""Choosing a day's deal: one of the weekday's grade, on which no recipe earns three stars.

Every constant and recipe here decides which deal a date gets. To change one, keep this setter for
the days that are already out and add another.
"""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from yomiai.games.bell.daily import recipes
from yomiai.games.bell.daily.lines import Line, Stage, best_margin, first_stage, lines_reaching
from yomiai.games.bell.daily.scoring import STAR_PERCENTS, star_margins, stars
from yomiai.games.bell.deal import Manifest

MOST_LINES = (400, 47, 23, 13, 8, 4, 2)
"""The most three-star lines, of the game's 1,632,960, that a day of each grade has."""

PATIENCE = 160
"""After this many deals, the best fit so far will do. It bounds the time that a day takes."""


class Sound(NamedTuple):
    """A deal that is fit to be a puzzle."""

    manifest: Manifest
    best: int
    grade: int
    shutout: bool


def choose(deals: Iterable[Manifest], captain: str, wanted: int) -> tuple[Manifest, int]:
    """The first sound deal of the wanted grade, and its par. Shutouts are avoided."""

    def misfit(sound: Sound) -> tuple[int, bool]:
        return abs(sound.grade - wanted), sound.shutout

    found: list[Sound] = []
    for tried, manifest in enumerate(deals, 1):
        if sound := examine(manifest, captain):
            found.append(sound)
        if found and (misfit(found[-1]) == (0, False) or tried >= PATIENCE):
            break
    nearest = min(found, key=misfit)
    return nearest.manifest, nearest.best


def examine(manifest: Manifest, captain: str) -> Sound | None:
    """None unless the obvious plan wins, some recipe earns two stars, and none earns three."""
    first = first_stage(manifest, captain)
    unthinking = recipes.best_margin(first, recipes.obvious, 0)
    if not unthinking:
        return None
    unthinking = recipes.best_margin(first, recipes.sacrifice_and_tower, unthinking)
    # Any par up to this gives a recipe three stars, so the search need not look lower.
    too_low = unthinking * 100 // STAR_PERCENTS[-1]
    best = best_margin(first, too_low)
    if best == too_low or stars(unthinking, best) < 2:
        return None
    short = star_margins(best)[-1] - 1
    for family in recipes.one_move_but_once, recipes.by_worth:
        if recipes.best_margin(first, family, short) > short:
            return None
    lines = _three_star_lines(first, best)
    if len(lines) > MOST_LINES[0] or any(
        recipes.is_nearly_obvious(first, line) or recipes.is_fixed(line, manifest) for line in lines
    ):
        return None
    return Sound(manifest, best, _grade(lines), any(is_shutout(first, line) for line in lines))


def grade(manifest: Manifest, captain: str, best: int) -> int:
    return _grade(_three_star_lines(first_stage(manifest, captain), best))


def is_shutout(first: Stage, line: Line) -> bool:
    """Whether the line leaves the captain no points at all."""
    stage = first
    for play in line:
        stage = stage.after(stage.way_of[play])
    return stage.ceiling == first.ceiling


def _three_star_lines(first: Stage, best: int) -> list[Line]:
    """All of them, or one more than any grade allows."""
    return list(islice(lines_reaching(first, star_margins(best)[-1]), MOST_LINES[0] + 1))


def _grade(lines: list[Line]) -> int:
    return sum(len(lines) <= most for most in MOST_LINES)

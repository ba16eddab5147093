"""The simplest habit that explains a person's latest plays, and the game in which it began.

A habit is a list of occasions with a rule for each, and a dive follows the first that it fits.
Bayes' rule weighs every habit and every way to cut the games into spells with a habit each. A
longer list, or another spell, is less likely beforehand, so it has to explain more.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yomiai.games.bell.rival.aims import Floats
from yomiai.games.bell.rival.phrases import SPLITS, UNIONS

CHANGE = 0.05
"""The chance, between two games, that a person takes up another habit."""
STARTS = 5
"""How many games are kept in mind as the first of the present habit: the likeliest."""
SURE = 0.9
"""How likely it must be that the habit had begun by the game from which it is counted."""
EXCEPTIONS = "first", "tower", "pile5", "effect", "behind", "ahead", "lost"
"""Occasions that may have a rule of their own, ahead of a split."""


class Rule(NamedTuple):
    does: str | None
    """None if there is nothing to tell."""
    prior: float


class Seen(NamedTuple):
    """One choice."""

    game: int
    occasions: frozenset[str]
    chances: list[float]
    """How likely each rule made it."""


class Explanation(NamedTuple):
    since: int
    """The first game of the present habit."""
    beliefs: dict[tuple[str, str], float]
    """For an occasion and a deed, the chance that they are part of that habit."""


class _Cell(NamedTuple):
    when: str | None
    """None for the dives that a split leaves over."""
    unless: tuple[str, ...]

    def holds(self, occasions: frozenset[str]) -> bool:
        return (self.when or "always") in occasions and occasions.isdisjoint(self.unless)


def explain(seen: Sequence[Seen], rules: Sequence[Rule], games: int) -> Explanation:
    cells, members, habit_prior = _habits()
    rule_prior = np.log([rule.prior for rule in rules]) - log(sum(rule.prior for rule in rules))
    so_far = np.zeros((games + 1, len(cells), len(rules)))
    for game, occasions, chances in seen:
        so_far[game + 1, _cells_of(occasions)] += np.log(chances)
    so_far = so_far.cumsum(axis=0)

    # `before[n]` is the log chance of the plays before game n, and of a new spell beginning there.
    before = np.zeros(games + 1)
    starts, by_start = np.zeros(0, int), np.zeros(0)
    for end in range(1, games + 1):
        starts = np.append(np.sort(starts[np.argsort(-by_start)[:STARTS]]), end - 1)
        by_rule = so_far[end] - so_far[starts] + rule_prior  # [start, cell, rule]
        by_habit = _total(by_rule) @ members.T + habit_prior
        by_start = before[starts] + _total(by_habit)
        before[end] = _total(by_start) + log(CHANGE)

    # If in doubt, start later: a game of an old habit would spoil the counts of the new one.
    start = np.searchsorted(_shares(by_start).cumsum(), SURE)
    chances_of = (_shares(by_habit[start]) @ members)[:, None] * _shares(by_rule[start])
    beliefs = defaultdict[tuple[str, str], float](float)
    for cell, row in zip(cells, chances_of.tolist(), strict=True):
        for rule, chance in zip(rules, row, strict=True):
            if cell.when and rule.does:
                beliefs[cell.when, rule.does] += chance
    # One deed in each part of an occasion is one rule, however firmly it is kept in each.
    for does in dict.fromkeys(rule.does for rule in rules if rule.does):
        for whole, parts in UNIONS:
            shared = min(beliefs[part, does] for part in parts)
            beliefs[whole, does] += shared
            for part in parts:
                beliefs[part, does] -= shared
    return Explanation(int(starts[start]), beliefs)


@lru_cache(1024)
def _cells_of(occasions: frozenset[str]) -> NDArray[np.bool_]:
    return np.array([cell.holds(occasions) for cell in _habits()[0]])


@cache
def _habits() -> tuple[list[_Cell], Floats, Floats]:
    """Every cell, which of them each habit has, and the log of each habit's chance beforehand."""

    def cells_of(split: tuple[str, ...], *ahead: str) -> list[_Cell]:
        named = [*(_Cell(when, ()) for when in ahead), *(_Cell(when, ahead) for when in split)]
        return [*named, _Cell(None, (*ahead, *split))]

    plain = [cells_of(split) for split in SPLITS]
    excepted = [
        cells_of(split, when) for split in SPLITS for when in EXCEPTIONS if when not in split
    ]
    habits = [cells_of(("always",)), *plain, *excepted]
    counts = np.array([1, len(plain), len(excepted)])
    cells = list(dict.fromkeys(cell for habit in habits for cell in habit))
    members = np.array([[cell in habit for cell in cells] for habit in habits], np.float64)
    return cells, members, np.log(np.repeat([0.5, 0.48, 0.02] / counts, counts))


def _total(logs: Floats) -> Floats:
    """The log of the sum of the chances along the last axis."""
    most = logs.max(axis=-1)
    total: Floats = most + np.log(np.exp(logs - most[..., None]).sum(axis=-1))
    return total


def _shares(logs: Floats) -> Floats:
    shares: Floats = np.exp(logs - _total(logs)[..., None])
    return shares

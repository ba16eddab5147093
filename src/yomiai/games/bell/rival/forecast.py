"""What a person will play next, from their recent games and this one."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from yomiai.games.bell.chart import reader
from yomiai.games.bell.notation import replay
from yomiai.games.bell.rival import aims
from yomiai.games.bell.rival.aims import Floats
from yomiai.games.bell.rival.habits import Habits
from yomiai.games.bell.rival.history import is_open
from yomiai.games.bell.rival.leanings import Leanings, traits
from yomiai.games.bell.rival.situations import cells_of, questions
from yomiai.games.bell.rules import Position
from yomiai.games.contract import Json

MEMORY_FORMAT = 1
"""Raise it when aims, splits or traits change: a memory names them by number."""
SWITCH = 0.03
"""The chance, at each drop, that a person goes from a habit to playing by feel, or back."""


class Forecast(NamedTuple):
    odds: Floats
    """The chance of each legal play, if no chart sways it."""
    heeds_chart: float
    """The chance that the person makes use of a chart when they read one."""


_SAMPLE = replay("1 2 3 4 5 1 2 3 4")


def _split_prior() -> Floats:
    """A third for not splitting dives, a third for the yes-or-no splits, a third for the rest."""
    singles, counted = (len(group) for group in questions(_SAMPLE, 0))
    pairs = len(cells_of(_SAMPLE, 0)) - 1 - singles - counted
    return np.repeat([1, 1 / singles, 0.6 / counted, 0.4 / pairs], [1, singles, counted, pairs])


def _weight_prior() -> Floats:
    unusual = len(aims.aims(_SAMPLE, 0)) - len(aims.USUAL)
    aimed = np.tile([*aims.USUAL, *[1] * unusual], aims.MANNERS)
    at_random = len(aims.weight_odds(_SAMPLE, 0)) - len(aimed)
    return np.concatenate([aimed, np.full(at_random, 12.0)])


def _bell_prior() -> Floats:
    rules = len(aims.bell_odds(_SAMPLE.sides[0].rack))
    return np.repeat([8.0, 6, 3, 1, 1], rules // len(aims.RING_RATES))


_SPLIT_PRIOR, _WEIGHT_PRIOR, _BELL_PRIOR = _split_prior(), _weight_prior(), _bell_prior()


class Forecaster:
    """Two models of one person: `Habits`, for fixed rules, and `Leanings`, for playing by feel.

    Each is trusted as far as it has lately been right.
    """

    def __init__(self, memory: Json | None = None) -> None:
        self._weights = Habits(_SPLIT_PRIOR, _WEIGHT_PRIOR)
        self._bells = Habits(_SPLIT_PRIOR, _BELL_PRIOR)
        self._leanings = Leanings(traits(_SAMPLE, 0).shape[1])
        self._by_habit = self._heeds_chart = 0.5
        if memory and memory["format"] == MEMORY_FORMAT:
            self._weights.recall(memory["weights"])
            self._bells.recall(memory["bells"])
            self._leanings.recall(memory["leanings"])
            self._by_habit, self._heeds_chart = memory["by_habit"], memory["heeds_chart"]

    def memory(self) -> Json:
        """What was learnt, in a few kilobytes from which no game can be rebuilt."""
        return {
            "format": MEMORY_FORMAT,
            "weights": self._weights.summary(),
            "bells": self._bells.summary(),
            "leanings": self._leanings.summary(),
            "by_habit": round(self._by_habit, 3),
            "heeds_chart": round(self._heeds_chart, 3),
        }

    def forecast(self, position: Position, side: int) -> Forecast:
        if len(position.legal(side)) == 1:
            return Forecast(np.ones(1), 0.0)
        cells = cells_of(position, side)
        habit = self._weights.forecast(cells, aims.weight_odds(position, side))
        feel = self._leanings.forecast(traits(position, side))
        odds = self._by_habit * habit + (1 - self._by_habit) * feel
        if position.may_ring(side):
            bells = self._bells.forecast(cells, aims.bell_odds(position.sides[side].rack))
            odds = np.concatenate([bells[0] * odds, bells[1:]])
        return Forecast(odds / odds.sum(), self._heeds_chart)

    def watch(self, position: Position, side: int) -> None:
        """Learn from the side's plays in a game, as far as it has gone."""
        for _ in self.follow(position, side):
            pass

    def follow(self, position: Position, side: int) -> Iterator[Position]:
        """Like `watch`, but stops before each choice, while it has not yet seen the drop."""
        for number, dive in enumerate(position.dives):
            before = position.before(number)
            if len(before.legal(side)) > 1 and is_open(before):
                yield before
                self._see(before, side, before.legal(side).index(dive.plays[side]), dive.weights)
        if position.over:
            for learner in (self._weights, self._bells, self._leanings):
                learner.next_game()

    def _see(
        self, position: Position, side: int, played: int, weights: tuple[int | None, int | None]
    ) -> None:
        cells, held = cells_of(position, side), len(position.sides[side].rack)
        if position.may_ring(side):
            self._bells.see(
                cells, aims.bell_odds(position.sides[side].rack)[:, max(0, played - held + 1)]
            )
        if played >= held:
            return
        habit = self._weights.see(cells, aims.weight_odds(position, side)[:, played])
        feel = self._leanings.see(traits(position, side), played)
        if reader(position) == side:
            charted = _chart_odds(position, side, weights[1 - side] or 0)[played]
            blind = self._by_habit * habit + (1 - self._by_habit) * feel
            self._heeds_chart = _revised(self._heeds_chart, charted, blind)
        self._by_habit = _revised(self._by_habit, habit, feel)


def _chart_odds(position: Position, side: int, against: int) -> Floats:
    """How someone who makes use of a chart drops: to lift the pile cheaply, or to let it go."""
    rack = position.sides[side].rack
    lifts = np.array([(position.weight(side, (weight,)) or 0) > against for weight in rack])
    odds: Floats = 0.05 + lifts * 0.6 ** lifts.cumsum()
    odds[0] += 0.4
    return odds / float(odds.sum())


def _revised(belief: float, if_true: float, if_false: float) -> float:
    belief = belief * if_true / (belief * if_true + (1 - belief) * if_false)
    return float(belief + SWITCH * (0.5 - belief))

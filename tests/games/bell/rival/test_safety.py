"""The guarantee, by exact best reply over whole games of small deals."""

from random import Random
from statistics import fmean

import numpy as np
import pytest

from yomiai.games.bell.chart import all_readings, reader, readings_of
from yomiai.games.bell.cpu import arena
from yomiai.games.bell.notation import format_reading, parse_play, replay
from yomiai.games.bell.rival.forecast import Forecast
from yomiai.games.bell.rival.history import Played
from yomiai.games.bell.rival.learning import remembered
from yomiai.games.bell.rival.plan import FIRST_BUDGET, UNIT, opening_plan
from yomiai.games.bell.rival.solving import first_mixes, plan_for, reply_to
from yomiai.games.bell.solver import Solution, solve

pytestmark = pytest.mark.slow

DEALS = ["2m 3 1 4", "3m 2m 4 3", "2c 3m 2h 3", "2m 2 3b 2 3"]
SAFE = -0.1 - 1e-7


def against_best_reply(position, side, planner, budget):
    """The rival's value against someone who knows its every mix, and reads their chart."""
    if position.over:
        return {side: 1, None: 0, 1 - side: -1}[position.winner]
    plan, theirs = planner(position, budget), position.legal(1 - side)
    if len(position.dives) == len(position.manifest) - 1:
        return against_best_reply(
            position.dive(*(position.legal(s)[0] for s in (0, 1))), side, planner, 0
        )
    values = {}
    for own, budgets in plan["budgets"].items():
        assert min(budgets) >= 0
        for other, left in zip(theirs, budgets, strict=True):
            after = position.dive(*(parse_play(own), other)[:: -1 if side else 1])
            values[own, other] = against_best_reply(after, side, planner, left)

    def earned(odds, other):
        return sum(share * values[own, other] for own, share in odds.items())

    if reader(position) == side:
        return min(
            fmean(
                earned(plan["odds"][format_reading(seen)], other)
                for seen in readings_of(position, 1 - side, other)
            )
            for other in theirs
        )
    if reader(position) is None:
        return min(earned(plan["odds"], other) for other in theirs)
    total = 0
    for seen in all_readings(position, side):
        shown = {own: readings_of(position, side, parse_play(own)) for own in plan["odds"]}
        odds = {own: plan["odds"][own] * (seen in each) / len(each) for own, each in shown.items()}
        total += min(earned(odds, other) for other in theirs)
    return total


def gullible(first, side):
    """Plans from a forecast that is certain, and has nothing to do with the truth."""
    solution, rng = Solution(first), Random(1)

    def planner(position, budget):
        plays = len(position.legal(1 - side))
        forecast = Forecast(np.eye(plays)[rng.randrange(plays)], 0)
        return reply_to(forecast, solution.at(position), side, budget)

    return planner


@pytest.mark.parametrize(("cargo", "side"), list(zip(DEALS, [0, 1, 0, 1], strict=True)))
def test_no_forecast_costs_more_than_five_points(cargo, side):
    first = replay(cargo)
    assert against_best_reply(first, side, gullible(first, side), FIRST_BUDGET) >= SAFE


@pytest.mark.parametrize("captain", ["climber", "plunger"])
def test_no_history_costs_more_than_five_points(captain):
    first, habit, rng = replay(DEALS[2]), arena.player(captain), Random(1)
    history = [Played(arena.play_game(first.manifest, (habit, arena.player("easy")), rng), 0)] * 8
    memory, solution = remembered(history, first, 0), Solution(first)

    def planner(position, budget):
        if position.dives:
            return plan_for(solution.at(position), 1, memory, budget)
        return opening_plan(first_mixes(solution.at(first)), memory["first_forecast"])

    assert SAFE <= against_best_reply(first, 1, planner, FIRST_BUDGET) < -0.01


def test_it_is_the_budget_that_bounds_the_loss():
    first = replay(DEALS[2])
    assert against_best_reply(first, 0, gullible(first, 0), 0) == pytest.approx(0, abs=1e-7)
    assert against_best_reply(first, 0, gullible(first, 0), UNIT) < 2 * SAFE


def test_a_mistake_adds_to_the_budget():
    solved = solve("3 1 4 2 5")
    plays = solved.position.legal(1)
    plan = reply_to(Forecast(np.eye(len(plays))[0], 0), solved, 0, 0)
    budgets = next(iter(plan["budgets"].values()))
    assert min(budgets) == 0
    assert budgets[plays.index((4, 5))] > FIRST_BUDGET


def test_a_forced_win_is_kept_whatever_the_budget_and_the_forecast():
    first, rng, tried = replay("2m 2 3b 2 3"), Random(1), 0
    solution = Solution(first)
    for _ in range(60):
        position = first
        while not position.over:
            solved, theirs = solution.at(position), len(position.legal(1))
            if solved.value == 1 and solved.payoff.min() < 1 and reader(position) != 0:
                plan = reply_to(
                    Forecast(np.eye(theirs)[rng.randrange(theirs)], 0), solved, 0, 2 * UNIT
                )
                rows = [position.legal(0).index(parse_play(play)) for play in plan["odds"]]
                assert solved.payoff[rows].min() == pytest.approx(1)
                tried += 1
            position = position.dive(*(rng.choice(position.legal(side)) for side in (0, 1)))
    assert tried > 10

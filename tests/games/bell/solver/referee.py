"""A slow, plain solver to check the real one: the rules, recursion and SciPy's HiGHS."""

import numpy as np
from scipy.optimize import linprog

from yomiai.games.bell.chart import all_readings, reader, readings_of


def game_value(payoff, odds=None):
    """The value to the row side, which sees reading s with chance `odds[s, column]`."""
    if odds is None:
        if payoff.min(axis=1).max() == payoff.max(axis=0).min():
            return payoff.min(axis=1).max()
        odds = np.ones((1, payoff.shape[1]))
    (replies, plays), readings = payoff.shape, len(odds)
    earned = (odds[:, None] * payoff).reshape(-1, plays)
    result = linprog(
        [0] * plays + [1] * readings,
        A_ub=np.hstack([earned, -np.eye(readings).repeat(replies, axis=0)]),
        b_ub=np.zeros(len(earned)),
        A_eq=[[1] * plays + [0] * readings],
        b_eq=[1],
        bounds=[(0, None)] * plays + [(None, None)] * readings,
        options={"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10},
    )
    assert result.success
    return result.fun


def chart_odds(position, blind):
    shown = [readings_of(position, blind, play) for play in position.legal(blind)]
    readings = all_readings(position, blind)
    return np.array([[(seen in each) / len(each) for each in shown] for seen in readings])


def dive_value(position, payoff):
    side = reader(position)
    if side is None:
        return game_value(payoff)
    odds = chart_odds(position, 1 - side)
    return -game_value(-payoff.T, odds) if side else game_value(payoff, odds)


def payoff_of(position, known):
    def value(after):
        first, second = after.scores
        if after.over or abs(first - second) > after.points_left:
            return np.sign(first - second)
        key = after.sides, after.pile_from, len(after.dives)
        if key not in known:
            known[key] = dive_value(after, payoff_of(after, known))
        return known[key]

    plays = position.legal(0), position.legal(1)
    return np.array([[value(position.dive(a, b)) for b in plays[1]] for a in plays[0]], float)


def guaranteed(solved, side):
    """What the side's strategy earns against the best reply to it."""
    position = solved.position
    payoff = -solved.payoff.T if side else solved.payoff
    strategy = solved.strategy(side)

    def earned(mix):
        assert min(mix.values()) > 0
        assert abs(sum(mix.values()) - 1) < 1e-12
        shares = np.zeros(len(payoff))
        shares[[position.legal(side).index(play) for play in mix]] = list(mix.values())
        return shares[:, None] * payoff

    if reader(position) == side:
        rows = np.array(
            [earned(strategy[seen]).sum(0) for seen in all_readings(position, 1 - side)]
        )
        return (rows * chart_odds(position, 1 - side)).sum(axis=0).min()
    if reader(position) is None:
        return earned(strategy).sum(axis=0).min()
    return (chart_odds(position, side) @ earned(strategy)).min(axis=1).sum()

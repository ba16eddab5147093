"""The rival's plans, made from solved positions."""

import numpy as np

from yomiai.games.bell.chart import all_readings, reader
from yomiai.games.bell.notation import format_play, format_reading
from yomiai.games.bell.rival.aims import Floats
from yomiai.games.bell.rival.forecast import Forecast, Forecaster
from yomiai.games.bell.rival.plan import FIRST_BUDGET, UNIT, Plan
from yomiai.games.bell.rival.reply import Replies
from yomiai.games.bell.rules import start
from yomiai.games.bell.solver import Equilibrium
from yomiai.games.contract import Json


def plan_for(solved: Equilibrium, side: int, memory: Json | None, budget: int) -> Plan:
    forecaster = Forecaster(memory)
    forecaster.watch(solved.position, 1 - side)
    return reply_to(forecaster.forecast(solved.position, 1 - side), solved, side, budget)


def reply_to(forecast: Forecast, solved: Equilibrium, side: int, budget: int) -> Plan:
    position, replies = solved.position, Replies(solved, side)
    mix = replies.best(forecast, budget / UNIT)
    plays = [format_play(play) for play in position.legal(side)]
    rows = [
        {play: share for play, share in zip(plays, row, strict=True) if share}
        for row in mix.tolist()
    ]
    readings = map(format_reading, all_readings(position, 1 - side))
    budgets = (replies.budgets(mix, budget / UNIT).clip(0, 2) * UNIT).astype(int).tolist()
    return {
        "odds": dict(zip(readings, rows, strict=True)) if reader(position) == side else rows[0],
        "forecast": forecast.odds.round(4).tolist(),
        "budgets": {plays[own]: budgets[own] for own in np.flatnonzero(mix.any(axis=0))},
    }


def first_mixes(solved: Equilibrium) -> Json:
    """Safe mixes for dive 1 against a range of forecasts, so that a table can start at once.

    Nobody has a chart yet and the sides are alike, so they serve either side.
    """
    first = start(solved.position.manifest)
    stranger = Forecaster().forecast(first, 1).odds
    plays, weights = np.eye(len(stranger)), len(first.manifest)
    spans = [(low, high) for low in range(weights) for high in range(low + 2, weights + 1)]
    guesses: list[Floats] = [stranger, *(0.97 * plays + 0.03 * stranger)]
    guesses += [*(0.7 * plays[:weights] + 0.3 * stranger)]
    guesses += [plays[low:high].mean(axis=0) for low, high in spans]
    mixes = {}
    for guess in guesses:
        plan = reply_to(Forecast(guess, 0), solved, 0, FIRST_BUDGET)
        budgets = next(iter(plan["budgets"].values()))
        mixes[tuple(budgets)] = {"odds": plan["odds"], "budgets": budgets}
    return {"forecast": stranger.round(4).tolist(), "mixes": list(mixes.values())}

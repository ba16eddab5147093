import numpy as np
import pytest

from tests.games.bell.solver.referee import game_value
from yomiai.games.bell.solver.compiler import numba
from yomiai.games.bell.solver.matrix import Scratch, dive_value
from yomiai.games.bell.solver.mixes import Optimum
from yomiai.games.bell.solver.simplex import empty_tableau, maximise

pytestmark = pytest.mark.slow


@numba.njit
def compiled_value(scratch, height, width, charts, shown):
    return dive_value(scratch, height, width, charts, shown)


def optimum(a, b, c):
    rows, columns = len(b), len(c)
    tableau, labels = empty_tableau(rows, columns)
    tableau[:rows, :columns], tableau[:rows, columns] = a, b
    tableau[rows, :columns] = np.negative(c)
    return maximise(tableau, labels, rows, columns)


def awkward_game(rng, height, width):
    """Few distinct payoffs, repeated plays, and sometimes ties broken by rounding noise."""
    steps = rng.choice([1, 2, 3, 6, 1000])
    payoff = rng.integers(-steps, steps + 1, (height, width)) / steps
    if rng.random() < 0.5:
        payoff = payoff[rng.integers(height, size=height)][:, rng.integers(width, size=width)]
    noise = rng.choice([0, 1e-16, 1e-13, 1e-6])
    return np.clip(payoff + noise * rng.standard_normal(payoff.shape), -1, 1)


@pytest.mark.parametrize("charts", [0, 1, 2])
def test_highs_agrees_on_degenerate_games(charts):
    rng, scratch = np.random.default_rng(charts), Scratch.new()
    for _ in range(250):
        weights = int(rng.integers(2, 9 if charts else 10))
        bells = [heavy for light in range(weights) for heavy in range(light + 1, weights)]
        shown = np.array([*range(weights), *bells * int(rng.integers(2))], np.uint8)
        height, width = int(rng.integers(1, 1 + weights * (weights + 1) // 2)), len(shown)
        payoff = awkward_game(rng, height, width)
        odds = [
            np.ones((1, width)),
            np.array([np.isin(shown, (a, b)) for a in range(weights) for b in range(a)])
            / (weights - 1),
            np.array([shown == weight for weight in range(weights)], float),
        ][charts]
        value = game_value(payoff, odds)

        scratch.payoff[:height, :width] = payoff
        assert compiled_value(scratch, height, width, charts, shown) == pytest.approx(
            value, abs=1e-7
        )

        solved = Optimum(payoff, odds)
        table = solved.table(1 + rng.random((len(odds), height)))
        mix = solved.mix(rng.random(width))
        assert (table @ payoff * odds).sum(axis=0).min() > value - 1e-7
        assert (odds * mix @ payoff.T).max(axis=1).sum() < value + 1e-7


def test_a_problem_on_which_the_steepest_column_cycles():
    a = [[0.4, 0.2, -1.4, -0.2], [-7.8, -1.4, 7.8, 0.4], [1, 1, 1, 1]]
    assert optimum(a, [0, 0, 1], [2.3, 2.15, -13.55, -0.4]) == pytest.approx(0.875)


def test_an_unbounded_problem_is_an_error_and_not_a_number():
    with pytest.raises(ArithmeticError):
        optimum([[1, -1]], [1], [1, 1])


def test_the_liking_picks_among_equilibria_and_never_leaves_them():
    # Matching pennies, in which each side has two ways to call heads, and a tempting bad play.
    payoff = np.array([[1, 1, -1, 1], [1, 1, -1, 1], [-1, -1, 1, 1], [-1, -1, -1, 0]], float)
    solved = Optimum(payoff, np.ones((1, 4)))
    for liking, expected in ([2, 1, 1, 9], [0.5, 0, 0.5, 0]), ([1, 2, 1, 9], [0, 0.5, 0.5, 0]):
        assert solved.table(np.array([liking], float))[0] == pytest.approx(expected)
        assert solved.mix(np.array(liking, float)) == pytest.approx(expected)

import numpy as np
import pytest

from yomiai.games.bell.solver import primitives as p
from yomiai.games.bell.solver.compiler import numba


def use_them_all(cells):
    a, b = p.load(cells, 0, 1), p.load(cells, 1, 2)
    p.store(cells, 2, 0, p.where_less(a, b, p.counting(), 7))
    p.store(cells, 3, 1, p.lesser(a, b) + 2 * p.greater(a, 0.5))
    p.store(cells, 4, 2, (p.least(a) - b) / p.spread(3))
    return p.bits_less(a, b), p.first(b)


@pytest.mark.slow
def test_compiled_lanes_do_what_their_python_says():
    rng, compiled = np.random.default_rng(1), numba.njit(use_them_all)
    for _ in range(50):
        plain = rng.integers(-2, 3, (5, p.LANES + 2)).astype(float)
        cells = plain.copy()
        assert compiled(cells) == use_them_all(plain)
        assert (cells == plain).all()

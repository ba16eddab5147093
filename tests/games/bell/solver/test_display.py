import pickle
import re

import pytest

from yomiai.games.bell.solver import solve

RECORDS = ["3 1 4 2 5 | 3:4", "1m 3 2 4 2 3 | 2:1", "1 2 | 1:2 2:1"]


@pytest.mark.parametrize("record", RECORDS)
def test_an_equilibrium_prints_draws_and_pickles(record):
    solved = solve(record)
    fresh = pickle.loads(pickle.dumps(solved))
    assert repr(solved) == f"<Equilibrium {record!r}: value {solved.value:+.6f}>"
    assert str(solved).startswith(record + "\n")
    assert f"<code>{record}</code>" in solved._repr_html_()
    for copy in (fresh, pickle.loads(pickle.dumps(solved))):
        assert (copy.value, copy.strategy(0)) == (solved.value, solved.strategy(0))


def test_the_notebooks_grid_holds_the_chances_of_each_pair_of_plays():
    solved = solve("3 1 4 2 | 3:4 1:2")
    cells = re.findall(r'%\)">(\d+)</td>', solved._repr_html_())
    assert [int(cell) for cell in cells] == (50 + 50 * solved.payoff).ravel().tolist()

from random import Random

import pytest

from yomiai.games.bell.deal import check_deal, deal
from yomiai.games.bell.notation import parse_manifest, replay
from yomiai.games.bell.solver import Solution
from yomiai.games.bell.study.cost import DEAREST_DEAL, check_cost, estimate


def test_no_legal_deal_is_estimated_above_the_dearest():
    check_deal(DEAREST_DEAL)
    rng = Random(1)
    assert max(estimate(deal(rng)) for _ in range(2000)) <= estimate(DEAREST_DEAL)


@pytest.mark.parametrize(
    "cargo", ["1 2 3 4 5 6 7 8 9", "9h 9h 9m 9m 9 8 4 2 1", "1h 2h 4m 8m 9 9 9 9"]
)
def test_a_study_that_is_no_deal_but_costs_less_than_one_is_let_through(cargo):
    check_cost(parse_manifest(cargo))


def test_the_estimate_ranks_manifests_as_the_solvers_tables_do():
    cargos = ["1 2 1 2 1 2 1", "1 2 4 5 5 5 5", "1h 2h 4m 9 9 9 9"]
    estimates = [estimate(parse_manifest(cargo)) for cargo in cargos]
    sizes = [Solution(replay(cargo)).nbytes for cargo in cargos]
    assert (estimates, sizes) == (sorted(estimates), sorted(sizes))

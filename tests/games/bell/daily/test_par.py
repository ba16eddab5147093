from random import Random

import pytest

from tests.support import vectors
from yomiai.games.bell import captains
from yomiai.games.bell.daily.par import obvious_margin, par
from yomiai.games.bell.deal import deal
from yomiai.games.bell.notation import parse_manifest
from yomiai.games.bell.rules import start

pytestmark = pytest.mark.slow


def best_of_every_line(position, captain):
    if position.over:
        return position.scores[0] - position.scores[1]
    theirs = captains.play(captain, position, 1)
    return max(best_of_every_line(position.dive(own, theirs), captain) for own in position.legal(0))


@pytest.mark.parametrize("day", vectors("daily-best"), ids=lambda day: day["captain"])
def test_par_matches_the_vectors(day):
    assert par(parse_manifest(day["cargo"]), day["captain"]) == day["best"]


# The contrarian's habit needs all nine weights.
@pytest.mark.parametrize("captain", [each for each in captains.HABITS if each != "contrarian"])
def test_pruning_loses_no_line_of_a_short_game(captain):
    rng = Random(captain)
    for _ in range(6):
        manifest = deal(rng)[:6]
        assert par(manifest, captain) == best_of_every_line(start(manifest), captain)


def test_the_obvious_plan_counts_effects():
    # Plain, it wins by one until only its 1 is left. A chain lets that 1 win early instead.
    assert obvious_margin(parse_manifest("1 2 5"), "climber") == 1 + 2 - 5
    assert obvious_margin(parse_manifest("1c 2 5"), "climber") == 1 + 2

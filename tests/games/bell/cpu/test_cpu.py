from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from yomiai.games.bell import cpu
from yomiai.games.bell.chart import all_readings, reader
from yomiai.games.bell.cpu import arena
from yomiai.games.bell.deal import deal
from yomiai.games.bell.notation import replay
from yomiai.games.bell.rules import start

pytestmark = pytest.mark.slow


def choices(level, record, side=0):
    rng, position = Random(1), replay(record)
    return [cpu.choose(level, position, side, rng) for _ in range(200)]


def mean_weight(plays):
    return sum(map(sum, plays)) / len(plays)


@pytest.mark.parametrize("level", cpu.LEVELS)
@given(seed=st.integers(0, 2**32))
def test_every_choice_is_legal_and_a_chart_table_is_whole(level, seed):
    rng = Random(seed)
    position = start(deal(rng))
    while not position.over:
        for side in (0, 1):
            choice = cpu.choose(level, position, side, rng)
            if reader(position) == side:
                assert sorted(choice) == all_readings(position, 1 - side)
                assert set(choice.values()) <= set(position.legal(side))
            else:
                assert choice in position.legal(side)
        position = position.dive(rng.choice(position.legal(0)), rng.choice(position.legal(1)))


@pytest.mark.parametrize("level", cpu.LEVELS)
def test_a_richer_cargo_gets_a_heavier_weight(level):
    cheap, rich = choices(level, "1 3 3 3 3 3 3 3 5"), choices(level, "5 3 3 3 3 3 3 3 1")
    assert mean_weight(rich) > mean_weight(cheap) + 2.5


@pytest.mark.parametrize("level", cpu.LEVELS)
def test_the_lightest_weight_goes_against_an_empty_hand(level):
    assert set(choices(level, "1 5 3 3 3 3 3 3 3 | 1:8+9")) == {(2,)}


def test_normal_holds_back_when_dearer_cargo_is_to_come():
    now, later = choices("normal", "3 1 1 1 1 1 2 2 2"), choices("normal", "3 5 5 5 5 5 4 4 4")
    assert mean_weight(now) > mean_weight(later) + 2


def test_normal_wins_by_one_when_two_charts_show_the_weight():
    tables = choices("normal", "1m 1m 4 3 3 3 3 3 5 | 1:1 9:8")
    for shown in (2, 3, 4, 5):
        assert Counter(table[shown,] for table in tables)[shown + 1,] > 120


def test_normal_counts_its_chain_and_never_pays_more_than_a_sure_win():
    # Their heaviest is 5 and their bell is gone, so 4 and the chain are enough.
    plays = choices("normal", "1 1 1 1c 5 1 1 1 1 | 1:8+9 2:- 3:7 9:6")
    assert set(plays) == {(4,)}


def test_normal_rings_for_a_tower_but_not_for_a_crumb():
    tower = choices("normal", "5 5 4 1 2 2 2 2 2 | 1:1 2:2")
    crumb = choices("normal", "1 5 4 5 2 2 2 2 2")
    assert sum(len(play) == 2 for play in tower) > 150
    assert all(len(play) == 1 for play in crumb)


def test_normal_varies_its_play():
    opening = Counter(choices("normal", "4 2c 3m 5 1h 3 4b 2 5"))
    assert len(opening) >= 5
    assert max(opening.values()) < 90


@pytest.mark.parametrize(
    ("first", "second", "least", "most"),
    [
        ("normal", "easy", 700, 1000),
        ("appraiser", "easy", 600, 1000),
        ("appraiser", "normal", 200, 450),
    ],
)
def test_wins_in_a_thousand_games(first, second, least, most):
    winners = Counter(arena.match((arena.player(first), arena.player(second)), 1000, Random(1)))
    assert least <= winners[0] <= most

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import vectors
from yomiai.games.bell.chart import all_readings, reader, readings_of
from yomiai.games.bell.deal import check_deal, deal
from yomiai.games.bell.notation import format_record, parse_play, replay
from yomiai.games.bell.rules import start
from yomiai.games.errors import BadRecord, IllegalAction

CARGO = "2c 4 3m 5 1h 3 4b 2 5"


@st.composite
def games(draw):
    rng = Random(draw(st.integers(0, 2**32)))
    position = start(deal(rng))
    while not position.over:
        # Singles as often as bells, or nearly every game would ring at once.
        pools = [[p for p in position.legal(s) if len(p) < 2 or rng.random() < 0.1] for s in (0, 1)]
        position = position.dive(rng.choice(pools[0]), rng.choice(pools[1]))
    return position


@pytest.mark.parametrize("game", vectors("bell-games"), ids=lambda game: game["record"])
def test_vector(game):
    position = replay(game["record"])
    assert list(position.scores) == game["scores"]
    assert [dive.lifted_by for dive in position.dives] == game["lifted_by"]
    assert (position.over, position.winner) == (game["over"], game["winner"])


@given(games())
def test_points_are_conserved(end):
    total = sum(cargo.points for cargo in end.manifest)
    for position in (*map(end.before, range(9)), end):
        assert sum(position.scores) + position.points_left == total


@given(games())
def test_each_weight_drops_once(end):
    for side in (0, 1):
        dropped = [weight for dive in end.dives for weight in dive.plays[side]]
        assert sorted(dropped) == list(range(1, 10))


@given(games(), st.integers(0, 8))
def test_a_record_survives_a_round_trip(end, dive):
    assert replay(format_record(end)) == end
    assert replay(format_record(end.before(dive))) == end.before(dive)


@given(games())
def test_swapping_sides_mirrors_the_result(end):
    mirror = start(end.manifest)
    for dive in end.dives:
        mirror = mirror.dive(*reversed(dive.plays))
    assert mirror.sides == end.sides[::-1]
    assert mirror.winner == {0: 1, 1: 0, None: None}[end.winner]


def test_deals_are_legal_and_use_every_place_and_effect():
    rng, seen = Random(1), Counter()
    for _ in range(500):
        manifest = deal(rng)
        check_deal(manifest)
        seen.update((place, cargo.effect) for place, cargo in enumerate(manifest) if cargo.effect)
    assert len(seen) == 8 * 4


@pytest.mark.parametrize(
    ("cargo", "code"),
    [
        ("2c 4 3m 5 1h 3 4b 2", "deal_count"),
        ("2c 4 3m 5 2h 3 4b 2 4", "deal_points"),
        ("2c 4 3m 6 1h 3 4b 2 4", "deal_points"),
        ("5c 5 5m 5 1h 3 4b 2 5", "deal_total"),
        ("2 4 3m 5 1h 3 4b 2 5c", "deal_effects"),
    ],
)
def test_a_study_manifest_is_not_a_deal(cargo, code):
    with pytest.raises(BadRecord) as refusal:
        check_deal(replay(cargo).manifest)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("dives", "play", "code"),
    [
        ("4:6", "4", "weight_spent"),
        ("", "0", "no_such_weight"),
        ("", "4+4", "bad_bell"),
        ("", "-", "must_drop"),
        ("8+9:1", "1", "must_be_empty"),
        ("8+9:1 -:2", "1+2", "bell_rung"),
        ("1:1 2:2 3:3 4:4 5:5 6:6 7:7", "8+9", "bell_too_late"),
    ],
)
def test_an_illegal_play_says_why(dives, play, code):
    with pytest.raises(IllegalAction) as refusal:
        replay(f"{CARGO} | {dives}").check(0, parse_play(play))
    assert refusal.value.code == code


def test_effects_stack_and_never_take_a_weight_below_zero():
    position = replay("1c 1c 1b 1b 1 1 1 1 1 | 5:5 6:6 7:7 9:8")
    assert position.weight(0, (1,)) == 5
    assert (position.weight(1, (9,)), position.weight(1, (2,))) == (5, 0)


def test_an_empty_hand_keeps_its_effects_for_the_dive_after():
    position = replay("1c 1 1 1 1 | 4+5:1 -:2")
    assert position.weight(0, (1,)) == 3


def test_plain_discards_a_collided_cargo_and_has_no_bell():
    assert replay("3 2 1 | 1:1 3:2 2:3", plain=True).scores == (2, 1)
    assert replay("3 2 1", plain=True).legal(0) == ((1,), (2,), (3,))


def test_a_chart_shows_the_heavier_weight_and_any_other_held():
    position = replay("1m 1 1 1 1 | 5:1")
    assert reader(position) == 0
    assert readings_of(position, 1, (2, 4)) == [(2, 4), (3, 4), (4, 5)]
    assert len(all_readings(position, 1)) == 6


@pytest.mark.parametrize("record", ["1m 1m 1 1 | 1:1 4:2", "1 1m 1 | 1:1 3:2"])
def test_two_charts_or_one_weight_left_give_no_decoy(record):
    assert readings_of(replay(record), 1, (3,)) == [(3,)]


def test_nobody_reads_with_an_empty_hand_in_the_dive_or_a_chart_on_each_side():
    assert reader(replay("1m 1m 1 1 1 | 4+5:1")) is None
    assert reader(replay("1m 1 1 1 1 | 5:1+2")) is None
    assert reader(replay("1m 1m 1 1 1 | 4+5:1 -:2")) is None

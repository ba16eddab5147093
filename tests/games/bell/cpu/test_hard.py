import json
from collections import Counter
from pkgutil import resolve_name
from random import Random

import pytest

from yomiai.games.bell.chart import all_readings
from yomiai.games.bell.cpu import hard
from yomiai.games.bell.notation import replay
from yomiai.games.bell.solver import HardPlayer, solve
from yomiai.games.bell.solver.player import odds

CARGO = "3m 1 4h 2 5c 2"


def run(job):
    answer = resolve_name(job.task)(*job.args, progress=lambda stage, done: None)
    return json.loads(json.dumps(answer))


def choose(record, side, rng=None):
    position = replay(record)
    return hard.choose(run(hard.job_for(position, side)), position, side, rng or Random(0))


@pytest.mark.slow
def test_one_opening_serves_both_sides_whatever_was_dropped_first():
    first = replay(CARGO)
    opening = run(hard.opening_job(first.manifest))
    for own in first.legal(0):
        for other in first.legal(1):
            position = first.dive(own, other)
            assert hard.job_for(position, 1) == hard.opening_job(first.manifest)
            for side in (0, 1):
                choice = hard.choose(opening, position, side, Random(0))
                plays = [choice] if isinstance(choice, tuple) else choice.values()
                assert set(plays) <= set(position.legal(side))


@pytest.mark.parametrize(("dive", "side"), [("2:4", 0), ("2:4", 1), ("4:2", 1), ("1+2:5", 1)])
def test_the_opening_holds_the_solvers_odds(dive, side):
    position = replay(f"{CARGO} | {dive}")
    kept = run(hard.job_for(position, side))[hard.line(position, side)]
    assert kept == odds(solve(position), side)


def test_later_dives_are_light_jobs_that_are_not_kept():
    job = hard.job_for(replay(f"{CARGO} | 1:2 2:1"), 0)
    assert not job.heavy
    assert not job.keep
    assert run(hard.WARM_UP) == {}


def test_plays_are_drawn_as_often_as_the_equilibrium_says():
    position, rng = replay("3 1 4 2 5"), Random(1)
    opening, mix = run(hard.job_for(position, 1)), solve(position).mix(1)
    drawn = Counter(hard.choose(opening, position, 1, rng) for _ in range(5000))
    assert len(mix) > 1
    assert {play: count / 5000 for play, count in drawn.items()} == pytest.approx(mix, abs=0.02)


def test_holding_a_chart_it_fixes_a_whole_table():
    record = "1 3m 4 2 5 2 | 2:1 1:4"
    assert sorted(choose(record, 1)) == all_readings(replay(record), 0)


def test_an_empty_hand_needs_no_thought():
    assert choose(f"{CARGO} | 1:1 2+3:2", 0) == ()


@pytest.mark.parametrize(
    ("record", "value"),
    [("9 9 9 5 1 | 2:1 3:3 5:4", 1), ("9 9 9 5 1 | 1:2 3:4 4:5", -1)],
)
def test_won_or_lost_it_still_goes_for_the_richer_cargo(record, value):
    solved = solve(record)
    assert (solved.payoff == value).all()
    assert choose(record, 0) == solved.position.legal(0)[-1]


@pytest.mark.parametrize("record", ["4 3 3 5 | 4:3 3:1", "4 5 3 5 | 1:3 4:1"])
def test_when_lost_it_makes_the_play_that_a_blunder_would_reward(record):
    solved = solve(record)
    assert solved.value == -1
    assert solved.payoff[solved.position.legal(0).index(choose(record, 0))].max() == 1


def test_the_player_for_programs_draws_as_the_server_does():
    player = HardPlayer(replay(CARGO).manifest)
    for dives in ("", "1:6", "1:6 6:1", "6:1 1:6 5:2 4:3"):
        record = f"{CARGO} | {dives}"
        for side in (0, 1):
            assert player.choose(replay(record), side, Random(2)) == choose(record, side, Random(2))

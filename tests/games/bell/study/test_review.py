import json
from pkgutil import resolve_name

import pytest

from yomiai.games.bell.notation import replay
from yomiai.games.bell.solver import review, solve
from yomiai.games.bell.study.jobs import review_job

GAME = "3 1 4 2 5 | 3:4 1:2 5:1 2:3 4:5"
CHART = "1m 3 2 4 2 3 | 2:1 5:4"


def reviewed(record, readings=None):
    job = review_job(replay(record), readings or {})
    answer = resolve_name(job.task)(*job.args, progress=lambda stage, done: None)
    return json.loads(json.dumps(answer, allow_nan=False))


def verdicts(dive):
    return [side["verdict"] for side in dive["sides"]]


def test_the_graph_is_the_value_of_each_position():
    result = reviewed(GAME)
    assert set(result) == set(review.Review.__annotations__)
    values = [solve(dive["record"]).value for dive in result["dives"]] + [solve(GAME).value]
    assert result["values"] == pytest.approx(values, abs=1e-6)
    assert (result["over"], result["winner"]) == (True, 1)


@pytest.mark.parametrize("record", [GAME, "3 1 4 2 5 | 1+2:5 -:1", CHART])
def test_the_figures_of_a_dive_agree_with_one_another(record):
    for dive in reviewed(record)["dives"]:
        for side, (sign, own) in enumerate(zip((1, -1), dive["sides"], strict=True)):
            plays = {each["play"]: each for each in own["plays"]}
            assert len(plays) == len(replay(dive["record"]).legal(side))
            assert sum(each["probability"] for each in plays.values()) == pytest.approx(1, abs=1e-4)
            assert plays[own["play"]]["outcome"] == pytest.approx(sign * dive["after"], abs=2e-6)
            if dive["reader"] != side:
                best = max(each["worth"] for each in plays.values())
                assert own["expected"] == pytest.approx(best, abs=2e-6)
                assert best == pytest.approx(sign * dive["before"], abs=2e-6)


def test_a_fair_guess_that_lost_is_no_mistake():
    result = reviewed("3 1 4 2 5 | 3:4 1:2")
    assert [verdicts(dive) for dive in result["dives"]] == [
        ["guess_lost", "guess_won"],
        ["sound", "sound"],
    ]
    assert result["turning_point"] == {"dive": 0, "side": 0, "swing": 0.5, "cause": "guess"}
    assert (result["over"], result["winner"]) == (False, None)


def test_the_heaviest_weights_on_the_cheapest_cargo_are_a_mistake():
    result = reviewed("1 5 4 3 5 | 1:4+5 2:-")
    blunder = result["dives"][0]["sides"][1]
    assert (blunder["verdict"], blunder["loss"]) == ("mistake", 1)
    assert result["turning_point"] == {"dive": 0, "side": 1, "swing": 1, "cause": "mistake"}
    assert verdicts(result["dives"][1]) == ["already_won", "forced"]


def test_a_mistake_is_not_blamed_for_a_fall_that_the_better_play_shares():
    result = reviewed("2m 4 3c 5m 1 3 4b 2 5 | 9:5 2:7 1:8 8:2 7:1 3:3 4:4+9 6:- 5:6")
    turn = result["turning_point"]
    own = result["dives"][turn["dive"]]["sides"][turn["side"]]
    outcomes = {each["play"]: each["outcome"] for each in own["plays"]}
    assert (turn["dive"], own["verdict"]) == (3, "mistake")
    assert outcomes[own["why"]["better"]] == outcomes[own["play"]] == -1
    assert turn["cause"] == "guess"


def test_throwing_away_a_forced_win_is_a_mistake():
    last = reviewed("2 1m 5 3 2 | 1:2 3:1 5:4")["dives"][-1]
    assert (last["before"], last["after"]) == (-1, 0)
    assert verdicts(last) == ["already_lost", "mistake"]


def test_a_reader_is_judged_by_what_its_chart_showed():
    solved = solve(replay(CHART).before(1))
    losses = []
    for reading in [(2, 4), (3, 4), (4, 5), (4, 6)]:
        dive = reviewed(CHART, {1: reading})["dives"][1]
        own = dive["sides"][0]
        assert (dive["reader"], dive["reading"]) == (0, list(reading))
        shares = [each["probability"] for each in own["plays"] if each["probability"]]
        assert shares == pytest.approx(list(solved.mix(0, reading).values()), abs=1e-6)
        losses.append(own["loss"])
    assert min(losses) < max(losses)

    unknown = reviewed(CHART)["dives"][1]
    assert (unknown["reading"], unknown["sides"][0]["loss"]) == (None, min(losses))


def test_a_game_that_has_not_begun_has_nothing_to_say():
    result = reviewed("3 1 4 2 5")
    assert (result["values"], result["dives"], result["turning_point"]) == ([0], [], None)

"""What a review says, checked against fresh solves and the rules."""

from collections import Counter
from random import Random

import pytest

from yomiai.games.bell.chart import reader, readings_of
from yomiai.games.bell.notation import parse_play, parse_readings, replay
from yomiai.games.bell.solver import analyse, solve

pytestmark = pytest.mark.slow

CARGOS = ["2m 3c 1m 4h 2 5", "1b 4m 2h 3c 5 3", "3h 2m 2m 4b 1 5", "2c 1c 4 3m 5h 2"]


def dive_of(record, dive, readings=""):
    position = replay(record)
    return analyse(position, parse_readings(readings, position))["dives"][dive - 1]


def random_game(rng):
    position, readings = replay(rng.choice(CARGOS)), {}
    while not position.over:
        plays = [rng.choice(position.legal(side)[:7]) for side in (0, 1)]
        if (side := reader(position)) is not None and rng.random() < 0.8:
            seen = readings_of(position, 1 - side, plays[1 - side])
            readings[len(position.dives)] = rng.choice(seen)
        position = position.dive(*plays)
    return position, readings


def check_meeting(position, side, met, reply):
    plays = (parse_play(met["play"]), reply)
    reached = position.dive(*(plays[::-1] if side else plays))
    dive = reached.dives[-1]
    assert (met["weight"], met["reply_weight"]) == (dive.weights[side], dive.weights[1 - side])
    assert (dive.lifted_by, dive.collision) == {
        "lifts": (side, False),
        "loses": (1 - side, False),
        "stays": (None, True),
        "harpoons": (side, True),
        "harpooned": (1 - side, True),
    }[met["result"]]
    assert met["value"] == pytest.approx(solve(reached).value * (-1 if side else 1), abs=1e-6)


def test_every_reason_given_is_true_over_many_games():
    rng, met = Random(1), Counter()
    for _ in range(80):
        game, readings = random_game(rng)
        for dive in analyse(game, readings)["dives"]:
            position = game.before(dive["dive"])
            for side, own in enumerate(dive["sides"]):
                why = own["why"]
                assert bool(why) == (own["verdict"] in ("mistake", "slip"))
                if not why:
                    continue
                reply, play = parse_play(why["reply"]), parse_play(own["play"])
                reading = why["reading"] and tuple(why["reading"])
                role = {None: "blind", side: "reads", 1 - side: "is read"}[dive["reader"]]
                met.update([role, why["played"]["result"]])
                assert why["better_worth"] - why["worth"] == pytest.approx(own["loss"], abs=1e-5)
                check_meeting(position, side, why["played"], reply)
                if role == "is read":
                    assert why["instead"] is None
                    assert reading in readings_of(position, side, play)
                    assert why["played"]["value"] <= why["worth"] + 1e-6
                    assert own["forced_win"] or reply in solve(position).mix(1 - side, reading)
                    continue
                check_meeting(position, side, why["instead"], reply)
                assert why["instead"]["value"] > why["played"]["value"]
                if role == "reads":
                    assert reading in readings_of(position, 1 - side, reply)
                    assert dive["reading"] in (None, why["reading"])
                else:
                    assert own["forced_win"] or reply in solve(position).mix(1 - side)
    assert len(met) == 8, met


def test_a_win_is_called_forced_only_when_no_possible_reply_escapes():
    rng, wins = Random(2), 0
    for _ in range(30):
        game, readings = random_game(rng)
        for dive in analyse(game, readings)["dives"]:
            side, position = dive["reader"], game.before(dive["dive"])
            if side is None or not dive["reading"]:
                continue
            payoff = -solve(position).payoff.T if side else solve(position).payoff
            possible = [
                tuple(dive["reading"]) in readings_of(position, 1 - side, reply)
                for reply in position.legal(1 - side)
            ]
            forced = bool((payoff[:, possible] > 1 - 1e-9).all(axis=1).any())
            assert dive["sides"][side]["forced_win"] == forced
            wins += forced and abs(dive["before"]) < 1
    assert wins


def test_the_tie_that_a_chain_makes_is_the_reason():
    why = dive_of("2 2m 2 5c 1b 1 5b 3 4 | 3:5 4:8 5:7 8:2 1:4", 5)["sides"][0]["why"]
    assert (why["reply"], why["played"]["result"]) == ("4", "loses")
    assert [why["instead"][key] for key in ("play", "weight", "result")] == ["2", 4, "stays"]


def test_against_a_reader_another_play_would_have_been_read_too():
    record = "3 4 3h 2m 5c 1 3 3c 4 | 9:7 8:8 1+2:3+5 -:- 3:9 7:2 4:1 6:6 5:4"
    blind = dive_of(record, 6, "6:4,7")["sides"][0]
    assert {play["outcome"] for play in blind["plays"]} == {-1}


def test_what_a_reading_gave_is_told_apart_from_what_the_play_lost():
    record = "2c 4 4m 2b 5c 2 2 3 1 | 3:2 8:5 9:3 2:1 6:4 1:6 5:7 7:8 4:9"
    dive = dive_of(record, 4, "4:1,4")
    steps = [dive["before"], dive["informed"], dive["sides"][0]["worth"], dive["after"]]
    assert [round(50 + 50 * value) for value in steps] == [68, 93, 71, 90]
    assert dive["sides"][0]["theme"] == "charts"

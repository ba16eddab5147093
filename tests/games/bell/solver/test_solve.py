from functools import cache
from random import Random

import numpy as np
import pyspiel
import pytest

from tests.games.bell.solver import referee
from tests.support import vectors
from yomiai.games.bell.chart import reader
from yomiai.games.bell.deal import Cargo, Effect
from yomiai.games.bell.notation import replay
from yomiai.games.bell.rules import start
from yomiai.games.bell.solver import Solution, compiler, solve, sweeps


def assert_no_reply_gains(solved):
    assert referee.guaranteed(solved, 0) == pytest.approx(solved.value, abs=1e-8)
    assert referee.guaranteed(solved, 1) == pytest.approx(-solved.value, abs=1e-8)


def random_dive(position, rng):
    # Mostly single weights, and often equal ones, so that piles build and bells last.
    plays = [position.legal(side) for side in (0, 1)]
    plays = [each if rng.random() < 0.3 else [p for p in each if len(p) < 2] for each in plays]
    first = rng.choice(plays[0])
    copied = first in plays[1] and rng.random() < 0.3
    return position.dive(first, first if copied else rng.choice(plays[1]))


@pytest.mark.parametrize("vector", vectors("bell-values"), ids=lambda vector: vector["record"])
def test_every_vector_has_its_value_and_no_reply_gains(vector):
    solved = solve(vector["record"])
    assert solved.value == pytest.approx(vector["value"], abs=1e-6)
    assert_no_reply_gains(solved)


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_plain_recursion_agrees_on_study_manifests(seed, plain):
    rng = Random(seed)
    count = 2 + seed % 8
    effects = rng.sample(list(Effect) * 2, min(4, count)) + [None] * (count - 4)
    rng.shuffle(effects)
    position = start(tuple(Cargo(rng.randint(1, 9), effect) for effect in effects), plain=plain)
    while len(position.dives) < count - 4:
        position = random_dive(position, rng)
    assert solve(position).payoff == pytest.approx(referee.payoff_of(position, {}), abs=1e-8)


@pytest.mark.parametrize(
    ("record", "side"),
    [
        ("1m 3 2 4 2 | 2:1", 0),
        ("1m 3 2 4 2 | 1:2", 1),
        ("1m 1m 3 2 4 2 | 3:3 1:2", 1),  # two charts, so no decoy
        ("1m 1m 3 2 4 2 | 1+2:1 -:2", None),  # the charts cancel once both hold one
        ("1m 1m 3 2 4 2 | 1+2:1", None),  # an empty hand keeps its chart
        ("2 1m 3 | 1:3 3:1", 0),  # one weight left
    ],
)
def test_charts(record, side):
    position = replay(record)
    assert reader(position) == side
    solved, payoff = solve(position), referee.payoff_of(position, {})
    assert solved.value == pytest.approx(referee.dive_value(position, payoff), abs=1e-8)
    assert_no_reply_gains(solved)


@pytest.mark.parametrize(
    ("cargo", "plain"), [("4m 5 1 4h 2c 4b 4 2 3", False), ("9m 8m 9 7b 9 8 9c 9 8", True)]
)
def test_a_whole_deal_agrees_with_highs_at_every_step_of_many_games(cargo, plain):
    rng, first = Random(1), replay(cargo, plain=plain)
    solution = Solution(first)
    assert solution.at(first).value == 0
    for _ in range(25):
        before = solution.at(first)
        while abs(before.value) < 1 and not before.position.over:
            position = before.position
            assert before.value == pytest.approx(
                referee.dive_value(position, before.payoff), abs=1e-8
            )
            assert_no_reply_gains(before)
            after = solution.at(random_dive(position, rng))
            made = after.position.dives[-1].plays
            pair = tuple(position.legal(side).index(made[side]) for side in (0, 1))
            assert after.value == pytest.approx(before.payoff[pair], abs=1e-8)
            before = after


@pytest.mark.parametrize("order", ["ascending", "descending"])
@pytest.mark.parametrize("cards", [3, 4, 5])
def test_the_plain_game_is_openspiels_goofspiel(cards, order):
    game = pyspiel.load_game("goofspiel", {"num_cards": cards, "points_order": order})
    states = {}

    def value(state):
        return state.returns()[0] if state.is_terminal() else referee.game_value(payoff(state))

    def payoff(state):
        states[str(state)] = state
        return known_payoff(str(state))

    @cache
    def known_payoff(key):
        state = states[key]
        bids = state.legal_actions(0), state.legal_actions(1)
        return np.array([[value(after(state, a, b)) for b in bids[1]] for a in bids[0]])

    def after(state, *bids):
        state = state.clone()
        state.apply_actions(bids)
        return state

    points = sorted(range(1, cards + 1), reverse=order == "descending")
    first = replay(" ".join(map(str, points)), plain=True)
    solution, rng = Solution(first), Random(cards)
    for _ in range(10):
        position, state = first, game.new_initial_state()
        while not state.is_terminal():
            if cards - len(position.dives) <= 4:  # a fifth card takes the referee too long
                assert solution.at(position).payoff == pytest.approx(payoff(state), abs=1e-8)
            position = random_dive(position, rng)
            state = after(state, *(play[0] - 1 for play in position.dives[-1].plays))
        assert solution.at(position).value == state.returns()[0]


@pytest.mark.parametrize("threads", [1, 5])
def test_the_number_of_threads_changes_nothing(threads, monkeypatch):
    record = "5c 5m 1 3 1 5h 5 1h 2 | 3:9 8:7"
    expected = solve(record).payoff
    monkeypatch.setattr(sweeps, "THREADS", threads)
    monkeypatch.setattr(compiler, "THREADS", threads)
    assert solve(record).payoff == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(("record", "value"), [("2 1 | 2:1 1:2", 1), ("1 1 | 1:1 2:2", 0)])
def test_a_finished_game_has_its_result_and_no_plays(record, value):
    solved = solve(record)
    assert (solved.value, solved.strategy(0), solved.worth(1)) == (value, {}, {})


def test_a_solution_answers_for_positions_outside_it():
    solution = Solution(replay("3 1 2 4 2 | 5:1"))
    for record in ("3 1 2 4 2", "3 1 2 4 2 | 1:4", "3 1 2 4 1 | 5:1", "3 1 2 4 2 | 1:2 3:3"):
        assert solution.at(replay(record)).payoff == pytest.approx(solve(record).payoff)


def test_a_reader_must_say_what_it_read():
    with pytest.raises(ValueError, match="reads a chart"):
        solve("1m 3 2 4 2 | 2:1").mix(0)


def test_progress_rises_in_many_steps_to_the_end():
    told = []
    solve("5c 5m 1 3 1 5h 5 1h 2 | 3:9 8:7", lambda *report: told.append(report))
    shares = [done for stage, done in told if stage == "solve"]
    assert shares == sorted(shares)
    assert (shares[0], shares[-2]) == (0, pytest.approx(1, abs=1e-3))
    assert max(np.diff(shares)) < 0.25

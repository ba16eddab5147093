import json
from random import Random
from statistics import fmean

import pytest

from benchmarks.rival_habits import HELD_OUT
from yomiai.games.bell.cpu import arena
from yomiai.games.bell.deal import deal, format_manifest
from yomiai.games.bell.notation import replay
from yomiai.games.bell.rival.forecast import Forecaster
from yomiai.games.bell.rival.history import Played
from yomiai.games.bell.rival.learning import remembered
from yomiai.games.bell.rules import start


def games(player, count, seed=1):
    rng, player = Random(seed), arena.player(player) if isinstance(player, str) else player
    players = player, arena.player("easy")
    return [Played(arena.play_game(deal(rng), players, rng), 0) for _ in range(count)]


def hits(history, player):
    """The share of plays foreseen in new games, each begun from what a table would keep."""
    right = []
    for ended, _ in games(player, 5, seed=2):
        memory = json.loads(json.dumps(remembered(history, start(ended.manifest), 0)))
        for number, dive in enumerate(ended.dives[:-1]):
            forecaster, before = Forecaster(memory), ended.before(number)
            forecaster.watch(before, 0)
            odds = forecaster.forecast(before, 0).odds
            assert odds.sum() == pytest.approx(1)
            right.append(before.legal(0)[odds.argmax()] == dive.plays[0])
    return fmean(right)


def test_a_stranger_is_expected_to_drop_heavier_for_more():
    def expected(cargo):
        odds = Forecaster().forecast(replay(cargo), 0).odds[:9]
        return odds @ range(1, 10) / odds.sum()

    assert expected("5 4 3m 2c 1h 3 4b 2 5") > expected("1 4 3m 2c 5h 3 4b 2 5") + 1.5


@pytest.mark.parametrize("captain", ["appraiser", "mimic", "sore-loser", "ringer"])
def test_a_habit_is_learnt_within_five_games(captain):
    assert hits(games(captain, 5), captain) > 0.85


def test_a_habit_that_it_was_not_written_for_is_learnt_too():
    habit = HELD_OUT["bluffer"]
    assert hits(games(habit, 8), habit) > hits([], habit) + 0.15


def test_it_follows_a_change_of_habit():
    history = games("greedy", 17) + games("contrarian", 3, seed=3)
    assert hits(history, "contrarian") > 0.85


def test_a_memory_is_small_and_holds_no_game():
    history = games("normal", 20)
    kept = json.dumps(remembered(history, replay("2c 4 3m 5 1h 3 4b 2 5"), 0))
    assert len(kept) < 10_000
    assert not any(format_manifest(game.position.manifest) in kept for game in history)


def test_a_memory_in_another_format_is_a_stranger():
    position = replay("2c 4 3m 5 1h 3 4b 2 5")
    odds = Forecaster({"format": 0}).forecast(position, 0).odds
    assert (odds == Forecaster().forecast(position, 0).odds).all()

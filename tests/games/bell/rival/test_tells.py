from random import Random

from benchmarks.rival_habits import DESIGNED_FOR
from tests.support import ROOT
from yomiai.games.bell import arena
from yomiai.games.bell.deal import deal
from yomiai.games.bell.notation import replay
from yomiai.games.bell.rival.history import Played
from yomiai.games.bell.rival.tells import tells


def games(player, count):
    rng, players = Random(1), (player, arena.player("easy"))
    return [Played(arena.play_game(deal(rng), players, rng), 0) for _ in range(count)]


def hard_games():
    """Hard played the first side of these games, each on its own deal, against normal."""
    lines = (ROOT / "tests/games/bell/rival/hard-games.txt").read_text().splitlines()
    return [Played(replay(line), 0) for line in lines]


def habits(history):
    return [(tell["when"], tell["does"]) for tell in tells(history)["tells"]]


def test_it_says_how_many_more_games_it_needs():
    history = games(arena.player("plunger"), 3)
    assert tells(history) == {"games": 3, "games_needed": 2, "tells": []}


def test_a_noisy_habit_is_told_in_its_own_terms_with_its_count():
    history = games(DESIGNED_FOR["greedy"], 15)
    assert habits(history)[:2] == [("pile3", "lightest"), ("pile4", "heaviest")]
    for tell in tells(history)["tells"]:
        assert tell["perfect"] + 0.25 <= tell["times"] / tell["dives"] <= 1


def test_a_habit_that_has_been_dropped_is_not_told():
    old = games(arena.player("plunger"), 30)
    assert any(does == "heaviest" for _, does in habits(old))
    assert all(does != "heaviest" for _, does in habits(old + games(arena.player("climber"), 10)))


def test_one_line_played_again_and_again_on_one_cargo_is_no_tell():
    assert [habits([game] * 20) for game in hard_games()[:5]] == [[]] * 5


def test_perfect_play_is_seldom_told_of_a_tell():
    played, rng = hard_games(), Random(1)
    alarms = [bool(habits(rng.sample(played, count))) for count in (5, 10, 20, 40) * 25]
    assert sum(alarms) < 10

from random import Random

import pytest

from benchmarks.rival_habits import DESIGNED_FOR
from benchmarks.tells import HABITS, played
from tests.support import ROOT
from yomiai.games.bell.cpu import arena
from yomiai.games.bell.deal import deal
from yomiai.games.bell.notation import replay
from yomiai.games.bell.rival.history import Played
from yomiai.games.bell.rival.tells import impression, tells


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
    assert dict(habits(history)) == {"pile3_down": "lightest", "pile4": "heaviest"}
    for tell in tells(history)["tells"]:
        assert tell["perfect"] + 0.25 <= tell["times"] / tell["dives"] <= 1


def test_a_habit_that_has_been_dropped_is_not_told():
    old = games(arena.player("plunger"), 30)
    assert any(does == "heaviest" for _, does in habits(old))
    assert all(does != "heaviest" for _, does in habits(old + games(arena.player("climber"), 10)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("greedy", "contrary"),
        ("contrary", "greedy"),
        ("greedy", "half greedy"),
        ("greedy", "anxious"),
        ("anxious", "collector"),
        ("collector", "seesaw"),
        ("plunger", "greedy"),
        ("seesaw", "plunger"),
        ("dice", "matcher"),
        ("greedy", "dice"),
    ],
)
@pytest.mark.parametrize("before", [6, 30])
def test_after_a_change_the_new_habit_is_told_whole_and_nothing_else(old, new, before):
    rng = Random(1)
    history = [*played(HABITS[old], before, 0, rng), *played(HABITS[new], 6, 0, rng)]
    assert dict(habits(history)) == HABITS[new]
    assert all(tell["times"] == tell["dives"] for tell in tells(history)["tells"])


def test_the_bell_is_followed_apart_from_the_weights():
    rng = Random(1)
    quiet = list(played({"always": "lightest"}, 8, 0, rng))
    ringing = list(played({"pile4": "rings", "always": "lightest"}, 8, 0, rng))
    assert ("pile4", "rings") in habits(quiet + ringing)
    assert habits(ringing + quiet) == [("always", "lightest")]


@pytest.mark.parametrize("seed", range(5))
def test_a_bell_that_opens_every_game_is_told_of_the_first_dive(seed):
    assert habits(list(played({"first": "rings"}, 10, 0, Random(seed)))) == [("first", "rings")]


def test_a_count_and_what_it_leaves_out_add_up_to_the_dives_of_its_kind():
    history = list(played(HABITS["greedy"], 8, 0, Random(1)))
    tell = next(tell for tell in tells(history)["tells"] if tell["when"] == "pile4")
    big = [game.before(n).pile_points >= 4 for game, _ in history for n in range(9)]
    assert (tell["games"], tell["dives"] + tell["left_out"]) == (8, sum(big))
    assert tell["left_out"] > 0


def test_one_line_played_again_and_again_on_one_cargo_is_no_tell():
    assert [habits([game] * 20) for game in hard_games()[:5]] == [[]] * 5


@pytest.mark.slow
def test_perfect_play_is_seldom_told_of_a_tell():
    played, rng = hard_games(), Random(1)
    alarms = [bool(habits(rng.sample(played, count))) for count in (5, 10, 20, 40) * 25]
    assert sum(alarms) < 10


@pytest.mark.parametrize("captain", ["plunger", "climber", "greedy", "appraiser", "mimic"])
def test_one_game_of_a_plain_habit_leaves_an_impression(captain):
    for game in games(arena.player(captain), 5):
        noticed = impression(game)
        assert noticed
        assert all(tell["games"] == 1 and tell["times"] > tell["dives"] / 2 for tell in noticed)

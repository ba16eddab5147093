from functools import cache

import pytest

from tests.ranked import marked_games
from yomiai.games.bell.rank.games import check_games
from yomiai.games.bell.rank.grading import TOP, rank
from yomiai.games.bell.rank.marks import THEMES
from yomiai.games.bell.rank.tasks import rank_of


def ranked(history):
    return rank_of(check_games(history))


@cache
def after_twenty(player):
    return ranked(marked_games(player))


def test_easy_normal_and_hard_land_far_apart_and_in_order():
    easy, normal, hard = (after_twenty(player)["grade"] for player in ("easy", "normal", "hard"))
    assert easy + 3 <= normal <= hard - 3
    assert after_twenty("hard").items() >= {"dan": 5, "kyu": None, "next": None}.items()


@pytest.mark.parametrize(("player", "fault"), [("appraiser", "habits"), ("likeliest", "likeliest")])
def test_a_readable_player_stays_well_below_hard_and_is_told_why(player, fault):
    found = after_twenty(player)
    assert found["grade"] <= TOP - 5
    assert found["next"] == fault
    assert found["read"] > found["read_if_perfect"] + 0.3


def test_a_player_who_is_hard_to_read_is_pointed_at_the_dearest_part_of_the_game():
    lost = {t: sum(g["marks"]["given"].get(t, 0) for g in marked_games("normal")) for t in THEMES}
    assert after_twenty("normal")["next"] == max(lost, key=lost.get)


@pytest.mark.parametrize("before", ["appraiser", "likeliest", "normal"])
def test_a_fault_that_the_latest_games_do_not_show_is_not_named(before):
    assert ranked(marked_games(before)[:11] + marked_games("hard")[11:])["next"] == "games"


def test_tallies_stand_in_for_their_games():
    found = after_twenty("appraiser")
    assert ranked([{"tally": tally} for tally in found["tallies"]]) == found


def test_a_cargo_counts_only_the_first_time():
    games = marked_games("hard")[:4]
    assert ranked(games[:1] * 20).items() >= {"games": 1, "grade": None, "games_needed": 2}.items()
    # All these players met the same cargos.
    assert ranked(marked_games("easy")[:4] + games * 5) == ranked(marked_games("easy")[:4])


def test_each_early_game_opens_one_grade():
    found = [ranked(marked_games("hard")[:count]) for count in (2, 3, 4)]
    assert [(each["kyu"], each["next"]) for each in found] == [
        (None, "games"),
        (8, "games"),
        (7, "games"),
    ]


def test_games_in_which_nothing_could_go_wrong_earn_nothing():
    idle = [{"given": {}, "risked": 0, "habits": [0, 0, 0], "likeliest": [0, 0, 0]}] * 20
    assert rank(idle)["grade"] < after_twenty("normal")["grade"]

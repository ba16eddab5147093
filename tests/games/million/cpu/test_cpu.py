from random import Random

import pytest

from yomiai.games.million.cpu import choose
from yomiai.games.million.cpu.outlook import outlook
from yomiai.games.million.cpu.simulation import play_batch
from yomiai.games.million.house import STANDARD, HouseRules
from yomiai.games.million.notation import replay
from yomiai.games.million.rules import SEAT_COUNTS, Battle, Board, Position

pytestmark = pytest.mark.slow


def battle(scores, phase, dice=(), call=None, defenders=(1,)):
    """Seat 0 calls in lap 5, at 500,000."""
    board = Board(STANDARD, (50,) * len(scores), scores, 0)
    return Position(board, phase, Battle(0, defenders, 500_000, False), dice, call)


@pytest.mark.parametrize(
    ("dice", "action"),
    [("4 3 5", "high"), ("4 3 2", "low"), ("4 3 6 high", "fold"), ("4 3 5 high", "stay")],
)
def test_normal_follows_the_points(dice, action):
    assert choose("normal", replay(f"2 | 3 5 {dice}"), Random(0)) == action


def test_hard_folds_at_even_odds_to_deny_a_final_battle():
    position = battle((900_000, -900_000), "answer", (4, 3, 4), "high")
    assert [choose(level, position, Random(0)) for level in ("normal", "hard")] == ["stay", "fold"]


def test_hard_shuns_a_rival_whom_its_loss_would_make_a_millionaire():
    position = battle((0, 900_000, 0), "pick", defenders=(1, 2))
    assert choose("hard", position, Random(0)) == "@3"


@pytest.mark.parametrize(
    ("levels", "games", "share"),
    [(("normal", "easy"), 2_000, 0.65), (("hard", "normal"), 10_000, 0.52)],
)
def test_each_level_beats_the_one_below(levels, games, share):
    assert play_batch(STANDARD, levels, 1, range(games)).winners[0] >= share * games


def test_a_tally_follows_the_seats_as_listed_while_the_start_rotates():
    tally = play_batch(HouseRules((1,), "same"), ("easy", "normal", "hard"), 1, range(30))
    assert tally.games == tally.out_of_laps == 30
    assert tally.winners[0] < tally.winners[1] + tally.winners[2]
    assert tally.fold_rate(0) == pytest.approx(0.3, abs=0.06)


@pytest.mark.parametrize("seats", SEAT_COUNTS)
@pytest.mark.parametrize(
    "rules", [STANDARD, HouseRules((1,), "same"), HouseRules((10**9,), "same")]
)
def test_more_points_never_look_worse_under_any_house_rules(rules, seats):
    for travelled in (0, 47, 65, 350):
        boards = (
            Board(rules, (travelled,) * seats, (score, *(0,) * (seats - 1)), 0)
            for score in (-(10**13), *range(-(10**6), 10**6 + 1, 50_000))
        )
        chances = [outlook(board)[0] for board in boards]
        assert chances == sorted(chances)
        assert 0 <= chances[0] < 1 / seats <= chances[-1] <= 1

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from tests.support import vectors
from yomiai.games.errors import BadRecord
from yomiai.games.million.house import HouseRules, house_rules
from yomiai.games.million.notation import play, replay, tokens_due
from yomiai.games.million.odds import CALLS, FACES
from yomiai.games.million.rules import start

MEETING = "2 | 3 5"


@pytest.mark.parametrize("game", vectors("million-games"))
def test_vectors(game):
    position = replay(game["record"], house_rules(game.get("rules", {})))
    board, seats = position.board, range(len(game["scores"]))
    assert list(board.scores) == game["scores"]
    assert [board.square(seat) for seat in seats] == game["squares"]
    assert [board.lap(seat) for seat in seats] == game["laps"]
    assert (position.over, position.winner) == (game["over"], game["winner"])


def test_the_stated_odds():
    at_once = wins = 0
    for dice in product(FACES, repeat=3):
        record = f"{MEETING} {' '.join(map(str, dice))}"
        if replay(record).phase != "call":
            assert replay(record).board.scores == (200, 0)
            at_once += 1
            continue
        wins += max(
            sum(replay(f"{record} {call} stay {die}").board.scores[1] > 100 for die in FACES)
            for call in CALLS
        )
    assert at_once == 70
    assert Fraction(wins, 6**4) == Fraction(143, 324)


@pytest.mark.parametrize(
    ("battle", "rules", "scores"),
    [
        ("4 3 5 high stay 6", {}, (0, 200)),
        ("4 3 5 equal stay 2", {}, (-100, 300)),
        ("4 3 5 equal stay 3", {}, (200, 0)),
        ("4 3 6 low stay 1", {}, (200, 0)),
        ("4 3 5 high fold", {"rates": [101]}, (50, 100)),
        ("4 3 5 high fold", {"fold_pays": "caller"}, (50, 150)),
    ],
)
def test_payments(battle, rules, scores):
    assert replay(f"{MEETING} {battle}", house_rules(rules)).board.scores == scores


def test_only_the_first_piece_is_met_and_a_shared_square_is_a_choice():
    assert replay("2 | 3").battle is None
    assert replay("3 | 4 2 6").battle.defenders == (1,)
    assert tokens_due(replay("3 | 2 2 1 1 6 5")) == ("@1", "@2")


def test_the_goal_must_be_passed_and_the_loser_still_pays_in_full():
    won = f"{MEETING} 4 3 5 high stay 6"
    assert replay(won, HouseRules(goal=200, penalty=50)).phase == "move"
    rules = HouseRules(goal=199, penalty=50)
    assert replay(won, rules).board.scores == (0, 199)
    assert replay(f"{won} 4 3 5 high 6", rules).winner == 1
    lost = replay(f"{won} 1 1 6", rules)
    assert (lost.board.scores, lost.phase, lost.actor) == ((50, 149), "move", 0)


def test_a_penalty_can_make_the_next_millionaire():
    rules = HouseRules(rates=(60,), goal=150, penalty=150)
    position = replay(f"{MEETING} 4 3 5 high stay 6 1 1 6", rules)
    assert (position.battle.caller, position.battle.final) == (0, True)
    assert position.board.scores == (150, 0)


def test_rates_double_up_to_a_ceiling():
    assert [HouseRules().rate(lap) for lap in (1, 5, 6, 7)] == [100, 500_000, 10**6, 2 * 10**6]
    assert HouseRules().rate(30) == 10**12
    assert HouseRules(later_laps="same").rate(30) == 500_000


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_game_without_a_millionaire_ends_in_lap_30(seats):
    rng, position = Random(seats), start(HouseRules((2,), "same", fold_pays="caller"), seats)
    while not position.over:
        assert max(map(position.board.lap, range(seats))) < 30 or position.battle
        position = play(position, rng.choice(tokens_due(position)))
        assert sum(position.board.scores) == 100 * seats
    assert max(map(position.board.lap, range(seats))) == 30


@pytest.mark.parametrize(
    "typed",
    [
        "２｜３　５　４　３　５　ＨＩＧＨ　Stay　６",
        "\ufeff2|3,5,4、3, 5 high stay 6\r\n",
    ],
)
def test_records_as_people_type_them(typed):
    assert replay(typed) == replay(f"{MEETING} 4 3 5 high stay 6")


@pytest.mark.parametrize(
    ("record", "code", "token"),
    [
        ("7 | 1", "bad_seats", "7"),
        ("3 5 4", "bad_seats", "3 5 4"),
        ("2 | 7", "not_due", "7"),
        ("2 | 3 5 @1", "not_due", "@1"),
        ("2 | 3 5 4 3 5 fold", "not_due", "fold"),
        (vectors("million-games")[0]["record"] + " 1", "game_over", "1"),
        ("2 |" + " 1" * 60_000, "record_too_long", "2 |" + " 1" * 10 + " …"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_names_the_token(record, code, token):
    with pytest.raises(BadRecord) as refusal:
        replay(record)
    assert (refusal.value.code, refusal.value.details["token"]) == (code, token)

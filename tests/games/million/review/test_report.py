from itertools import islice

import pytest

from tests.support import vectors
from yomiai.games.errors import BadRecord
from yomiai.games.million.cpu.outlook import outlook
from yomiai.games.million.house import STANDARD, HouseRules, house_rules
from yomiai.games.million.notation import DICE, play, positions, replay, split
from yomiai.games.million.review.chances import chances, choices
from yomiai.games.million.review.report import MAX_TOKENS, review
from yomiai.games.million.rules import ROLLS, Battle, Board, Position

GAMES = vectors("million-games")[::4]
SUDDEN = HouseRules(goal=199, penalty=50)
FINAL = "2 | 3 5 4 3 5 high stay 6"
"""By the sudden rules, seat 2 now fights a final battle."""


def house_of(game):
    return house_rules(game.get("rules") or {})


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_is_judged_and_each_seats_account_adds_up(game):
    found = review(game["record"], house_of(game))
    decisions = found["decisions"]
    assert [each["made"] for each in decisions] == [
        token for token in game["record"].split()[2:] if token not in DICE
    ]
    assert all(each["loss"] >= 0 for each in decisions)
    assert all(each["loss"] == 0 for each in decisions if each["made"] == each["best"])
    for seat, end in enumerate(found["end"]):
        lost = sum(each["loss"] for each in decisions if each["seat"] == seat)
        account = found["start"][seat] + found["luck"][seat] - lost + found["gifts"][seat]
        assert account == pytest.approx(end, abs=1e-3)
    if game["winner"] is not None:
        assert found["end"][game["winner"]] == 100


@pytest.mark.parametrize("game", GAMES)
def test_in_a_battle_a_die_is_worth_the_mean_of_its_faces_and_a_choice_its_best(game):
    for position in islice(positions(*split(game["record"]), house_of(game)), 400):
        if position.phase in ROLLS and position.battle:
            faces = [chances(play(position, die)) for die in DICE]
            means = [sum(seat) / 6 for seat in zip(*faces, strict=True)]
            assert chances(position) == pytest.approx(means)
        elif position.battle:
            best = max(after[position.actor] for after in choices(position).values())
            assert chances(position)[position.actor] == pytest.approx(best)


def test_a_final_battle_is_won_143_times_in_324():
    lost = outlook(replay(f"{FINAL} 1 1 6", SUDDEN).board)[1]
    assert chances(replay(FINAL, SUDDEN))[1] == pytest.approx(143 / 324 + 181 / 324 * lost)


def test_a_choice_is_judged_before_its_die_and_the_die_is_luck():
    lucky, unlucky = (review(f"{FINAL} 4 3 5 low {die}", SUDDEN) for die in "16")
    assert lucky["decisions"] == unlucky["decisions"]
    call = lucky["decisions"][-1]
    assert (call["seat"], call["made"], call["best"], call["final"]) == (1, "low", "high", True)
    # High wins on four faces, and low on one.
    assert call["loss"] == pytest.approx(3 / 6 * (100 - unlucky["end"][1]), abs=1e-4)
    assert lucky["luck"][1] - unlucky["luck"][1] == pytest.approx(100 - unlucky["end"][1])


def test_folding_to_a_call_that_cannot_come_true_costs_by_the_house_rules():
    def fold(house):
        return review("2 | 3 5 4 3 6 low fold", house)["decisions"][-1]

    dear = fold(HouseRules((400_000,), "same"))
    assert (dear["seat"], dear["made"], dear["best"]) == (0, "fold", "stay")
    assert dear["loss"] > 5
    assert 0 < fold(STANDARD)["loss"] < 0.1


@pytest.mark.parametrize("game", GAMES)
def test_a_call_is_blamed_only_if_another_was_better_whatever_the_answer(game):
    seats, tokens = split(game["record"])
    steps = list(positions(seats, tokens, house_of(game)))
    chosen = [n for n in range(len(tokens)) if steps[n].phase not in ROLLS]
    for n, judged in zip(chosen, review(game["record"], house_of(game))["decisions"], strict=True):
        if judged["loss"] and steps[n + 1].phase == "answer" and steps[n + 2 :]:
            got = chances(steps[n + 2])[judged["seat"]]
            for other in choices(play(steps[n], judged["best"])).values():
                assert 100 * (other[judged["seat"]] - got) >= judged["loss"] - 1e-5


@pytest.mark.parametrize("rate", [100, 100_000, 400_000, 999_950])
def test_the_likeliest_call_against_a_defender_who_stays_is_no_mistake(rate):
    # Against 7, a first die of 4 is high on three faces and low on two.
    call, _ = review("2 | 3 5 4 3 4 high stay", HouseRules((rate,), "same"))["decisions"]
    assert (call["best"], call["loss"]) == ("high", 0)


def test_a_pick_between_equals_favours_neither():
    board = Board(HouseRules((400_000,), "same"), (5, 3, 3), (0, 0, 0), 0)
    _, second, third = chances(Position(board, "pick", Battle(0, (1, 2), 400_000, False)))
    assert second == pytest.approx(third)


def test_where_nobody_can_reach_the_goal_a_late_lead_is_nearly_a_win():
    house = HouseRules((100,), "same")
    early, late = (outlook(Board(house, (at, at), (500, -500), 0))[0] for at in (12, 340))
    assert 0.5 < early < 0.8
    assert late > 0.95


def test_too_long_a_record_is_refused_before_it_is_read():
    with pytest.raises(BadRecord, match="at most 5,000 dice and choices"):
        review("2 |" + " x" * (MAX_TOKENS + 1))

from collections import Counter
from itertools import islice
from random import Random

import pytest

from yomiai.games.bell.chart import reader, readings_of
from yomiai.games.bell.deal import check_deal
from yomiai.games.bell.notation import parse_play, replay
from yomiai.games.bell.solver import solve
from yomiai.games.bell.study import defence, jobs
from yomiai.games.bell.study.puzzles import THEMES, generate, series, themes_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def puzzles():
    return [(level, generate(level, seed)) for level, seed in islice(series(1), 22)]


def worst_cases(position, side):
    payoff = solve(position).payoff
    worst = (-payoff.T if side else payoff).min(axis=1)
    return dict(zip(position.legal(side), worst, strict=True))


def test_exactly_one_play_wins_whatever_the_other_side_does(puzzles):
    for level, (position, side, answer, _) in puzzles:
        check_deal(position.manifest)
        assert len(position.dives) == 7 - level
        assert reader(position) != side
        winning = [play for play, worst in worst_cases(position, side).items() if worst > 1 - 1e-9]
        assert winning == [answer]


def test_every_theme_appears_and_the_heaviest_weight_is_seldom_the_answer(puzzles):
    themes = Counter(theme for _, puzzle in puzzles for theme in themes_of(puzzle))
    assert set(themes) == set(THEMES)
    assert themes["heaviest"] <= 0.3 * len(puzzles)
    assert {puzzle.side for _, puzzle in puzzles} == {0, 1}


def test_a_seed_always_sets_the_same_puzzle():
    assert generate(1, 5) == generate(1, 5) != generate(1, 6)


def test_any_winning_play_leads_to_a_won_game_against_the_defence(puzzles):
    rng = Random(1)
    for _, (position, side, answer, _) in puzzles:
        question = defence.question(position, side)
        assert [parse_play(play) for play in question["winning"]] == [answer]
        while question:
            position = replay(question["record"])
            result = defence.answer(position, side, parse_play(rng.choice(question["winning"])))
            assert result["right"]
            if question["reading"]:
                shown = readings_of(position, 1 - side, parse_play(result["reply"]))
                assert tuple(question["reading"]) in shown
            question = result["next"]
        end = replay(result["record"])
        lead = end.scores[side] - end.scores[1 - side]
        assert lead > (0 if end.over else end.points_left)


def test_a_wrong_play_meets_the_reply_that_does_it_most_harm(puzzles):
    for _, (position, side, answer, _) in puzzles:
        play = next(play for play in position.legal(side) if play != answer)
        result = defence.answer(position, side, play)
        reached = position.after(side, play, parse_play(result["reply"]))
        value = solve(reached).value * (-1 if side else 1)
        assert (result["right"], result["next"], replay(result["record"])) == (False, None, reached)
        assert result["meeting"]["value"] == pytest.approx(value, abs=1e-6)
        assert value == pytest.approx(worst_cases(position, side)[play]) and value < 1


def test_no_reply_leaves_a_smaller_share_of_winning_plays_than_the_defence(puzzles):
    checked = 0
    for _, (position, side, answer, _) in puzzles[:11]:
        shares = {}
        for reply in position.legal(1 - side):
            reached = position.after(side, answer, reply)
            winning = defence.question(reached, side)["winning"]
            shares[reply] = len(winning) / len(reached.legal(side))
        chosen = parse_play(defence.answer(position, side, answer)["reply"])
        assert shares[chosen] == min(shares.values())
        checked += len(set(shares.values())) > 1
    assert checked


@pytest.mark.parametrize("theme", jobs.THEMES)
def test_a_theme_that_is_asked_for_is_given_whatever_the_seed(theme):
    assert theme in themes_of(generate(2, 0, theme))

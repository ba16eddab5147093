from datetime import date, timedelta
from itertools import islice

import pytest

from benchmarks.daily_recipes import KNOWN, UNSEEN, Day, lift
from tests.support import ROOT
from yomiai.games.bell import captains, daily
from yomiai.games.bell.daily import setter
from yomiai.games.bell.daily.lines import best_margin, first_stage, lines_reaching
from yomiai.games.bell.daily.lots import deals
from yomiai.games.bell.daily.par import par
from yomiai.games.bell.daily.scoring import star_margins, stars
from yomiai.games.bell.deal import check_deal
from yomiai.games.bell.rules import start

pytestmark = pytest.mark.slow

MONDAY = date(2026, 12, 28)


@pytest.fixture(scope="module")
def fortnight():
    return [daily.puzzle(MONDAY + timedelta(offset)) for offset in range(14)]


def every_line(position, captain, line=()):
    """Each line from here with its margin, by the rules alone."""
    if position.over:
        yield line, position.scores[0] - position.scores[1]
        return
    theirs = captains.play(captain, position, 1)
    for own in position.legal(0):
        yield from every_line(position.dive(own, theirs), captain, (*line, own))


def test_graded_days_never_change(fortnight):
    known = {str(puzzle.day): puzzle for puzzle in fortnight}
    for line in (ROOT / "tests/vectors/daily-graded.txt").read_text().splitlines():
        puzzle = known.get(line[:10]) or daily.puzzle(date.fromisoformat(line[:10]))
        assert " | ".join(map(str, puzzle.as_json().values())) == line


def test_par_is_exact_on_a_legal_deal(fortnight):
    for puzzle in fortnight:
        check_deal(puzzle.manifest)
        assert par(puzzle.manifest, puzzle.captain) == puzzle.best


@pytest.mark.parametrize("captain", daily.SECOND_CREW)
def test_the_search_finds_the_lines_that_the_rules_do(captain):
    """Below one opening of three dives, where the rules can try them all."""
    manifest = next(deals(captain))
    first = first_stage(manifest, captain)
    best = best_margin(first, 0)
    opening = next(lines_reaching(first, best))[:3]
    position = start(manifest)
    for play in opening:
        position = position.dive(play, captains.play(captain, position, 1))
    margins = dict(every_line(position, captain, opening))
    assert max(margins.values()) == best
    found = [line for line in lines_reaching(first, best - 7) if line[:3] == opening]
    assert sorted(found) == sorted(line for line, margin in margins.items() if margin >= best - 7)


def test_the_obvious_plan_wins_and_no_known_recipe_earns_three_stars(fortnight):
    for puzzle in fortnight:
        day = Day(puzzle.manifest, puzzle.captain)
        assert day.margin([lift] * 9) > 0
        assert max(stars(family(day), puzzle.best) for family in KNOWN.values()) == 2


def test_recipes_that_the_setter_does_not_know_seldom_earn_three_stars(fortnight):
    days = [(Day(puzzle.manifest, puzzle.captain), puzzle.best) for puzzle in fortnight]
    for name, family in UNSEEN.items():
        assert sum(stars(family(day), best) == 3 for day, best in days) <= 2, name


def test_three_star_lines_grow_rarer_through_the_week(fortnight):
    week = fortnight[:7]
    assert [puzzle.grade for puzzle in week] == [1, 2, 3, 4, 5, 6, 7]
    lines = [
        len(list(lines_reaching(first_stage(manifest, captain), star_margins(best)[2])))
        for _, manifest, captain, best in week
    ]
    assert lines == sorted(set(lines), reverse=True)


def test_the_setter_settles_for_the_nearest_grade_when_its_patience_ends():
    dealt = list(islice(deals("patience"), setter.PATIENCE))
    sound = [each for manifest in dealt if (each := setter.examine(manifest, "doubler"))]
    manifest, _ = setter.choose(deals("patience"), "doubler", 8)
    assert setter.examine(manifest, "doubler").grade == max(each.grade for each in sound)

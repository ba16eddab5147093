from datetime import UTC, date, datetime
from random import Random

import pytest

from tests.players import ok, problem
from yomiai.games.bell import captains, daily
from yomiai.games.bell.daily import tasks
from yomiai.games.bell.rules import start


@pytest.fixture(autouse=True)
def _noon_on_20_march(clock):
    clock.now = datetime(2026, 3, 20, 3, tzinfo=UTC)


def attempt(day, seed=0):
    puzzle, rng = daily.puzzle(day), Random(seed)
    position = start(puzzle.manifest)
    while not position.over:
        theirs = captains.play(puzzle.captain, position, 1)
        position = position.dive(rng.choice(position.legal(0)[:9]), theirs)
    return puzzle, position


def review(client, day, record):
    return client.post("/api/bell/daily/review", json={"date": str(day), "record": record})


def by_brute_force(position, captain):
    if position.over:
        return position.scores[0] - position.scores[1]
    theirs = captains.play(captain, position, 1)
    return max(by_brute_force(position.dive(play, theirs), captain) for play in position.legal(0))


@pytest.mark.parametrize("day", [date(2026, 3, 6), date(2026, 3, 19)])
def test_what_was_reachable_falls_from_par_to_the_result(client, day):
    puzzle, played = attempt(day)
    answer = ok(review(client, day, played.record))
    assert list(answer) == ["reachable"]
    margins = answer["reachable"]
    assert margins[0] == puzzle.best
    assert margins == sorted(margins, reverse=True)
    later = [*map(played.before, range(4, 9)), played]
    assert margins[4:] == [by_brute_force(each, puzzle.captain) for each in later]


def test_a_look_back_takes_its_puzzle_from_the_stored_day(monkeypatch):
    day = date(2026, 3, 6)
    puzzle, played = attempt(day)
    monkeypatch.setattr(tasks, "puzzle", None)
    first = tasks.attempt_review(day, played)
    assert first.job == tasks.day_job(day)
    second = first.finish(puzzle.as_json())
    search = getattr(tasks, second.job.task.partition(":")[2])
    assert second.finish(search(*second.job.args, progress=print))["reachable"][0] == puzzle.best


def test_today_is_not_graded_under_any_date(client):
    today = date(2026, 3, 20)
    puzzle, played = attempt(today)
    assert problem(review(client, today, played.record)) == (422, "not_over_yet")
    assert problem(review(client, "2026-03-21", played.record)) == (422, "future_date")
    past = (date(2026, 2, n) for n in range(1, 29))
    same_captain = next(day for day in past if daily.captain_of(day) == puzzle.captain)
    for day in (same_captain, date(2026, 3, 19)):
        assert problem(review(client, day, played.record)) == (422, "not_that_day")

from datetime import UTC, date, datetime, timedelta, timezone
from itertools import pairwise

import pytest

from yomiai.games.bell import captains, daily
from yomiai.games.bell.deal import check_deal
from yomiai.games.bell.par import obvious_margin
from yomiai.games.errors import BadOption

# Players have played these days and shared their results, so no release may change them.
JANUARY = """\
2026-01-01 | 4c 3 1h 3 3c 4 5b 2 2 | greedy | 23
2026-01-02 | 3c 2m 3 5h 1 4 5m 2 3 | appraiser | 26
2026-01-03 | 2b 3m 3 3 2m 1b 2 5 5 | moderate | 22
2026-01-04 | 3h 5 1 1m 4c 3 5c 1 3 | seesaw | 26
2026-01-05 | 2 2 4 4c 5 4b 3c 1h 1 | collector | 24
2026-01-06 | 1 3 4c 5c 5 3 1h 1b 2 | sore-loser | 25
2026-01-07 | 5 4m 4 1b 5 1h 2 1c 4 | one-up | 27
2026-01-08 | 5 3c 2 5 5 1h 1c 4m 3 | plunger | 27
2026-01-09 | 5b 5h 1 1 4 4b 2 4c 3 | climber | 29
2026-01-10 | 4 3c 1 4m 3 4c 1b 3 5 | ringer | 28
2026-01-11 | 1h 3b 3 5h 2 5m 1 3 4 | mimic | 27
2026-01-12 | 2 5h 4m 4 4h 1 1b 3 3 | contrarian | 25
2026-01-13 | 1 2 3m 3 5m 1c 5 4h 5 | moderate | 27
2026-01-14 | 2m 4 5 4 1c 2c 3m 4 4 | ringer | 29
2026-01-15 | 1 1c 3m 4h 5b 5 1 4 2 | collector | 24
2026-01-16 | 4 2 2 5 1b 2c 5h 2m 3 | seesaw | 26
2026-01-17 | 4m 5c 5 4 1c 3 1b 4 2 | plunger | 27
2026-01-18 | 1 4 1h 5 3 4b 2m 5c 3 | climber | 28
2026-01-19 | 1 3 3h 2h 2 5c 4m 1 5 | appraiser | 24
2026-01-20 | 1 1m 5c 1 4m 4 1 5b 4 | greedy | 24
2026-01-21 | 4 4 2m 5h 1h 2 5b 1 2 | sore-loser | 26
2026-01-22 | 4 2h 3 5h 1 4c 1 3m 4 | one-up | 27
2026-01-23 | 2 1 5m 1 3 5h 1b 4c 4 | mimic | 26
2026-01-24 | 5 2c 2 4 4c 5 1b 2h 1 | contrarian | 26
2026-01-25 | 5 1 5c 4 1h 5b 1c 2 1 | collector | 23
2026-01-26 | 1 3 3m 4b 5h 2c 5 2 3 | ringer | 28
2026-01-27 | 5 2m 1m 3 3 4c 2h 4 5 | moderate | 27
2026-01-28 | 1 2h 2h 4 1 5m 5 1b 4 | one-up | 25
2026-01-29 | 4m 1 2 3b 4 1m 5 5c 1 | greedy | 24
2026-01-30 | 4m 3 3c 4m 3 1h 5 4 1 | seesaw | 28
2026-01-31 | 1 4 4h 3b 1h 1m 5 4 2 | sore-loser | 25
"""
TODAY = date(2026, 3, 5)


def days(count):
    return [daily.FIRST_DAY + timedelta(offset) for offset in range(count)]


def test_a_month_of_days_never_changes():
    puzzles = [daily.puzzle(day).as_json() for day in days(31)]
    assert [" | ".join(map(str, each.values())) for each in puzzles] == JANUARY.splitlines()


def test_each_day_is_a_legal_deal_that_the_obvious_plan_does_not_master():
    for puzzle in map(daily.puzzle, days(48)):
        check_deal(puzzle.manifest)
        assert obvious_margin(puzzle.manifest, puzzle.captain) < 0.85 * puzzle.best


def test_captains_take_turns_and_none_comes_two_days_running():
    crew = [daily.captain_of(day) for day in days(12 * 300)]
    assert all(first != second for first, second in pairwise(crew))
    assert all(set(crew[at : at + 12]) == set(captains.HABITS) for at in range(0, len(crew), 12))


@pytest.mark.parametrize(
    ("margin", "best", "percent", "stars"),
    [
        (-4, 20, 0, 0),
        (0, 20, 0, 0),
        (1, 20, 5, 1),
        (10, 20, 50, 1),
        (11, 20, 55, 2),
        (16, 20, 80, 2),
        (17, 20, 85, 3),
        (22, 26, 84, 2),
        (20, 20, 100, 3),
    ],
)
def test_stars(margin, best, percent, stars):
    assert (daily.percent(margin, best), daily.stars(margin, best)) == (percent, stars)


def test_the_margins_that_earn_each_star():
    assert daily.star_margins(20) == [1, 11, 17]
    assert daily.star_margins(26) == [1, 15, 23]


@pytest.mark.parametrize("hours", [-12, -5, 0, 5.75, 9, 14])
def test_the_day_turns_at_midnight_in_japan(hours):
    midnight = datetime(2026, 3, 4, 15, tzinfo=UTC).astimezone(timezone(timedelta(hours=hours)))
    assert daily.opens_at(TODAY) == midnight
    assert daily.day_in_japan(midnight) == TODAY
    assert daily.day_in_japan(midnight - timedelta(microseconds=1)) == TODAY - timedelta(1)


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-04",
        "2026/3/4",
        "2026.03.04",
        "20260304",
        "2026 - 3 - 4",
        "２０２６ー０３ー０４",
        "２０２６・３・４",
        "2026年3月4日",
        "\ufeff 2026-03-04\r\n",
        "Yesterday",
        "昨日",
    ],
)
def test_dates_as_people_type_them(text):
    assert daily.open_day(text, TODAY) == date(2026, 3, 4)


@pytest.mark.parametrize("text", ["today", "ＴＯＤＡＹ", "今日", "2026-03-05"])
def test_today_is_open(text):
    assert daily.open_day(text, TODAY) == TODAY


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("2026-03-06", "future_date", "not out yet"),
        ("9999-12-31", "future_date", "not out yet"),
        ("2025-12-31", "before_first_day", "the first was on 2026-01-01"),
        ("2026-02-29", "bad_date", "not a day in the calendar"),
        ("0000-01-01", "bad_date", "not a day in the calendar"),
        ("03/04/2026", "bad_date", "ambiguous"),
        ("26-3-4", "bad_date", "ambiguous"),
        ("2026111", "bad_date", "not a date"),
        ("", "bad_date", "not a date"),
        pytest.param("2" * 100_000, "bad_date", "not a date", id="long"),
    ],
)
def test_a_refused_date_names_its_cause(text, code, cause):
    with pytest.raises(BadOption, match=cause) as refusal:
        daily.open_day(text, TODAY)
    assert refusal.value.code == code
    assert len(str(refusal.value)) < 120

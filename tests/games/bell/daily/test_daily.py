from datetime import UTC, date, datetime, timedelta, timezone
from itertools import pairwise

import pytest

from tests.support import ROOT
from yomiai.games.bell import captains, daily
from yomiai.games.bell.daily.days import FIRST_DAY, day_in_japan, open_day, opens_at
from yomiai.games.bell.daily.par import obvious_margin
from yomiai.games.bell.daily.scoring import percent, star_margins, stars
from yomiai.games.bell.deal import check_deal
from yomiai.games.errors import BadOption

# Players have played these days and shared their results, so no release may change them.
VECTORS = ROOT / "tests/vectors"
TODAY = date(2026, 3, 5)


def days(count):
    return [FIRST_DAY + timedelta(offset) for offset in range(count)]


def spelt(day):
    return " | ".join(map(str, daily.puzzle(day).as_json().values()))


@pytest.mark.slow
def test_the_first_crews_days_never_change():
    released = (VECTORS / "daily-first-crew.txt").read_text().splitlines()
    assert released[-1].startswith("2026-12-25")
    assert [spelt(day) for day in days(len(released))] == released


def test_each_day_is_a_legal_deal_that_the_obvious_plan_does_not_master():
    for puzzle in map(daily.puzzle, days(48)):
        check_deal(puzzle.manifest)
        assert obvious_margin(puzzle.manifest, puzzle.captain) < 0.85 * puzzle.best


def test_captains_take_turns_and_none_comes_two_days_running():
    crew = [daily.captain_of(day) for day in days(3000)]
    assert all(first != second for first, second in pairwise(crew))
    assert all(set(crew[at : at + 12]) == set(daily.CREW) for at in range(0, 348, 12))
    assert all(set(crew[at : at + 14]) == set(daily.SECOND_CREW) for at in range(359, 2900))
    assert sorted((*daily.CREW, *daily.SECOND_CREW)) == sorted(captains.HABITS)


@pytest.mark.parametrize(
    ("margin", "best", "share", "earned"),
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
def test_stars(margin, best, share, earned):
    assert (percent(margin, best), stars(margin, best)) == (share, earned)


def test_the_margins_that_earn_each_star():
    assert star_margins(20) == [1, 11, 17]
    assert star_margins(26) == [1, 15, 23]


@pytest.mark.parametrize("hours", [-12, -5, 0, 5.75, 9, 14])
def test_the_day_turns_at_midnight_in_japan(hours):
    midnight = datetime(2026, 3, 4, 15, tzinfo=UTC).astimezone(timezone(timedelta(hours=hours)))
    assert opens_at(TODAY) == midnight
    assert day_in_japan(midnight) == TODAY
    assert day_in_japan(midnight - timedelta(microseconds=1)) == TODAY - timedelta(1)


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
    assert open_day(text, TODAY) == date(2026, 3, 4)


@pytest.mark.parametrize("text", ["today", "ＴＯＤＡＹ", "今日", "2026-03-05"])
def test_today_is_open(text):
    assert open_day(text, TODAY) == TODAY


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
        open_day(text, TODAY)
    assert refusal.value.code == code
    assert len(str(refusal.value)) < 120

"""The days that have a puzzle: Japan's calendar, and dates as people type them."""

import re
from datetime import date, datetime, time, timedelta, timezone

from yomiai.games.errors import BadOption
from yomiai.games.text import tidy

FIRST_DAY = date(2026, 1, 1)
JAPAN = timezone(timedelta(hours=9))
"""Japan has no summer time, and a fixed offset needs no zone database, which Windows lacks."""

_DAYS_AGO = {"today": 0, "今日": 0, "きょう": 0, "yesterday": 1, "昨日": 1, "きのう": 1}
_YEAR_FIRST = re.compile(
    r"([0-9]{4})\s*[-/.・年\s]\s*([0-9]{1,2})\s*[-/.・月\s]\s*([0-9]{1,2})\s*日?"
    r"|([0-9]{4})([0-9]{2})([0-9]{2})"
)
_MAX_DATE = 40


def day_in_japan(now: datetime) -> date:
    return now.astimezone(JAPAN).date()


def opens_at(day: date) -> datetime:
    return datetime.combine(day, time(), JAPAN)


def day_asked(typed: str, now: datetime) -> date:
    """The day that a link or a form names. A blank one means today."""
    return open_day(typed if tidy(typed) else "today", day_in_japan(now))


def open_day(text: str, today: date) -> date:
    """As `parse_day`, for a player: a day that has not come yet is refused too."""
    day = parse_day(text, today)
    if day > today:
        cause = f"the puzzle for {day} is not out yet; today in Japan is {today}"
        raise BadOption("future_date", cause, field="daily", date=str(day), today=str(today))
    return day


def parse_day(text: str, today: date) -> date:
    """A day that has a puzzle, from `today`, `2026-03-05`, `2026/3/5`, `2026年3月5日` and so on."""
    spelt = tidy(text) if len(text) <= _MAX_DATE else ""
    if spelt in _DAYS_AGO:
        day = today - timedelta(_DAYS_AGO[spelt])
    elif found := _YEAR_FIRST.fullmatch(spelt):
        try:
            day = date(*(int(part) for part in found.groups() if part))
        except ValueError:
            raise _bad_date(text, "is not a day in the calendar") from None
    elif re.fullmatch(r"[0-9]{1,2}([-/.][0-9]{1,4}){1,2}", spelt):
        raise _bad_date(text, f"is ambiguous; put the whole year first, as in {today}")
    else:
        raise _bad_date(text, f"is not a date; write it like {today}")
    if day < FIRST_DAY:
        cause = f"there is no puzzle for {day}; the first was on {FIRST_DAY}"
        raise BadOption(
            "before_first_day", cause, field="daily", date=str(day), first=str(FIRST_DAY)
        )
    return day


def _bad_date(text: str, cause: str) -> BadOption:
    return BadOption("bad_date", f"{text[:_MAX_DATE]!r} {cause}", field="daily")

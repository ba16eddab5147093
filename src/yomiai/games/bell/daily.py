"""Today's Salvage: one manifest and one captain for each day in Japan.

A day follows from its date through SHA-256 alone. Nothing here may use `random` or `deal.deal`, and
the constants are its own, because every server and every later release must give the same days.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta, timezone
from hashlib import sha256
from itertools import count
from typing import NamedTuple, TypeVar

from yomiai.games.bell.deal import Cargo, Effect, Manifest
from yomiai.games.bell.notation import format_manifest
from yomiai.games.bell.par import obvious_margin, par
from yomiai.games.contract import Job, Json, Progress
from yomiai.games.errors import BadOption
from yomiai.games.text import tidy

T = TypeVar("T")

FIRST_DAY = date(2026, 1, 1)
JAPAN = timezone(timedelta(hours=9))
"""Japan has no summer time, and a fixed offset needs no zone database, which Windows lacks."""

STAR_PERCENTS = (55, 85)
"""The shares of par that earn a win its second and third stars."""

CREW = (
    *("climber", "plunger", "appraiser", "contrarian", "seesaw", "moderate"),
    *("mimic", "one-up", "greedy", "collector", "sore-loser", "ringer"),
)
_BAG = (Effect.CHAIN, Effect.BUOY, Effect.CHART, Effect.HARPOON) * 2

_DAYS_AGO = {"today": 0, "今日": 0, "きょう": 0, "yesterday": 1, "昨日": 1, "きのう": 1}
_YEAR_FIRST = re.compile(
    r"([0-9]{4})\s*[-/.・年\s]\s*([0-9]{1,2})\s*[-/.・月\s]\s*([0-9]{1,2})\s*日?"
    r"|([0-9]{4})([0-9]{2})([0-9]{2})"
)
_MAX_DATE = 40


class Puzzle(NamedTuple):
    day: date
    manifest: Manifest
    captain: str
    best: int

    def as_json(self) -> Json:
        return {
            "date": self.day.isoformat(),
            "cargo": format_manifest(self.manifest),
            "captain": self.captain,
            "best": self.best,
        }


def puzzle(day: date) -> Puzzle:
    """The day's first deal on which the obvious plan falls short of three stars."""
    captain = captain_of(day)
    deals = (Puzzle(day, cargo, captain, par(cargo, captain)) for cargo in _deals(day))
    return next(
        dealt
        for dealt in deals
        if dealt.best > 0 and stars(obvious_margin(dealt.manifest, captain), dealt.best) < 3
    )


def captain_of(day: date) -> str:
    """Each round of twelve days has every captain once, and none comes two days running."""
    round_, place = divmod((day - FIRST_DAY).days, len(CREW))
    crew = _shuffled(CREW, f"crew {round_}")
    if crew[0] == _shuffled(CREW, f"crew {round_ - 1}")[-1]:
        crew[0], crew[1] = crew[1], crew[0]
    return crew[place]


def job_for(day: date) -> Job:
    return Job(f"{__name__}:puzzle_task", (day.isoformat(),), keep=True)


def puzzle_task(day: str, progress: Progress) -> Json:
    return puzzle(date.fromisoformat(day)).as_json()


def percent(margin: int, best: int) -> int:
    """The margin as a share of par, rounded down so that it never promises a star it lacks."""
    return max(0, margin) * 100 // best


def stars(margin: int, best: int) -> int:
    if margin <= 0:
        return 0
    return 1 + sum(percent(margin, best) >= needed for needed in STAR_PERCENTS)


def star_margins(best: int) -> list[int]:
    """The least margin that earns one, two and three stars."""
    return [
        next(margin for margin in count(1) if stars(margin, best) >= wanted) for wanted in (1, 2, 3)
    ]


def day_in_japan(now: datetime) -> date:
    return now.astimezone(JAPAN).date()


def opens_at(day: date) -> datetime:
    return datetime.combine(day, time(), JAPAN)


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


def _deals(day: date) -> Iterator[Manifest]:
    for attempt in count():
        label = f"{day.isoformat()} {attempt}"
        points = [1 + _number(f"{label} points {place}") % 5 for place in range(9)]
        if 25 <= sum(points) <= 29 and 1 in points and 5 in points:
            places = _shuffled(range(8), f"{label} places")[:4]
            effects = dict(zip(places, _shuffled(_BAG, f"{label} effects"), strict=False))
            yield tuple(Cargo(worth, effects.get(place)) for place, worth in enumerate(points))


def _shuffled(items: Iterable[T], label: str) -> list[T]:
    drawn = sorted(enumerate(items), key=lambda entry: _number(f"{label} {entry[0]}"))
    return [item for _, item in drawn]


def _number(label: str) -> int:
    return int.from_bytes(sha256(f"yomiai daily {label}".encode("ascii")).digest(), "big")

"""Today's Salvage: one manifest and one captain for each day in Japan.

A day follows from its date alone, by hashes and whole numbers, so every machine gives the same one.
Players have shared their results, so no release may change a day that has been out.
"""

from datetime import date
from typing import NamedTuple

from yomiai.games.bell.daily import setter
from yomiai.games.bell.daily.days import FIRST_DAY
from yomiai.games.bell.daily.lots import deals, shuffled
from yomiai.games.bell.daily.par import obvious_margin, par
from yomiai.games.bell.daily.scoring import stars
from yomiai.games.bell.deal import Manifest, format_manifest
from yomiai.games.contract import Json

FIRST_GRADED_DAY = date(2026, 12, 26)

CREW = (
    *("climber", "plunger", "appraiser", "contrarian", "seesaw", "moderate"),
    *("mimic", "one-up", "greedy", "collector", "sore-loser", "ringer"),
)
"""The captains of the days before `FIRST_GRADED_DAY`."""

SECOND_CREW = (
    *("tipper", "hothead", "timekeeper", "matchmaker", "lookout", "juggler", "auctioneer"),
    *("haggler", "gourmet", "professor", "warden", "purser", "doubler", "gambler"),
)
"""Two for each weekday, from Monday, who take turns. Each suits its weekday's grade."""


class Puzzle(NamedTuple):
    day: date
    manifest: Manifest
    captain: str
    best: int

    @property
    def grade(self) -> int | None:
        """From 1 to 7, by how rare three-star lines are. None before `FIRST_GRADED_DAY`."""
        if self.day < FIRST_GRADED_DAY:
            return None
        return setter.grade(self.manifest, self.captain, self.best)

    def as_json(self) -> Json:
        facts = {
            "date": self.day.isoformat(),
            "cargo": format_manifest(self.manifest),
            "captain": self.captain,
            "best": self.best,
        }
        return {**facts, "grade": grade} if (grade := self.grade) else facts


def puzzle(day: date) -> Puzzle:
    captain = captain_of(day)
    if day >= FIRST_GRADED_DAY:
        manifest, best = setter.choose(deals(f"graded {day}"), captain, day.isoweekday())
        return Puzzle(day, manifest, captain, best)
    # The first deal on which the obvious plan falls short of three stars.
    dealt = (Puzzle(day, cargo, captain, par(cargo, captain)) for cargo in deals(str(day)))
    return next(
        each
        for each in dealt
        if each.best > 0 and stars(obvious_margin(each.manifest, captain), each.best) < 3
    )


def captain_of(day: date) -> str:
    """Each round of days has every captain of a crew once, and none comes two days running."""
    if day >= FIRST_GRADED_DAY:
        week, weekday = divmod(day.toordinal() - 1, 7)
        return SECOND_CREW[2 * weekday + week % 2]
    round_, place = divmod((day - FIRST_DAY).days, len(CREW))
    crew = shuffled(CREW, f"crew {round_}")
    if crew[0] == shuffled(CREW, f"crew {round_ - 1}")[-1]:
        crew[0], crew[1] = crew[1], crew[0]
    return crew[place]

"""From what a player gave away and how they were read, to a grade. `benchmarks/rank.py` fits it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypedDict

from yomiai.games.bell.rank.marks import THEMES

KYU, DAN = 10, 5
TOP = KYU + DAN - 1
"""Grades run from 0, which is 10級, to this, which is 五段."""
LEAST_GAMES = 3
FLAW_A_GRADE = 0.1
"""A player's flaw is 0 for perfect play, and 1 for dropping at random without being read."""
HABIT_WEIGHT = 3.0
LIKELIEST_WEIGHT = 2.0
LIKELIEST_BY_CHANCE = 0.1
"""Perfect play, too, takes its likeliest play more often than is due in some runs of games."""
DOUBT = 5.0
"""Points taken as risked and given away beforehand, so that games with no choice earn nothing."""
LATELY = 5
"""Advice names only a fault that still shows in this many of the latest games."""
PLAINLY_READ = 0.25
"""A smaller flaw from being read, in so few games, may be chance."""


class Reads(NamedTuple):
    """How one reader did, over so many dives."""

    dives: float = 0
    right: float = 0.0
    due: float = 0.0
    """How often the same guesses would have been right against perfect play."""

    @classmethod
    def total(cls, parts: Iterable["Reads"]) -> "Reads":
        return cls(*map(sum, zip(*parts, strict=True)))

    def share(self, count: float) -> float:
        return count / max(1, self.dives)

    @property
    def edge(self) -> float:
        return self.share(self.right - self.due)


class Tally(TypedDict):
    """All that one game adds to a rank. It names no cargo and no play."""

    given: dict[str, float]
    risked: float
    """Both as in its marks."""
    habits: list[float]
    likeliest: list[float]
    """Each reader's `Reads`."""


class Rank(TypedDict):
    games: int
    games_needed: int
    grade: int | None
    """None until there are enough games."""
    kyu: int | None
    dan: int | None
    progress: float
    """The share of the way to the next grade."""
    given: float
    """The winning chance given away, as a share of what dropping at random gives away."""
    read: float
    read_if_perfect: float
    """The share of drops that the better reader guessed, and what perfect play would allow it."""
    next: str | None
    """What would raise it most: `games`, `habits`, `likeliest` or a theme. None at the top."""
    tallies: list[Tally]
    """One for each game that counts, which can stand in for it the next time."""


def rank(tallies: Sequence[Tally]) -> Rank:
    lost = sum(_given(tallies, theme) for theme in THEMES)
    risked = sum(each["risked"] for each in tallies)
    given = (lost + DOUBT) / (risked + DOUBT)
    readers = _readers(tallies)
    reader = "likeliest" if readers["likeliest"][0] > readers["habits"][0] else "habits"
    readable, reads = readers[reader]

    earned = max(0, TOP + 1 - (given + readable) / FLAW_A_GRADE)
    # A few games may be luck, so each one opens only one more grade.
    grade = min(int(earned), max(0, len(tallies) - 1), TOP)
    needed = max(0, LEAST_GAMES - len(tallies))
    lately, dearest = tallies[-LATELY:], max(THEMES, key=lambda theme: _given(tallies, theme))
    if needed or int(earned) > grade:
        step = "games"
    elif readable > lost / (risked + DOUBT) and _readers(lately)[reader][0] >= PLAINLY_READ:
        step = reader
    else:
        step = dearest if _given(lately, dearest) else "games"
    return {
        "games": len(tallies),
        "games_needed": needed,
        "grade": None if needed else grade,
        "kyu": KYU - grade if not needed and grade < KYU else None,
        "dan": grade - KYU + 1 if grade >= KYU else None,
        "progress": 1.0 if grade == TOP else round(min(earned - grade, 0.99), 2),
        "given": round(lost / (risked or DOUBT), 3),
        "read": round(reads.share(reads.right), 3),
        "read_if_perfect": round(reads.share(reads.due), 3),
        "next": None if grade == TOP else step,
        "tallies": list(tallies),
    }


def _given(tallies: Sequence[Tally], theme: str) -> float:
    return sum(each["given"].get(theme, 0) for each in tallies)


def _readers(tallies: Sequence[Tally]) -> dict[str, tuple[float, Reads]]:
    """The flaw that each reader finds, and how it did."""
    habits = Reads.total(Reads(*each["habits"]) for each in tallies)
    likeliest = Reads.total(Reads(*each["likeliest"]) for each in tallies)
    return {
        "habits": (max(0, HABIT_WEIGHT * habits.edge), habits),
        "likeliest": (max(0, LIKELIEST_WEIGHT * (likeliest.edge - LIKELIEST_BY_CHANCE)), likeliest),
    }

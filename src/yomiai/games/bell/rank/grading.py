"""From what a player gave away and how they were read, to a grade. `benchmarks/rank.py` fits it."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from yomiai.games.bell.rank.marks import THEMES, Marks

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


class Reads(NamedTuple):
    """How one reader did, over so many dives."""

    dives: int = 0
    right: float = 0.0
    due: float = 0.0
    """How often the same guesses would have been right against perfect play."""

    def plus(self, right: float, due: float) -> "Reads":
        return Reads(self.dives + 1, self.right + right, self.due + due)

    def share(self, count: float) -> float:
        return count / max(1, self.dives)

    @property
    def edge(self) -> float:
        return self.share(self.right - self.due)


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


def rank(marks: Sequence[Marks], by_habit: Reads, by_likeliest: Reads) -> Rank:
    by_theme = {theme: sum(each["given"].get(theme, 0) for each in marks) for theme in THEMES}
    lost, risked = sum(by_theme.values()), sum(each["risked"] for each in marks)
    given = (lost + DOUBT) / (risked + DOUBT)
    habits = HABIT_WEIGHT * by_habit.edge
    likeliest = LIKELIEST_WEIGHT * (by_likeliest.edge - LIKELIEST_BY_CHANCE)
    readable = max(0, habits, likeliest)
    reader, reads = (
        ("likeliest", by_likeliest) if likeliest > max(0, habits) else ("habits", by_habit)
    )

    earned = max(0, TOP + 1 - (given + readable) / FLAW_A_GRADE)
    # A few games may be luck, so each one opens only one more grade.
    grade = min(int(earned), max(0, len(marks) - 1), TOP)
    needed = max(0, LEAST_GAMES - len(marks))
    if needed or int(earned) > grade or not (lost or readable):
        step = "games"
    else:
        step = (
            reader if readable > lost / (risked + DOUBT) else max(THEMES, key=by_theme.__getitem__)
        )
    return {
        "games": len(marks),
        "games_needed": needed,
        "grade": None if needed else grade,
        "kyu": KYU - grade if not needed and grade < KYU else None,
        "dan": grade - KYU + 1 if grade >= KYU else None,
        "progress": 1.0 if grade == TOP else round(min(earned - grade, 0.99), 2),
        "given": round(lost / (risked or DOUBT), 3),
        "read": round(reads.share(reads.right), 3),
        "read_if_perfect": round(reads.share(reads.due), 3),
        "next": None if grade == TOP else step,
    }

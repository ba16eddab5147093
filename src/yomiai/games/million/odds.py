"""The odds of the dice."""

from collections.abc import Sequence
from math import erfc, exp, pi, sqrt
from typing import Literal

Call = Literal["high", "low", "equal"]

CALLS: tuple[Call, ...] = ("high", "low", "equal")
FACES = range(1, 7)


def right_call(total: int, defence: int) -> Call:
    return "high" if total > defence else "low" if total < defence else "equal"


# Keyed by the second die that would tie: the defence less the caller's first die.
_WINNING_FACES = {
    tie: {call: tuple(die for die in FACES if right_call(die, tie) == call) for call in CALLS}
    for tie in range(-4, 12)
}


def winning_faces(dice: tuple[int, ...]) -> dict[Call, tuple[int, ...]]:
    """For each call, the second dice that make it right, given a battle's first three dice."""
    return _WINNING_FACES[dice[0] + dice[1] - dice[2]]


def lost_at_once(dice: tuple[int, ...]) -> bool:
    """Whether the caller's total is already sure to be higher, or sure to be lower."""
    return not 1 <= dice[0] + dice[1] - dice[2] <= 6


def chance_as_uneven(counts: Sequence[int]) -> float:
    """How often a fair die's six faces come out at least this unevenly (the chi-squared test)."""
    fair = sum(counts) / 6
    chi2 = sum((count - fair) ** 2 for count in counts) / fair
    return erfc(sqrt(chi2 / 2)) + sqrt(2 * chi2 / pi) * exp(-chi2 / 2) * (1 + chi2 / 3)

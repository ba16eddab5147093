"""The odds of the dice."""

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

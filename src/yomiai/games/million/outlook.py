"""An estimate of who will win, from the standings, the goal and the coming rates."""

from yomiai.games.million.rules import SQUARES, Board

# Found by simulation, where nearby values play about as well.
_BATTLES_OF_SWING = 2
_STEEPNESS = 0.5


def outlook(board: Board, seat: int) -> float:
    """This seat's chance between battles.

    The nearer the goal, the stronger a seat is; but the coming rates blur that, since a lead is
    worth little when one battle can undo it.
    """
    rules = board.rules
    laps, part = divmod(sum(board.travelled) / len(board.travelled) / SQUARES, 1)
    coming = rules.rate(int(laps) + 1) * (1 - part) + rules.rate(int(laps) + 2) * part
    swing = _BATTLES_OF_SWING * coming
    strengths: list[float] = [(rules.goal - score + swing) ** -_STEEPNESS for score in board.scores]
    return strengths[seat] / sum(strengths)

"""An estimate of who will win, from the standings, the goal and the coming rates."""

from yomiai.games.million.rules import SQUARES, Board

# Found by simulation, where nearby values play about as well.
_BATTLES_OF_SWING = 4
_STEEPNESS_A_SEAT = 0.45
_WITHIN_REACH = 0.2


def outlook(board: Board, seat: int) -> float:
    """This seat's chance between battles.

    The nearer the goal, the stronger a seat is, and more so if one win would break it. The coming
    rates blur that, since a lead is worth little when a battle can undo it. More rivals sharpen
    it, since one of them will end the game before a straggler recovers.
    """
    rules, seats = board.rules, len(board.scores)
    laps, part = divmod(sum(board.travelled) / seats / SQUARES, 1)
    rate, next_rate = rules.rate(int(laps) + 1), rules.rate(int(laps) + 2)
    swing = _BATTLES_OF_SWING * (rate * (1 - part) + next_rate * part)

    def strength(score: int) -> float:
        need = rules.goal - score
        reach = (need < rate) * (1 - part) + (need < next_rate)
        return float((1 + _WITHIN_REACH * reach) / (need + swing) ** (_STEEPNESS_A_SEAT * seats))

    return strength(board.scores[seat]) / sum(map(strength, board.scores))

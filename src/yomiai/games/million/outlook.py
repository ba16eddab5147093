"""An estimate of who will win, from the standings, the goal and the coming rates."""

from yomiai.games.million.rules import Board

P = [1.0, 1.0, 0.5]


def outlook(board: Board, seat: int) -> float:
    rules = board.rules
    lap = max(board.travelled) // 12 + 1
    rate = rules.rate(lap + 1)
    strengths = [(rules.goal - score + P[0] * rate) ** -P[1] for score in board.scores]
    return float(strengths[seat] / sum(strengths))

"""What workers run for the jobs in `cpu/hard.py`."""

from yomiai.games.bell.cpu import hard
from yomiai.games.bell.notation import replay
from yomiai.games.bell.solver.player import odds
from yomiai.games.bell.solver.solution import load, solve
from yomiai.games.contract import Json, Progress


def warm_up(*, progress: Progress) -> Json:
    load(progress)
    return {}


def later(record: str, side: int, *, progress: Progress) -> Json:
    position = replay(record)
    if position.sides[side].empty_handed:
        return {}
    return {hard.line(position, side): odds(solve(position, progress), side)}

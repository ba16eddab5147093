"""What workers run: the tasks that `hard.py` and `review.py` name in their jobs."""

from yomiai.games.bell import hard
from yomiai.games.bell.notation import parse_readings, replay
from yomiai.games.bell.review import Review
from yomiai.games.bell.solver.analysis import analyse
from yomiai.games.bell.solver.player import odds, second_dives
from yomiai.games.bell.solver.solution import Solution, load, solve
from yomiai.games.contract import Json, Progress


def warm_up(*, progress: Progress) -> Json:
    load(progress)
    return {}


def opening(cargo: str, *, progress: Progress) -> Json:
    first = replay(cargo)
    positions = [first, *second_dives(first, 0)]
    solution = Solution(first, positions, progress)
    return {hard.line(each, 0): odds(solution.at(each), 0) for each in positions}


def later(record: str, side: int, *, progress: Progress) -> Json:
    position = replay(record)
    if position.sides[side].empty_handed:
        return {}
    return {hard.line(position, side): odds(solve(position, progress), side)}


def review(record: str, readings: str, *, progress: Progress) -> Review:
    position = replay(record)
    return analyse(position, parse_readings(readings, position), progress)

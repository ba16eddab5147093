"""What workers run: the tasks that `hard.py`, `review.py` and `study/jobs.py` name."""

from yomiai.games.bell import hard
from yomiai.games.bell.notation import parse_play, parse_readings, replay
from yomiai.games.bell.review import Review
from yomiai.games.bell.solver.analysis import analyse
from yomiai.games.bell.solver.player import odds, solve_opening
from yomiai.games.bell.solver.solution import load, solve
from yomiai.games.bell.study import board, defence, puzzles
from yomiai.games.contract import Json, Progress


def warm_up(*, progress: Progress) -> Json:
    load(progress)
    return {}


def opening(cargo: str, *, progress: Progress) -> Json:
    return solve_opening(replay(cargo), progress)[1]


def later(record: str, side: int, *, progress: Progress) -> Json:
    position = replay(record)
    if position.sides[side].empty_handed:
        return {}
    return {hard.line(position, side): odds(solve(position, progress), side)}


def review(record: str, readings: str, edition: int = 0, *, progress: Progress) -> Review:
    """`edition` only makes the job's key differ from those of reviews kept by older releases."""
    position = replay(record)
    return analyse(position, parse_readings(readings, position), progress)


def board_opening(cargo: str, *, progress: Progress) -> Json:
    return board.opening(replay(cargo), progress)


def board_position(record: str, *, progress: Progress) -> Json:
    return board.later(replay(record), progress)


def new_puzzle(level: int, seed: int, *, progress: Progress) -> Json:
    load(progress)
    puzzle = puzzles.generate(level, seed)
    return defence.question(puzzle.position, puzzle.side)


def given_puzzle(record: str, side: int, *, progress: Progress) -> Json:
    load(progress)
    return defence.question(replay(record), side)


def puzzle_answer(record: str, side: int, play: str, *, progress: Progress) -> Json:
    load(progress)
    return defence.answer(replay(record), side, parse_play(play))

"""What workers run for the jobs in `jobs.py`."""

from yomiai.games.bell.notation import parse_play, parse_readings, replay
from yomiai.games.bell.solver.analysis import analyse
from yomiai.games.bell.solver.review import Review
from yomiai.games.bell.solver.solution import load
from yomiai.games.bell.study import board, defence, puzzles
from yomiai.games.contract import Json, Progress

_lines = board.SolvedLines()


def review(record: str, readings: str, *, progress: Progress) -> Review:
    position = replay(record)
    return analyse(position, parse_readings(readings, position), progress)


def board_opening(cargo: str, *, progress: Progress) -> Json:
    return board.opening(replay(cargo), progress)


def board_position(record: str, *, progress: Progress) -> Json:
    return board.figures(_lines.solve(replay(record), progress))


def new_puzzle(level: int, seed: int, theme: str, *, progress: Progress) -> Json:
    load(progress)
    puzzle = puzzles.generate(level, seed, theme)
    found = {"on_theme": theme in puzzles.themes_of(puzzle)} if theme else {}
    return {**defence.question(puzzle.position, puzzle.side), **found}


def given_puzzle(record: str, side: int, *, progress: Progress) -> Json:
    load(progress)
    return defence.question(replay(record), side)


def puzzle_answer(record: str, side: int, play: str, *, progress: Progress) -> Json:
    load(progress)
    return defence.answer(replay(record), side, parse_play(play))

"""Study's side in a host: which job to ask for, and how to read its answer."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping

from yomiai.games.bell.chart import Reading
from yomiai.games.bell.cpu import hard
from yomiai.games.bell.deal import check_deal, format_manifest
from yomiai.games.bell.notation import format_play, format_readings, format_record
from yomiai.games.bell.rules import Play, Position
from yomiai.games.bell.study.cost import check_cost
from yomiai.games.contract import Job, Json, Later
from yomiai.games.errors import BadRecord

_TASKS = "yomiai.games.bell.study.tasks"

QUICK_DIVES = 7
"""With no more dives left than this, a position is quick enough to solve as a light job."""

LEVELS = range(1, 5)
"""A puzzle's level. The easiest has three dives left, and each level adds one."""
SEEDS = 10**9
THEMES = "bell", "collision", "chain", "buoy", "chart", "harpoon"
"""Those that a player may ask for."""


def dives_left(position: Position) -> int:
    return len(position.manifest) - len(position.dives)


def dives_at(level: int) -> int:
    return level + 2


def level_of(position: Position) -> int:
    return max(LEVELS[0], dives_left(position) - 2)


def in_opening(position: Position) -> bool:
    """Whether the position is solved with its whole deal. After a bell, far less is left."""
    rung = any(side.empty_handed for side in position.sides)
    return dives_left(position) > QUICK_DIVES and not rung


def review_job(position: Position, readings: Mapping[int, Reading]) -> Job:
    """Its answer is the `Review` of a game, as far as it has been played."""
    game = format_record(position), format_readings(readings)
    return Job(f"{_TASKS}:review", game, heavy=True, keep=True)


def position_job(position: Position) -> Later[Json]:
    """The board's figures for a position: see `board.figures`. Raises `BadRecord` if too costly."""
    record = format_record(position)
    if not in_opening(position):
        return Later(_light("board_position", record), lambda figures: figures)
    check_cost(position.manifest)
    job = Job(f"{_TASKS}:board_opening", (format_manifest(position.manifest),), heavy=True)
    return Later(job, lambda opening: unpack(opening[record]))


def pack(figures: Json) -> str:
    """An opening has 82 positions. Packed, it is small, and a step unpacks only its own."""
    return b64encode(zlib.compress(json.dumps(figures, separators=(",", ":")).encode())).decode()


def unpack(packed: str) -> Json:
    figures: Json = json.loads(zlib.decompress(b64decode(packed)))
    return figures


def new_puzzle_job(level: int, seed: int, theme: str = "") -> Job:
    return _light("new_puzzle", level, seed, theme)


def given_puzzle_job(position: Position, side: int) -> Job:
    check_puzzle(position)
    return _light("given_puzzle", format_record(position), side)


def answer_job(position: Position, side: int, play: Play) -> Job:
    check_puzzle(position)
    position.check(side, play)
    return _light("puzzle_answer", format_record(position), side, format_play(play))


def check_review(position: Position) -> None:
    try:
        check_deal(position.manifest)
    except BadRecord as cause:
        raise BadRecord.at(format_manifest(position.manifest), cause) from None


def check_puzzle(position: Position) -> None:
    most = dives_at(LEVELS[-1])
    if not 1 <= dives_left(position) <= most:
        raise BadRecord("puzzle_length", f"a puzzle has 1 to {most} dives left", limit=most)


def _light(task: str, *args: str | int) -> Job:
    return Job(f"{_TASKS}:{task}", args, worker=hard.TASKS)

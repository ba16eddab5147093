"""The games that a rank rests on: `[{"record", "side", "marks"}]`, oldest first."""

import json
from typing import Any, NamedTuple

from yomiai.games.bell.deal import Manifest, check_deal
from yomiai.games.bell.notation import format_record, replay
from yomiai.games.bell.rank.marks import Marks, check_marks
from yomiai.games.bell.rival.history import check_each, check_played
from yomiai.games.bell.rules import Position
from yomiai.games.contract import Job
from yomiai.games.errors import GameError

COUNTED_GAMES = 20


class Marked(NamedTuple):
    position: Position
    side: int
    marks: Marks


def check_games(history: Any) -> list[Marked]:
    """Raises `BadOption`, as the rival's history does."""
    return check_each(history, _marked)


def counted(games: list[Marked]) -> list[Marked]:
    """Only the first game on a cargo counts, since its review gives the answers away."""
    firsts: dict[Manifest, Marked] = {}
    for game in games:
        firsts.setdefault(game.position.manifest, game)
    return list(firsts.values())[-COUNTED_GAMES:]


def rank_job(games: list[Marked]) -> Job:
    """Its answer is a `Rank`. It shares a process with the rival's forecasts, which it uses."""
    listed = [[format_record(position), side, marks] for position, side, marks in games]
    task, worker = "yomiai.games.bell.rank.tasks:find_rank", "yomiai.games.bell.rival.learning"
    return Job(task, (json.dumps(listed),), worker=worker)


def from_argument(text: str) -> list[Marked]:
    return [Marked(replay(record), side, marks) for record, side, marks in json.loads(text)]


def _marked(game: Any) -> Marked:
    if not isinstance(game, dict) or "marks" not in game:
        raise GameError("bad_marks", "a game has a record, a side and its review's marks")
    position, side = check_played({name: game[name] for name in game if name != "marks"})
    check_deal(position.manifest)
    return Marked(position, side, check_marks(game["marks"], position, side))

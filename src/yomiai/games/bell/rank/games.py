"""The games that a rank rests on: `{"record", "side", "marks"}` or `{"tally"}`, oldest first."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from yomiai.games.bell.deal import CARGOS, Manifest, check_deal
from yomiai.games.bell.notation import format_record, replay
from yomiai.games.bell.rank.grading import Tally
from yomiai.games.bell.rank.marks import (
    THEMES,
    WORST_DIVE,
    Marks,
    are_amounts,
    check_marks,
    is_amount,
)
from yomiai.games.bell.rival.history import check_each, check_played
from yomiai.games.bell.rules import Position
from yomiai.games.contract import Job
from yomiai.games.errors import GameError

COUNTED_GAMES = 20


class Marked(NamedTuple):
    position: Position
    side: int
    marks: Marks


def check_games(history: Any) -> list[Marked | Tally]:
    """Raises `BadOption`, as the rival's history does."""
    return check_each(history, _marked)


def counted(games: Sequence[Marked | Tally]) -> list[Marked | Tally]:
    """Only the first game on a cargo counts, since its review gives the answers away."""
    firsts: dict[Manifest | int, Marked | Tally] = {}
    for number, game in enumerate(games):
        firsts.setdefault(game.position.manifest if isinstance(game, Marked) else number, game)
    return list(firsts.values())[-COUNTED_GAMES:]


def rank_job(games: Sequence[Marked | Tally]) -> Job:
    """Its answer is a `Rank`. It shares a process with the rival's forecasts, which it uses."""
    listed = [
        [format_record(game.position), *game[1:]] if isinstance(game, Marked) else game
        for game in games
    ]
    task, worker = "yomiai.games.bell.rank.tasks:find_rank", "yomiai.games.bell.rival.learning"
    return Job(task, (json.dumps(listed),), worker=worker)


def from_argument(text: str) -> list[Marked | Tally]:
    return [
        Marked(replay(game[0]), *game[1:]) if isinstance(game, list) else game
        for game in json.loads(text)
    ]


def _marked(game: Any) -> Marked | Tally:
    if isinstance(game, dict) and game.keys() == {"tally"}:
        return _check_tally(game["tally"])
    if not isinstance(game, dict) or "marks" not in game:
        raise GameError("bad_marks", "a game has a record, a side and its review's marks")
    position, side = check_played({name: game[name] for name in game if name != "marks"})
    check_deal(position.manifest)
    return Marked(position, side, check_marks(game["marks"], position, side))


def _check_tally(tally: Any) -> Tally:
    match tally:
        case {
            "given": given,
            "risked": risked,
            "habits": [_, _, _] as habits,
            "likeliest": [_, _, _] as likeliest,
        } if (
            are_amounts(given, THEMES, WORST_DIVE * CARGOS)
            and is_amount(risked, WORST_DIVE * CARGOS)
            and all(is_amount(count, CARGOS) for count in (*habits, *likeliest))
        ):
            return {
                "given": given,
                "risked": risked,
                "habits": list(habits),
                "likeliest": list(likeliest),
            }
    raise GameError("bad_marks", "its tally is not one that a rank gives")

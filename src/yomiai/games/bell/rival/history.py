"""The recent games that a person sends: `[{"record", "side"}]`, oldest first."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from yomiai.games.bell.notation import format_record, replay
from yomiai.games.bell.rules import Position
from yomiai.games.errors import BadOption, GameError

T = TypeVar("T")

MAX_GAMES = 50
RECENT_GAMES = 20
"""A forecast rests on the latest games: older ones would add time, and habits that may be gone."""


class Played(NamedTuple):
    position: Position
    side: int
    """The person's."""


def is_open(position: Position) -> bool:
    """Whether either side can still win. After that, people stop trying, or let the page finish."""
    return not position.decided


def check_history(history: Any) -> list[Played]:
    """Raises `BadOption`, with the `game` at fault counted from 1."""
    return check_each(history, check_played)


def check_each(history: Any, check: Callable[[Any], T]) -> list[T]:
    if not isinstance(history, list) or len(history) > MAX_GAMES:
        cause = f"history is a list of at most {MAX_GAMES} games"
        raise BadOption("bad_history_list", cause, field="history", limit=MAX_GAMES)
    games = []
    for index, game in enumerate(history):
        try:
            games.append(check(game))
        except GameError as cause:
            raise BadOption(
                "bad_history",
                f"game {index + 1} of the history (history[{index}]): {cause}",
                **cause.details,
                field="history",
                game=index + 1,
                cause=cause.code,
            ) from None
    return games


def as_argument(games: list[Played]) -> str:
    """Checked games, as a job takes them."""
    return json.dumps([[format_record(position), side] for position, side in games])


def from_argument(text: str) -> list[Played]:
    return [Played(replay(record), side) for record, side in json.loads(text)]


def check_played(game: Any) -> Played:
    if not isinstance(game, dict) or game.keys() != {"record", "side"}:
        raise GameError("bad_game", "a game has a record and a side, and nothing else")
    record, side = game["record"], game["side"]
    if not isinstance(record, str):
        raise GameError("bad_game", "its record must be text")
    if type(side) is not int or side not in (0, 1):
        raise GameError("bad_game", "its side must be 0 or 1")
    position = replay(record)
    if not position.over:
        raise GameError("not_over", "it is not finished")
    return Played(position, side)

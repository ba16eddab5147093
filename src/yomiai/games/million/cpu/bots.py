"""Other people's players, checked before their answers reach the rules."""

from collections.abc import Callable
from random import Random
from typing import cast

from yomiai.games.errors import IllegalAction
from yomiai.games.million import notation
from yomiai.games.million.odds import Call
from yomiai.games.million.rules import Battle, Position


class Bot:
    """A `function(position, seat, rng)` that gives one of `notation.tokens_due(position)`."""

    def __init__(self, function: Callable[[Position, int, Random], object]) -> None:
        self._function = function

    def pick(self, position: Position, battle: Battle, rng: Random) -> int:
        return int(self._ask(position, rng)[1:]) - 1

    def call(self, position: Position, battle: Battle, rng: Random) -> Call:
        return cast(Call, self._ask(position, rng))

    def folds(self, position: Position, battle: Battle, rng: Random) -> bool:
        return self._ask(position, rng) == "fold"

    def _ask(self, position: Position, rng: Random) -> str:
        # A generator of its own, or it could work out the next die.
        token = self._function(position, position.actor, Random(rng.getrandbits(64)))
        due = notation.tokens_due(position)
        if not isinstance(token, str) or token not in due:
            raise IllegalAction("not_due", f"{token!r:.40} is not {notation.describe(due)}")
        return token

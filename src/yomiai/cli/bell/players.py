"""The players that a command can name: the built-in CPUs, and bots."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated

import typer

from yomiai.cli.bot_folders import load
from yomiai.cli.records import fail
from yomiai.games.bell import captains, cpu
from yomiai.games.bell.cpu import arena
from yomiai.games.bell.cpu.bots import checked_player
from yomiai.games.text import tidy

if TYPE_CHECKING:
    from yomiai.games.bell.rival.player import Deals

LEVELS = (*cpu.LEVELS, "hard", "rival", *captains.HABITS)

PlayerArgument = Annotated[
    str, typer.Argument(help="easy, normal, hard, rival, a captain's id, or module:function.")
]


def player_name(text: str) -> str:
    level = tidy(text).removeprefix("cpu:")
    if level not in LEVELS:
        if ":" in text:
            return text
        fail(
            f"{text[:24]!r} is not a level; the levels are {', '.join(LEVELS)}, or module:function"
        )
    return level


class Players:
    """Makes players that share their solved deals."""

    def new(self, name: str) -> arena.Player:
        if name == "rival":
            from yomiai.games.bell.rival.player import RivalPlayer

            return RivalPlayer(self._deals).choose
        if name == "hard":
            return self._deals.hard
        return arena.player(name) if name in LEVELS else checked_player(name, load(name))

    @cached_property
    def _deals(self) -> "Deals":
        from yomiai.games.bell.rival.player import Deals

        return Deals()

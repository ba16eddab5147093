"""The Million Game for PettingZoo. docs/bots.md gives the actions and the observation."""

from collections.abc import Mapping
from math import copysign, log10
from typing import Any, ClassVar

from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from yomiai.envs.game_env import GameEnv
from yomiai.games.contract import Facts
from yomiai.games.million.game import MillionGame
from yomiai.games.million.house import LAST_LAP, SQUARES
from yomiai.games.million.notation import ANSWERS
from yomiai.games.million.odds import CALLS, FACES
from yomiai.games.million.rules import ROLLS, SEAT_COUNTS

ACTIONS = (*CALLS, *ANSWERS, *(f"@{seat + 1}" for seat in range(max(SEAT_COUNTS))))


def _scaled(amount: int) -> float:
    """By powers of ten, since the rate grows that way. No score reaches 10**15."""
    return copysign(log10(1 + abs(amount)) / 15, amount)


class MillionEnv(GameEnv):
    metadata: ClassVar[dict[str, Any]] = {
        "name": "million_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    game = MillionGame()
    actions = ACTIONS

    def __init__(
        self,
        players: int = 2,
        rules: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(players, rules or {}, render_mode)

    def forced(self) -> str | None:
        return "roll" if self.match.position.phase in ROLLS else None

    def encode(self, view: Facts) -> list[float]:
        battle, seats = view["battle"] or {}, len(view["scores"])
        numbers: list[float] = [seat == view["seat"] for seat in range(seats)]
        for seat in ((view["seat"] + step) % seats for step in range(seats)):
            score = view["scores"][seat]
            numbers += [_scaled(score), max(-1, score / view["rules"]["goal"])]
            numbers += [view["squares"][seat] / SQUARES, view["laps"][seat] / LAST_LAP]
            numbers += [seat == battle.get("caller"), seat in battle.get("defenders", ())]
        numbers += [battle.get("final", False), _scaled(battle.get("stake", 0))]
        dice = [*battle.get("dice", ()), 0, 0, 0][:3]
        numbers += [die == face for die in dice for face in FACES]
        return numbers + [call == battle.get("call") for call in CALLS]


raw_env = MillionEnv


def env(
    players: int = 2, rules: Mapping[str, Any] | None = None, render_mode: str | None = None
) -> Any:
    """Two to six players, under the standard house rules or these."""
    return OrderEnforcingWrapper(MillionEnv(players, rules, render_mode))

"""Salvage Bell for PettingZoo. docs/bots.md gives the actions and the observation."""

from itertools import combinations
from typing import Any, ClassVar

from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from yomiai.envs.game_env import GameEnv
from yomiai.games.bell.game import SalvageBell
from yomiai.games.bell.notation import format_play, parse_choice
from yomiai.games.contract import Facts

WEIGHTS = range(1, 10)
EFFECTS = ("chain", "buoy", "chart", "harpoon")
MOST_POINTS = 29
ACTIONS = tuple(map(format_play, [*combinations(WEIGHTS, 1), *combinations(WEIGHTS, 2), ()]))


class BellEnv(GameEnv):
    metadata: ClassVar[dict[str, Any]] = {
        "name": "bell_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    game = SalvageBell()
    actions = ACTIONS

    def __init__(self, cargo: str | None = None, render_mode: str | None = None) -> None:
        super().__init__(2, {"cargo": cargo}, render_mode)

    def encode(self, view: Facts) -> list[float]:
        numbers: list[float] = []
        for seat in (view["seat"], 1 - view["seat"]):
            side = view["sides"][seat]
            numbers += [weight in side["rack"] for weight in WEIGHTS]
            numbers += [side["may_ring"], side["empty_handed"], view["scores"][seat] / MOST_POINTS]
            numbers += [side[f"{effect}s"] / 2 for effect in EFFECTS]
        for place, cargo in enumerate(view["manifest"]):
            numbers += [cargo["points"] / 5, *(cargo["effect"] == each for each in EFFECTS)]
            numbers += [place in view["pile"], place == len(view["dives"])]
        pile = sum(view["manifest"][place]["points"] for place in view["pile"])
        numbers += [min(pile, 9) == points for points in WEIGHTS]
        return numbers + [weight in view.get("reading", ()) for weight in WEIGHTS]

    def playable(self, chosen: str, view: Facts) -> str:
        choice = parse_choice(chosen)
        return format_play(choice if isinstance(choice, tuple) else choice[tuple(view["reading"])])


raw_env = BellEnv


def env(cargo: str | None = None, render_mode: str | None = None) -> Any:
    """A fresh deal each game, or always this manifest."""
    return OrderEnforcingWrapper(BellEnv(cargo, render_mode))

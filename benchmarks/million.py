"""The Million Game: simulation speed, the CPUs' win rates, and the cost of choices and actions."""

import json
import subprocess
import sys
from random import Random
from statistics import median
from time import perf_counter, process_time
from typing import Any

from yomiai.games.contract import Move
from yomiai.games.million.cpu.simulation import play_batch
from yomiai.games.million.game import MillionGame
from yomiai.games.million.house import STANDARD, HouseRules

GAMES = 50_000
MARATHON = HouseRules(rates=(100,), later_laps="same")
"""Nobody reaches the goal, so every game goes all 30 laps."""


def simulate(seats: str, games: int) -> tuple[dict[str, Any], float]:
    """What the command prints, and how long it took from start to exit."""
    command = ["million", "simulate", "--seats", seats, "--games", str(games), "--seed", "1"]
    began = perf_counter()
    output = subprocess.check_output([sys.executable, "-m", "yomiai", *command, "--json"])
    return json.loads(output), perf_counter() - began


def at_a_table(house: HouseRules, level: str, games: int) -> tuple[list[float], list[float]]:
    """Milliseconds for each choice, and for each action with its view, in six-player games."""
    game, rng = MillionGame(), Random(1)
    choices, actions = [], []
    for _ in range(games):
        match = game.start(house.as_json(), 6)
        while not match.position.over:
            if die := game.chance(match, rng):
                move = Move(None, die)
            else:
                (seat,) = game.to_act(match)
                view, began = game.view(match, seat), perf_counter()
                move = Move(seat, game.choose(f"cpu:{level}", view, rng))
                choices.append((perf_counter() - began) * 1000)
            began = perf_counter()
            match, _ = game.apply(match, move)
            game.view(match, 0)
            actions.append((perf_counter() - began) * 1000)
    return choices, actions


def main() -> None:
    seconds = median(simulate("normal,normal", GAMES)[1] for _ in range(3))
    print(f"simulate, normal against normal: {GAMES / seconds:,.0f} games a second (median of 3)")
    began = process_time()
    play_batch(STANDARD, ["normal", "normal"], 1, range(10_000))
    print(f"  on one core: {10_000 / (process_time() - began):,.0f}")

    for seats in ("normal,easy", "hard,normal", "hard,normal,normal,normal"):
        tally, _ = simulate(seats, GAMES)
        print(f"{seats}: the first wins {tally['wins'][0] / GAMES:.1%} of {GAMES:,} games")

    for level in ("easy", "normal", "hard"):
        choices, _ = at_a_table(STANDARD, level, 200)
        print(f"{level}: the slowest of {len(choices):,} choices took {max(choices):.2f} ms")

    actions = sorted(at_a_table(MARATHON, "normal", 10)[1])
    print(
        f"an action and its view, six players over 30 laps: median {median(actions):.3f} ms, "
        f"p99 {actions[len(actions) * 99 // 100]:.3f} ms"
    )


if __name__ == "__main__":
    main()

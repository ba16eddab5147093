"""The bot kit: the time to exploit a deterministic policy, and the environments' steps a second."""

from functools import partial
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

import numpy as np
from pettingzoo.classic import connect_four_v3, rps_v2, tictactoe_v3

from yomiai.envs import bell_v0, million_v0
from yomiai.games.bell import captains
from yomiai.games.bell.deal import deal
from yomiai.games.bell.exploit import Exploiter
from yomiai.games.bell.rules import Play, Position, start
from yomiai.games.bell.solver.leaks import HardPolicy, exploit
from yomiai.games.bell.solver.solution import load

DEALS = 4
SECONDS = 2
CAPTAINS = ("appraiser", "greedy", "moderate", "ringer", "sore-loser")


def as_captain(name: str, position: Position, side: int) -> dict[Play, float]:
    return {captains.play(name, position, side): 1.0}


def likeliest(hard: HardPolicy, position: Position, side: int) -> dict[Any, Any]:
    """Hard's likeliest play: about as strong as a deterministic policy can be."""

    def top(mix: dict[Any, Any]) -> dict[Any, Any]:
        if isinstance(next(iter(mix.values())), dict):
            return {reading: top(row) for reading, row in mix.items()}
        return {max(mix, key=lambda play: (round(mix[play], 6), play)): 1.0}

    return top(hard(position, side))


def exploits() -> None:
    load()
    rng = Random(0)
    roots = [start(deal(rng)) for _ in range(DEALS)]
    for name in (*CAPTAINS, "hard's likeliest"):
        times, positions = [], []
        for root in roots:
            began = perf_counter()
            hard = name not in CAPTAINS and HardPolicy(root)
            exploiter = Exploiter(
                partial(likeliest, hard) if hard else partial(as_captain, name), 0
            )
            exploit(exploiter, root)
            times.append(perf_counter() - began)
            positions.append(exploiter.positions)
        worst = f"at worst {max(times):.1f} s and {max(positions):,} positions"
        print(f"{name:<17} {median(times):.1f} s, {worst}")


def steps_a_second(env: Any) -> float:
    """Random legal play, with an observation before each step, as a learner would take one."""
    rng, steps, began = Random(0), 0, perf_counter()
    while perf_counter() - began < SECONDS:
        env.reset(seed=steps)
        for agent in env.agent_iter():
            seen, _, ended, cut, _ = env.last()
            if ended or cut:
                env.step(None)
                continue
            mask = (
                seen["action_mask"]
                if isinstance(seen, dict)
                else np.ones(env.action_space(agent).n)
            )
            env.step(rng.choice(np.flatnonzero(mask).tolist()))
            steps += 1
    return steps / (perf_counter() - began)


def main() -> None:
    exploits()
    modules = (bell_v0, million_v0, tictactoe_v3, connect_four_v3, rps_v2)
    runs = [[steps_a_second(module.env()) for module in modules] for _ in range(3)]
    for module, rates in zip(modules, zip(*runs, strict=True), strict=True):
        name = module.__name__.rpartition(".")[2]
        print(f"{name:<17} {min(rates):,.0f} to {max(rates):,.0f} steps a second")


if __name__ == "__main__":
    main()

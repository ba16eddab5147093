"""Learn to beat Salvage Bell's easy CPU by policy gradient: python examples/learn.py [GAMES]"""

import sys

import numpy as np
from numpy.typing import NDArray

from yomiai.envs import bell_v0
from yomiai.games.intervals import format_interval

GAMES = int(sys.argv[1]) if len(sys.argv) > 1 else 8000
TRIALS = min(GAMES, 1000)
STEP = 0.02

env, rng = bell_v0.env(), np.random.default_rng(0)
env.reset(seed=0)
weights = np.zeros((len(bell_v0.ACTIONS), env.observe("player_0")["observation"].size))
weights[9:-1] = -0.1  # 36 of the 45 plays are bells, so start out shy of them


def play() -> tuple[float, NDArray[np.float64]]:
    """One game's reward, and the direction in which its own plays become likelier."""
    env.reset()
    inputs, pushes = [], []
    while not env.terminations["player_0"]:
        if env.agent_selection == "player_1":
            env.step(env.unwrapped.cpu_action("easy"))
            continue
        seen = env.observe("player_0")
        scores = np.where(seen["action_mask"], weights @ seen["observation"], -np.inf)
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        action = int(np.argmax(scores + rng.gumbel(size=scores.size)))
        inputs.append(seen["observation"])
        pushes.append((np.arange(odds.size) == action) - odds)
        env.step(action)
    return env.rewards["player_0"], np.array(pushes).T @ np.array(inputs)


def report(when: str) -> None:
    wins = sum(play()[0] > 0 for _ in range(TRIALS))
    print(f"{when}: wins {wins / TRIALS:.1%} of {TRIALS} games ({format_interval(wins, TRIALS)})")


report("before")
usual = 0.0
for game in range(GAMES):
    reward, direction = play()
    weights += STEP * (1 - game / GAMES) * (reward - usual) * direction
    usual += 0.01 * (reward - usual)
report(f"after {GAMES:,} games")

"""A game as a turn-based environment. An agent sees only its seat's view, as at a table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike
from pettingzoo import AECEnv

from yomiai.games.contract import Facts, Game, Later, Move
from yomiai.games.errors import IllegalAction


class GameEnv(AECEnv, ABC):  # type: ignore[misc]
    """The winner gets 1 and the others share −1; a draw gives everyone 0."""

    game: Game[Any]
    actions: tuple[str, ...]
    """What each action's number stands for."""

    def __init__(self, seats: int, options: Mapping[str, Any], render_mode: str | None) -> None:
        super().__init__()
        if seats not in self.game.seat_counts:
            raise ValueError(f"this game cannot be played by {seats}")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is ansi, human or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self._options = options
        self._rng = Random()
        self._seeded = False
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self._deal()
        size = len(self.encode(self.game.view(self.match, 0)))
        self.action_spaces = {
            each: spaces.Discrete(len(self.actions)) for each in self.possible_agents
        }
        self.observation_spaces = {
            each: spaces.Dict(
                observation=spaces.Box(-1, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for each in self.possible_agents
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Vectorising copies an environment, so unless it has a seed each copy draws for itself."""
        self.__dict__.update(state)
        if not self._seeded:
            self._rng = Random()

    @abstractmethod
    def encode(self, view: Facts) -> Sequence[float]:
        """A seat's view as numbers from −1 to 1, with that seat first."""

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
            self._seeded = True
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._deal()
        self._advance()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        mask = np.zeros(len(self.actions), np.int8)
        if agent == self.agent_selection:
            mask[[self._numbers[action] for action in view["legal"]]] = 1
        return {"observation": np.array(self.encode(view), np.float32), "action_mask": mask}

    def view(self, agent: str) -> Facts:
        """What the observation is made from: the same view as the HTTP API gives a seat."""
        return self.game.view(self.match, self.possible_agents.index(agent))

    def step(self, action: ArrayLike | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        self._apply(self.possible_agents.index(agent), self._named(action))
        self._advance()
        if self.render_mode == "human":
            self.render()

    def cpu_action(self, level: str) -> int:
        """What a built-in CPU would do for the agent whose turn it is."""
        view = self.view(self.agent_selection)
        known = f"cpu:{level}" in self.game.cpus
        chosen = self.game.choose(f"cpu:{level}", view, self._rng) if known else None
        if chosen is None or isinstance(chosen, Later):
            raise ValueError(f"{level!r} is not a CPU that plays without the solver")
        return self._numbers[self.playable(chosen, view)]

    def playable(self, chosen: str, view: Facts) -> str:
        """The action that a CPU's choice comes to."""
        return chosen

    def render(self) -> str | None:
        text = str(self.match.position)
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""

    def _named(self, action: Any) -> str:
        """A network's answer often comes as an array or a tensor that holds one number."""
        number = action.tolist() if hasattr(action, "tolist") else action
        while isinstance(number, list | tuple) and len(number) == 1:
            number = number[0]
        if not (isinstance(number, int) and 0 <= number < len(self.actions)):
            wanted = f"one whole number from 0 to {len(self.actions) - 1}"
            raise IllegalAction("bad_action", f"an action is {wanted}, not {action!r:.40}")
        return self.actions[number]

    def _deal(self) -> None:
        seats = ["you"] * len(self.possible_agents)
        settled = self.game.settle(self._options, seats, self._rng, datetime.now(UTC))
        assert not isinstance(settled, Later)
        self.match = self.game.start(settled, len(seats))

    def _apply(self, seat: int | None, action: str) -> None:
        self.match, _ = self.game.apply(self.match, Move(seat, action))

    def _advance(self) -> None:
        """Play on until an agent has a choice, or the game is over."""
        while not self.game.is_over(self.match):
            if chance := self.game.chance(self.match, self._rng):
                self._apply(None, chance)
                continue
            seat = self.game.to_act(self.match)[0]
            if forced := self.forced():
                self._apply(seat, forced)
            else:
                self.agent_selection = self.possible_agents[seat]
                return
        winner = self.game.winner(self.match)
        self.terminations = dict.fromkeys(self.agents, True)
        if winner is not None:
            self.rewards = dict.fromkeys(self.agents, -1 / (len(self.agents) - 1))
            self.rewards[self.possible_agents[winner]] = 1.0
            self._accumulate_rewards()

    def forced(self) -> str | None:
        """An action that is no decision, which the environment takes for the agent."""
        return None

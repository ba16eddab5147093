import pickle
from functools import partial
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from yomiai.envs import bell_v0, million_v0
from yomiai.games.bell.chart import reader
from yomiai.games.errors import IllegalAction

MAKERS = [bell_v0.env, million_v0.env, partial(million_v0.env, 6, {"rates": [500_000]})]
CARGO = "2m 4 3c 5 1h 3 4b 2 5"


# PettingZoo warns of any observation that carries a mask, but for its own games'.
@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize("make", MAKERS)
def test_pettingzoos_own_tests_pass(make):
    api_test(make(), num_cycles=300)
    seed_test(make)


@pytest.mark.parametrize("make", MAKERS)
def test_a_game_ends_with_rewards_that_follow_its_winner(make):
    env = make(render_mode="ansi")
    env.reset(seed=3)
    rewards = {}
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        env.step(None if over else env.unwrapped.cpu_action("normal"))
    assert rewards[f"player_{env.unwrapped.match.position.winner}"] == 1
    assert sum(rewards.values()) == pytest.approx(0)
    assert "wins" in env.render()


def test_no_observation_or_picture_depends_on_a_sealed_play():
    rng, compared = Random(0), 0
    for seed in range(30):
        env = bell_v0.env(render_mode="ansi")
        env.reset(seed=seed)
        raw = env.unwrapped
        while not env.terminations["player_0"]:
            legal = np.flatnonzero(env.last()[0]["action_mask"])
            before, agent = raw.match, env.agent_selection
            if len(before.undecided()) == 2 and reader(before.position) is None:
                shown = set()
                for action in legal:
                    env.step(action)
                    seen = env.observe(env.agent_selection)
                    shown.add((*(each.tobytes() for each in seen.values()), env.render()))
                    raw.match, raw.agent_selection = before, agent
                assert len(shown) == 1
                compared += 1
            env.step(rng.choice(legal))
    assert compared > 200


def test_a_charts_reader_goes_second_and_sees_two_candidates():
    env = bell_v0.env(cargo=CARGO)
    env.reset(seed=0)
    for play in ("9", "1"):
        env.step(bell_v0.ACTIONS.index(play))
    assert env.agent_selection == "player_1"
    env.step(bell_v0.ACTIONS.index("4"))
    candidates = env.observe("player_0")["observation"][-9:]
    assert (candidates.sum(), candidates[3]) == (2, 1)


@pytest.mark.parametrize("action", [45, 46, -1])
def test_an_illegal_action_raises_and_changes_nothing(action):
    env = bell_v0.env()
    env.reset(seed=0)
    before = env.unwrapped.match
    with pytest.raises(IllegalAction):
        env.step(action)
    assert env.unwrapped.match is before


def first_game(env):
    env.reset()
    while not env.last()[2]:
        env.step(env.last()[0]["action_mask"].argmax())
    return env.render()


@pytest.mark.parametrize("make", MAKERS[:2])
@pytest.mark.parametrize("seed", [None, 1])
def test_copies_play_the_same_games_only_if_they_have_a_seed(make, seed):
    env = make(render_mode="ansi")
    env.reset(seed=seed)
    games = {first_game(pickle.loads(pickle.dumps(env))) for _ in range(4)}
    assert (len(games) == 1) == (seed is not None)


@pytest.mark.parametrize("action", [np.int8(3), np.array(3), np.array([3]), np.array([[3]]), [3]])
def test_an_action_may_come_in_an_array(action):
    env = bell_v0.env()
    env.reset(seed=1)
    env.step(action)
    env.step(0)
    assert env.unwrapped.match.position.dives[0].plays == ((4,), (1,))


@pytest.mark.parametrize("action", [np.array([1, 2]), np.array([1.5]), 1.5, "4", [], None])
def test_what_is_not_one_whole_number_is_an_illegal_action(action):
    env = bell_v0.env()
    env.reset(seed=1)
    with pytest.raises(IllegalAction, match="one whole number"):
        env.step(action)

"""What every game must do to sit at a table."""

import json
from datetime import UTC, datetime
from random import Random

import pytest

from yomiai.games.contract import Move
from yomiai.games.errors import BadOption, IllegalAction
from yomiai.web.games import SITES

NOW = datetime(2026, 6, 1, tzinfo=UTC)

every_game = pytest.mark.parametrize("game", [site.game for site in SITES], ids=lambda g: g.name)
seeds = pytest.mark.parametrize("seed", range(12))


def playout(game, seed):
    """Each state of a game between random people and CPUs, with the move then made."""
    rng = Random(seed)
    players = [rng.choice(["you", "cpu:easy", "cpu:normal"]) for _ in game.seat_counts[:1]]
    players += ["you"] * (rng.choice(game.seat_counts) - 1)
    options = game.settle({}, players, rng, NOW)
    state, steps = game.start(options, len(players)), []
    while not game.view(state, None)["over"]:
        cpus = [seat for seat in game.to_act(state, ahead=True) if players[seat] != "you"]
        if chance := game.chance(state, rng):
            move = Move(None, chance)
        elif cpus:
            action = game.choose(players[cpus[0]], game.view(state, cpus[0]), rng)
            move = Move(cpus[0], action, f"secret{rng.random()}")
        else:
            assert game.to_act(state), "nobody can act, yet the game is not over"
            seat = rng.choice(game.to_act(state))
            move = Move(seat, rng.choice(game.view(state, seat)["legal"]))
        steps.append((state, move))
        state, _ = game.apply(state, move)
    return options, len(players), steps, state


@every_game
@seeds
def test_a_legal_action_exists_until_the_game_is_over(game, seed):
    _, seats, steps, end = playout(game, seed)
    for state, _ in steps:
        for seat in range(seats):
            legal = game.view(state, seat)["legal"]
            assert bool(legal) == (seat in game.to_act(state))
            assert [game.spell(action) for action in legal] == legal
    assert game.to_act(end, ahead=True) == ()
    assert game.chance(end, Random(0)) is None


@every_game
@seeds
def test_a_stored_log_replays_to_the_same_state(game, seed):
    options, seats, steps, end = playout(game, seed)
    options, log = json.loads(json.dumps([options, [move for _, move in steps]]))
    state = game.start(options, seats)
    for move in log:
        state, _ = game.apply(state, Move(*move))
    assert state == end


@every_game
@seeds
def test_a_view_holds_nothing_hidden(game, seed):
    """A move that ends its turn is in the open. Until then, others see nothing of which it was."""
    _, seats, steps, _ = playout(game, seed)
    for state, move in steps:
        if move.seat is None:
            continue
        after, events = game.apply(state, move)
        watchers = (None, *(seat for seat in range(seats) if seat != move.seat))
        if game.turn(after) > game.turn(state):
            assert (
                len({game.view(after, watcher)["record"] for watcher in (*watchers, move.seat)})
                == 1
            )
            continue
        for watcher in watchers:
            seen = game.view(after, watcher)
            if move.salt:
                assert move.salt not in json.dumps([seen, events])
                continue
            for action in game.view(state, move.seat)["legal"]:
                other, other_events = game.apply(state, Move(move.seat, action))
                assert (game.view(other, watcher), other_events) == (seen, events)


@every_game
@seeds
def test_a_game_says_how_it_stands_as_its_view_does(game, seed):
    _, _, steps, end = playout(game, seed)
    for state in (*(state for state, _ in steps), end):
        view = game.view(state, None)
        assert (game.is_over(state), game.winner(state)) == (view["over"], view["winner"])
        assert set(game.to_act(state)) <= set(game.to_act(state, ahead=True))
    assert game.stand_in in game.cpus


@every_game
def test_the_public_view_offers_nothing_and_is_json(game):
    for state, _ in playout(game, 0)[2]:
        view = json.loads(json.dumps(game.view(state, None)))
        assert (view["seat"], view["legal"]) == (None, [])
        assert view["scores"] == list(game.scores(state))


@every_game
def test_nonsense_is_refused_with_a_code(game):
    with pytest.raises(IllegalAction):
        game.spell("dance")
    with pytest.raises(BadOption):
        game.settle({"colour": "red"}, ["you", "you"], Random(0), NOW)

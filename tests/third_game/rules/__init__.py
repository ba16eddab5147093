"""Pebbles, a game that exists to show what a new one costs: take one or two; the last one wins."""

from typing import NamedTuple

from yomiai.games.contract import Game
from yomiai.games.errors import IllegalAction


class Heap(NamedTuple):
    taken: tuple[int, ...] = ()

    @property
    def left(self):
        return 4 - sum(self.taken)

    @property
    def legal(self):
        return [str(n) for n in (1, 2) if n <= self.left]


class Pebbles(Game):
    name = "pebbles"
    seat_counts = range(2, 3)
    cpus = ("cpu:easy",)
    stand_in = "cpu:easy"

    def settle(self, options, seats, rng, now):
        return {}

    def start(self, options, seats):
        return Heap()

    def turn(self, state):
        return len(state.taken)

    def to_act(self, state, *, ahead=False):
        return (len(state.taken) % 2,) if state.left else ()

    def spell(self, action):
        return action.strip()

    def chance(self, state, rng):
        return None

    def apply(self, state, move):
        if move.action not in state.legal:
            raise IllegalAction("not_your_turn", "take one pebble or two")
        return Heap((*state.taken, int(move.action))), []

    def scores(self, state):
        return [sum(state.taken[seat::2]) for seat in (0, 1)]

    def view(self, state, seat):
        return {
            "seat": seat,
            "legal": state.legal if seat in self.to_act(state) else [],
            "scores": self.scores(state),
            "record": " ".join(map(str, state.taken)),
            "over": not state.left,
            "winner": None if state.left else (len(state.taken) - 1) % 2,
        }

    def choose(self, player, view, rng):
        return view["legal"][0]

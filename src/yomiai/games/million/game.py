"""The Million Game as a table sees it."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from random import Random
from types import MappingProxyType
from typing import Any

from yomiai.games.contract import Event, Facts, Game, Json, Move
from yomiai.games.million import cpu, notation
from yomiai.games.million.house import PRESETS, SQUARES, HouseRules, house_rules
from yomiai.games.million.questions import QUESTIONS
from yomiai.games.million.rules import SEAT_COUNTS
from yomiai.games.million.table.events import SECONDS_TO_SHOW, events
from yomiai.games.million.table.match import Match
from yomiai.games.million.table.view import position_in, view
from yomiai.games.million.table.view_types import MillionView


class MillionGame(Game[Match]):
    name = "million"
    seat_counts = SEAT_COUNTS
    cpus = tuple(f"cpu:{level}" for level in cpu.LEVELS)
    presets = MappingProxyType({name: rules.as_json() for name, rules in PRESETS.items()})
    questions = QUESTIONS
    passes_first_turn = True

    def settle(
        self, options: Mapping[str, Any], seats: Sequence[str], rng: Random, now: datetime
    ) -> Json:
        return house_rules(options).as_json()

    def start(self, options: Json, seats: int) -> Match:
        return Match.start(HouseRules.from_json(options), seats)

    def turn(self, state: Match) -> int:
        return state.decisions

    def to_act(self, state: Match, *, ahead: bool = False) -> tuple[int, ...]:
        return state.to_act()

    def spell(self, action: str) -> str:
        return notation.spell(action)

    def chance(self, state: Match, rng: Random) -> str | None:
        return rng.choice(notation.DICE) if state.rolling else None

    def apply(self, state: Match, move: Move) -> tuple[Match, Sequence[Event]]:
        match = state.after(move)
        return match, list(events(state, match, move.action))

    def scores(self, state: Match) -> Sequence[int]:
        return state.position.board.scores

    def view(self, state: Match, seat: int | None) -> MillionView:
        return view(state, seat)

    def is_over(self, state: Match) -> bool:
        return state.position.over

    def winner(self, state: Match) -> int | None:
        return state.position.winner

    def seconds_to_show(self, event: Event) -> float:
        return SECONDS_TO_SHOW.get(event.type, 0.0)

    def progress(self, state: Match) -> float:
        """By the leading piece, since a game seldom lasts long once the listed rates run out."""
        board = state.position.board
        return min(max(board.travelled) / (SQUARES * (len(board.rules.rates) + 1)), 0.95)

    def choose(self, player: str, view: Facts, rng: Random) -> str:
        return cpu.choose(player.removeprefix("cpu:"), position_in(view), rng)

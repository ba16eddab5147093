"""Salvage Bell as a table sees it."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from random import Random
from typing import Any

from yomiai.games.bell import captains, cpu
from yomiai.games.bell.challenge.code import unseal
from yomiai.games.bell.chart import regardless
from yomiai.games.bell.cpu import hard
from yomiai.games.bell.deal import deal, format_manifest
from yomiai.games.bell.notation import (
    format_choice,
    format_play,
    format_reading,
    parse_play,
    parse_readings,
    replay,
)
from yomiai.games.bell.questions import QUESTIONS
from yomiai.games.bell.rival import seat as rival
from yomiai.games.bell.table.first_drops import first_drops
from yomiai.games.bell.table.match import Match
from yomiai.games.bell.table.options import CHALLENGER, CPUS, STARTS, settle
from yomiai.games.bell.table.view import view
from yomiai.games.bell.table.view_types import BellView
from yomiai.games.contract import Event, Facts, Game, Job, Json, Later, Move, Played


class SalvageBell(Game[Match]):
    name = "bell"
    seat_counts = range(2, 3)
    cpus = CPUS
    warm_up = hard.WARM_UP
    questions = QUESTIONS

    def settle(
        self, options: Mapping[str, Any], seats: Sequence[str], rng: Random, now: datetime
    ) -> Json | Later[Json]:
        return settle(options, seats, rng, now)

    def again(self, options: Json) -> Json:
        if "challenge" in options:
            return {"challenge": options["challenge"]}
        return {"daily": options["daily"]["date"]} if options["daily"] else {}

    def prepare(self, rng: Random) -> tuple[Json, Job]:
        manifest = deal(rng)
        return {"cargo": format_manifest(manifest)}, hard.opening_job(manifest)

    def wants_prepared(self, options: Mapping[str, Any], seats: Sequence[str]) -> bool:
        solves = "cpu:hard" in seats or rival.SEAT in seats
        return solves and all(options.get(field) is None for field in STARTS)

    def start(self, options: Json, seats: int) -> Match:
        position = replay(options["record"])
        return Match.at(options, position, parse_readings(options.get("readings", ""), position))

    def turn(self, state: Match) -> int:
        return len(state.position.dives)

    def to_act(self, state: Match, *, ahead: bool = False) -> tuple[int, ...]:
        return state.undecided() if ahead else state.to_act()

    def spell(self, action: str) -> str:
        return format_play(parse_play(action))

    def chance(self, state: Match, rng: Random) -> str | None:
        readings = state.owed_readings()
        return format_reading(rng.choice(readings)) if readings else None

    def apply(self, state: Match, move: Move) -> tuple[Match, Sequence[Event]]:
        match = state.after(move)
        events = [] if move.seat is None else [Event("chosen", {"seat": move.seat})]
        if self.turn(match) > self.turn(state):
            events.append(Event("dive", match.opened[-1]))
        elif match.secrets.reading and move.seat is None:
            (reader,) = match.to_act()
            events.append(Event("reading", {"reading": list(match.secrets.reading)}, only=reader))
        return match, events

    def scores(self, state: Match) -> Sequence[int]:
        return state.position.scores

    def view(self, state: Match, seat: int | None) -> BellView:
        return view(state, seat)

    def cpu_view(self, state: Match, seat: int) -> Facts:
        return {
            **view(state, seat),
            "memory": state.options.get("memory"),
            "budget": state.budget,
            "code": state.options.get("challenge"),
        }

    def is_over(self, state: Match) -> bool:
        return state.position.over

    def winner(self, state: Match) -> int | None:
        return state.position.winner

    def seconds_to_show(self, event: Event) -> float:
        return 5.5 if event.type == "dive" else 0.0

    def progress(self, state: Match) -> float:
        return len(state.position.dives) / len(state.position.manifest)

    def lesson(self, options: Json, games: Sequence[Played]) -> Later[Json] | None:
        return first_drops(options["record"], games)

    def choose(self, player: str, view: Facts, rng: Random) -> str | Later[str]:
        position, side = replay(view["record"]), view["seat"]
        if player == "captain":
            return format_choice(captains.choose(view["daily"]["captain"], position, side))
        if player == CHALLENGER:
            play = unseal(view["code"]).line[len(position.dives)]
            return format_choice(regardless(position, side, play))
        if player == rival.SEAT:
            return rival.choose(position, side, view["memory"], view["budget"], rng)
        if player == "cpu:hard":
            job = hard.job_for(position, side)
            return Later(job, lambda mixes: format_choice(hard.choose(mixes, position, side, rng)))
        return format_choice(cpu.choose(player.removeprefix("cpu:"), position, side, rng))

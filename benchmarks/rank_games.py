"""Reviewed games of players whose strength is known, for calibrating the rank."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.rival_habits import DESIGNED_FOR, HELD_OUT
from yomiai.games.bell.chart import Choice, Reading, all_readings, reader, readings_of
from yomiai.games.bell.cpu import arena
from yomiai.games.bell.deal import Manifest, deal
from yomiai.games.bell.rival.player import Deals
from yomiai.games.bell.rules import EMPTY_HAND, Play, Position, start
from yomiai.games.bell.solver.analysis import line_to, review_of
from yomiai.games.contract import Json

HABITS = {
    "appraiser": DESIGNED_FOR["appraiser"],
    "matcher": DESIGNED_FOR["matcher"],
    "budgeter": HELD_OUT["budgeter"],
    "anxious": HELD_OUT["anxious"],
}
OPPONENTS = "easy", "normal", "hard"


def players(deals: Deals) -> dict[str, arena.Player]:
    normal = arena.player("normal")

    def likeliest(position: Position, side: int, rng: Random) -> Choice:
        def top(reading: Reading | None) -> Play:
            mix = solved.mix(side, reading)
            return max(mix, key=mix.__getitem__)

        if position.sides[side].empty_handed:
            return EMPTY_HAND
        solved = deals.solve(position)
        if reader(position) != side:
            return top(None)
        return {reading: top(reading) for reading in all_readings(position, 1 - side)}

    def half_hard(position: Position, side: int, rng: Random) -> Choice:
        return rng.choice([normal, deals.hard])(position, side, rng)

    cpus = {"easy": arena.player("easy"), "normal": normal, "half hard": half_hard}
    return {**cpus, "hard": deals.hard, "likeliest": likeliest, **HABITS}


def reviewed(
    manifest: Manifest, pair: tuple[arena.Player, arena.Player], deals: Deals, rng: Random
) -> Json:
    """The review of one game, with the readings that its players saw."""
    position, readings = start(manifest), {}
    while not position.over:
        choices = [choose(position, side, rng) for side, choose in enumerate(pair)]
        if (side := reader(position)) is not None:
            table, blind = choices[side], choices[1 - side]
            assert isinstance(blind, tuple) and not isinstance(table, tuple)
            seen = rng.choice(readings_of(position, 1 - side, blind))
            readings[len(position.dives)] = seen
            choices[side] = table[seen]
        position = position.dive(*choices)  # type: ignore[arg-type]
    return dict(review_of([deals.solve(each) for each in line_to(position)], readings))


def play(count: int, seed: int) -> Iterator[Json]:
    """On each of `count` deals, every player meets every opponent once, as side 0."""
    rng, deals = Random(seed), Deals()
    everyone = players(deals)
    for _ in range(count):
        manifest = deal(rng)
        for name, player in everyone.items():
            for against in OPPONENTS:
                review = reviewed(manifest, (player, everyone[against]), deals, rng)
                yield {"player": name, "against": against, "review": review}


def kept(path: Path, count: int, seed: int) -> list[Json]:
    """The games in a file, which is written first if it is not there."""
    if not path.exists():
        games = "\n".join(map(json.dumps, play(count, seed)))
        path.write_bytes(gzip.compress(games.encode(), 1))
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]

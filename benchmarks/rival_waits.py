"""How long a player waits for the rival, beside hard: python -m benchmarks.rival_waits

Over HTTP, on a deal that is already solved, until the CPU's choice is sealed.
"""

import tempfile
from collections import defaultdict
from pathlib import Path
from random import Random
from time import perf_counter

import httpx

from benchmarks.hard import drop, report, until_sealed
from tests.players import sit
from tests.servers import Served
from yomiai.games.bell.cpu import arena
from yomiai.games.bell.deal import deal, format_manifest
from yomiai.games.bell.notation import format_record
from yomiai.games.bell.rival.history import MAX_GAMES
from yomiai.games.contract import Json

DEALS = 6


def history(rng: Random) -> list[Json]:
    players = arena.player("easy"), arena.player("climber")
    ended = (arena.play_game(deal(rng), players, rng) for _ in range(MAX_GAMES))
    return [{"record": format_record(position), "side": 0} for position in ended]


def waits(http: httpx.Client) -> None:
    rng, times = Random(1), defaultdict[str, list[float]](list)
    for _ in range(DEALS):
        cargo = format_manifest(deal(rng))
        solving = sit(http, "you", "cpu:hard", cargo=cargo)
        until_sealed(solving, solving.view())
        for name, seat, games in (
            ("hard", "cpu:hard", None),
            ("the rival, with no history", "cpu:rival", None),
            (f"the rival, with {MAX_GAMES} games", "cpu:rival", history(rng)),
        ):
            began = perf_counter()
            player = sit(http, "you", seat, cargo=cargo, history=games)
            view = until_sealed(player, player.view())
            times[f"{name}: a new game"].append(perf_counter() - began)
            while not view["over"]:
                dive, began = "dive 2" if view["turn"] == 0 else "a later dive", perf_counter()
                view = until_sealed(player, drop(player, view, rng))
                times[f"{name}: {dive}"].append(perf_counter() - began)
    for name, seconds in times.items():
        report(name, seconds)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Served(Path(folder) / "yomiai.db") as server,
        httpx.Client(base_url=server.url, timeout=60) as client,
    ):
        waits(client)

"""The hard CPU as a server plays it: python -m benchmarks.hard

How long a player waits for it, and what fifty games at once cost in memory and to other tables.
"""

import os
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, sleep
from typing import Any

import httpx
import psutil

from tests.players import ok, sit
from tests.servers import Served
from yomiai.games.bell.deal import deal, format_manifest

GAMES = 10
CROWD = 50
DIVE_SECONDS = 3.7
"""The shortest that a dive's animation lasts at the usual speed."""
STOCKING_SECONDS = 20


def until_sealed(player: Any, view: dict[str, Any], every: float = 0.02) -> dict[str, Any]:
    while view["thinking"]:
        sleep(every)
        view = player.view()
    return view


def drop(player: Any, view: dict[str, Any], rng: Random) -> dict[str, Any]:
    singles = [play for play in view["legal"] if "+" not in play]
    return dict(ok(player.send(view["turn"], rng.choice(singles))))


def report(name: str, seconds: list[float]) -> None:
    print(f"{name}: median {median(seconds):.3f} s, worst {max(seconds):.3f} s ({len(seconds)})")


def waits(server: Any, http: httpx.Client) -> None:
    rng, times = Random(1), defaultdict[str, list[float]](list)
    for _ in range(GAMES):
        cargo = None
        for name in ("a new game", "same cargo again"):
            began = perf_counter()
            player = sit(http, "you", "cpu:hard", cargo=cargo)
            view = until_sealed(player, player.view())
            times[name].append(perf_counter() - began)
            cargo = view["cargo"]
        while not view["over"]:
            name = "a later choice"
            # Dive 3 is the dearest to solve, and a restart leaves nothing loaded.
            if view["turn"] == 1:
                name = "dive 3, just after a restart"
                server.stop()
                server.start()
                player.view()
            began = perf_counter()
            view = until_sealed(player, drop(player, view, rng))
            times[name].append(perf_counter() - began)
            sleep(0.5)
    for name, seconds in times.items():
        report(name, seconds)


def crowd(server: Any, http: httpx.Client, games: int) -> None:
    """Hard games on unseen deals, all begun at once, beside a table that needs no solver."""

    def play(seed: int) -> None:
        rng = Random(f"{games}:{seed}")
        player = sit(http, "you", "cpu:hard", cargo=format_manifest(deal(rng)))
        view = player.view()
        while not (view := until_sealed(player, view, 1))["over"]:
            view = drop(player, view, rng)
            sleep(DIVE_SECONDS)

    process, rng = psutil.Process(server.process.pid), Random(1)
    memory, others = 0, []
    with ThreadPoolExecutor(games) as pool:
        playing = [pool.submit(play, seed) for seed in range(games)]
        while wait(playing, 0).not_done:
            other = sit(http, "you", "cpu:easy")
            view = other.view()
            while not view["over"]:
                began = perf_counter()
                view = drop(other, view, rng)
                others.append(perf_counter() - began)
                family = (process, *process.children(recursive=True))
                memory = max(memory, sum(map(_resident, family)))
                sleep(0.05)
        for game in playing:
            game.result()
    p99 = quantiles(others, n=100)[98]
    print(f"{games} at once: {memory / 1e6:.0f} MB in all; another table's p99 {p99 * 1000:.0f} ms")


def _resident(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss
    except psutil.NoSuchProcess:
        return 0


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Served(Path(folder) / "stocked.db", env=os.environ) as server:
            sleep(STOCKING_SECONDS)
            with httpx.Client(base_url=server.url, timeout=60) as http:
                waits(server, http)
        for games in (1, CROWD):
            with (
                Served(Path(folder) / f"{games}.db") as server,
                httpx.Client(base_url=server.url, timeout=60) as http,
            ):
                crowd(server, http, games)


if __name__ == "__main__":
    main()

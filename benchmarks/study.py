"""The analysis board and the puzzles, over HTTP: python -m benchmarks.study

How long a step takes, what a crowd of explorers costs in memory and to a game, and how long the
next puzzle takes.
"""

import argparse
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, sleep
from typing import Any

import httpx
import psutil

from benchmarks.hard import _resident, drop, until_sealed
from tests.players import sit
from tests.servers import Served
from yomiai.games.bell import cpu
from yomiai.games.bell.deal import deal
from yomiai.games.bell.notation import format_play, format_record, parse_play, replay
from yomiai.games.bell.rules import Position, start
from yomiai.games.bell.study.jobs import LEVELS

POLL_SECONDS = 0.2
"""As the pages poll. A light job answers at once, so this only rounds up a deal's wait."""
THINKING_SECONDS = 1.0
"""An explorer's mean pause between steps."""
BACK, RINGING = 0.25, 0.1
"""How often an explorer goes back, and how often each side's play is any play, bells included."""


def report(name: str, seconds: list[float]) -> None:
    p95 = quantiles(seconds, n=20, method="inclusive")[-1]
    figures = (f"{each * 1000:.0f} ms" for each in (median(seconds), p95, max(seconds)))
    print("{}: median {}, p95 {}, worst {} ({})".format(name, *figures, len(seconds)), flush=True)


def timed(http: httpx.Client, route: str, **body: Any) -> tuple[float, Any]:
    began = perf_counter()
    while (answer := http.post(f"/api/bell/{route}", json=body)).status_code == 202:
        sleep(POLL_SECONDS)
    return perf_counter() - began, answer.raise_for_status().json()


def wander(first: Position, rng: Random) -> Iterator[Position]:
    """Steps forward and back. A position that was seen is skipped, since the page keeps those."""
    position, seen = first, {first}
    while True:
        if position.over or (position.dives and rng.random() < BACK):
            position = position.before(rng.randrange(len(position.dives)))
            continue
        choices = (
            position.legal(side)[: None if rng.random() < RINGING else len(own.rack) or None]
            for side, own in enumerate(position.sides)
        )
        position = position.dive(*map(rng.choice, choices))
        if position not in seen:
            seen.add(position)
            yield position


def explore(http: httpx.Client, seed: int, steps: int, pause: float) -> tuple[float, list[float]]:
    """The wait for a new deal, and then for each step."""
    rng = Random(seed)
    first = start(deal(rng))
    opening, times = timed(http, "position", record=format_record(first))[0], []
    for position in islice(wander(first, rng), steps):
        sleep(2 * pause * rng.random())
        times.append(timed(http, "position", record=format_record(position))[0])
    return opening, times


def report_walks(name: str, walks: list[tuple[float, list[float]]]) -> None:
    report(f"{name}, opening a deal", [opening for opening, _ in walks])
    report(f"{name}, a step", [step for _, steps in walks for step in steps])


def crowd(server: Any, http: httpx.Client, explorers: int, steps: int) -> None:
    """Explorers of different deals, all begun at once, beside a player of hard games."""
    process, memory, choices = psutil.Process(server.process.pid), 0, list[float]()

    def play_hard(rng: Random) -> None:
        while wait(walks, 0).not_done:
            player = sit(http, "you", "cpu:hard")
            began, view = perf_counter(), player.view()
            while not (view := until_sealed(player, view, 0.05))["over"]:
                choices.append(perf_counter() - began)
                sleep(THINKING_SECONDS / 2)
                began, view = perf_counter(), drop(player, view, rng)

    with ThreadPoolExecutor(explorers + 1) as pool:
        seeds = range(1000, 1000 + explorers)
        walks = [pool.submit(explore, http, seed, steps, THINKING_SECONDS) for seed in seeds]
        game = pool.submit(play_hard, Random(1))
        while not game.done():
            family = (process, *process.children(recursive=True))
            memory = max(memory, sum(map(_resident, family)))
            sleep(POLL_SECONDS)
        game.result()
    report_walks(f"{explorers} explorers", [walk.result() for walk in walks])
    report("Beside them, hard's choice (the first of a game solves a new deal)", choices)
    print(f"The server and its workers peak at {memory / 1e6:.0f} MB")


def puzzles(http: httpx.Client, count: int) -> None:
    rng, answers, kinds = Random(1), [], Counter[str]()
    for level in LEVELS:
        times, found = [], 0
        for seed in range(count):
            seconds, puzzle = timed(http, "puzzle", level=level, seed=seed)
            record, side, (play,) = puzzle["record"], puzzle["side"], puzzle["winning"]
            times.append(seconds)
            answers.append(timed(http, "puzzle/answer", record=record, side=side, play=play)[0])
            position = replay(record)
            guess = cpu.choose("normal", position, side, rng)
            found += isinstance(guess, tuple) and format_play(guess) == play
            kinds["use the heaviest weight"] += position.sides[side].rack[-1] in parse_play(play)
            kinds["are bells"] += "+" in play
        report(f"A level {level} puzzle (normal finds {found / count:.0%} of the answers)", times)
    report("The defence's reply", answers)
    print("Of the answers,", ", ".join(f"{n / len(answers):.0%} {of}" for of, n in kinds.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10, help="for one explorer alone")
    parser.add_argument("--steps", type=int, default=30, help="on each deal")
    parser.add_argument("--explorers", type=int, default=20)
    parser.add_argument("--puzzles", type=int, default=33, help="at each level")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Served(Path(folder) / "study.db") as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
    ):
        # Both workers start, and compile if they must, before anything is timed.
        explore(http, -1, 5, 0)
        alone = [explore(http, seed, options.steps, 0) for seed in range(2, options.deals + 2)]
        report_walks("Alone", alone)
        puzzles(http, options.puzzles)
        crowd(server, http, options.explorers, options.steps)


if __name__ == "__main__":
    main()

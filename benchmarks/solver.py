"""The solver's time and memory: whole deals, the hard CPU's jobs, starting up and compiling."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from subprocess import PIPE
from time import perf_counter, process_time
from typing import Any, TypeVar

import numpy as np
import psutil

from yomiai.games.bell.cpu import arena
from yomiai.games.bell.deal import deal, format_manifest
from yomiai.games.bell.notation import format_record
from yomiai.games.bell.rival.tasks import opening
from yomiai.games.bell.solver import solve, tasks
from yomiai.games.bell.solver.compiler import THREADS
from yomiai.games.bell.solver.solution import load, quietly
from yomiai.games.bell.study.tasks import review

T = TypeVar("T")

HARDEST = ("1h 2h 3m 2m 4 3 5 4 3",)
"""The slowest deals known: cheap early cargo keeps games open, and harpoons and charts multiply."""

Times = list[tuple[float, float]]
"""Seconds on the clock and seconds of CPU time, for each run."""


def timed(times: Times, run: Callable[[], T]) -> T:
    clock, cpu = perf_counter(), process_time()
    result = run()
    times.append((perf_counter() - clock, process_time() - cpu))
    return result


def report(name: str, times: Times) -> None:
    clock, cpu = zip(*times, strict=True)
    print(
        f"{name}: median {median(clock):.3f} s, worst {max(clock):.3f} s "
        f"(CPU time {median(cpu):.3f} s and {max(cpu):.3f} s; {len(times)} runs)"
    )


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return float(psutil.Process().memory_info().peak_wset) / 2**20
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20


def megabytes() -> float:
    return psutil.Process().memory_info().rss / 2**20


def start_up() -> None:
    """A new process importing and loading the solver: on an empty cache, and then again."""
    with tempfile.TemporaryDirectory() as cache:
        for name in ("first start, compiling", "later starts"):
            started = perf_counter()
            subprocess.run(
                [
                    sys.executable,
                    "-c",
                    "from yomiai.games.bell.solver.solution import load; load()",
                ],
                env={**os.environ, "NUMBA_CACHE_DIR": cache},
                check=True,
            )
            print(f"{name}: {perf_counter() - started:.2f} s")


SOLVING = """
import json, sys, time
from yomiai.games.bell.solver import solve
solve("1m 2 3")
for cargo in sys.stdin:
    started = time.process_time()
    payoff = solve(cargo).payoff
    print(json.dumps([time.process_time() - started, payoff.tolist()]), flush=True)
"""


@contextmanager
def solver_of(checkout: Path) -> Iterator[Callable[[str], Any]]:
    """A checkout's solver on one thread. It gives a deal's CPU time and its first dive's payoff."""
    env = {**os.environ, "PYTHONPATH": str(checkout / "src"), "NUMBA_NUM_THREADS": "1"}
    command = [sys.executable, "-c", SOLVING]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, env=env, text=True) as process:

        def ask(cargo: str) -> Any:
            assert process.stdin and process.stdout
            print(cargo, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


def compare(checkout: Path, cargos: list[str]) -> None:
    """The two solvers take turns, so that a busy spell slows both."""
    with solver_of(Path(__file__).parent.parent) as ours, solver_of(checkout) as theirs:
        runs = [(*ours(cargo), *theirs(cargo)) for cargo in cargos]
    our_times, our_values, their_times, their_values = zip(*runs, strict=True)
    ratios = np.divide(our_times, their_times)
    print(
        f"a whole deal on one thread: median {median(our_times):.2f} s of CPU time, against "
        f"{median(their_times):.2f} s; {sum(our_times) / sum(their_times):.2f} times as much in "
        f"all ({ratios.min():.2f} to {ratios.max():.2f}; {len(runs)} deals)"
    )
    print(f"the values differ by {np.abs(np.subtract(our_values, their_values)).max():.0e} at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument(
        "--against", type=Path, metavar="CHECKOUT", help="only compare whole deals with its solver"
    )
    options = parser.parse_args()
    if options.against and not (options.against / "src/yomiai").is_dir():
        parser.error(f"{options.against} is not a checkout of yomiai")
    rng, normal = Random(1), arena.player("normal")
    manifests = [deal(rng) for _ in range(options.deals)]
    if options.against:
        compare(options.against, [format_manifest(manifest) for manifest in manifests])
        return
    print(f"{THREADS} threads")
    start_up()
    load()
    idle = megabytes()

    times: dict[str, Times] = defaultdict(list)
    sizes = []
    for manifest in manifests:
        cargo = format_manifest(manifest)
        timed(times["a whole deal"], partial(solve, cargo))
        answer = timed(times["hard's opening"], partial(opening, cargo, progress=quietly))
        sizes.append(len(json.dumps(answer)) / 1000)
        game = arena.play_game(manifest, (normal, normal), rng)
        timed(times["a review"], partial(review, format_record(game), "", progress=quietly))
        for dive in range(2, len(manifest)):
            position = game.before(dive)
            for side in (0, 1):
                if not position.sides[side].empty_handed:
                    later = partial(tasks.later, format_record(position), side, progress=quietly)
                    timed(
                        times[f"hard's choice in dive {min(dive + 1, 5)}{'+' * (dive > 3)}"], later
                    )
    for cargo in HARDEST:
        timed(times[f"the deal {cargo}"], partial(solve, cargo))

    for name, runs in times.items():
        report(name, runs)
    print(f"a stored opening: median {median(sizes):.0f} KB, largest {max(sizes):.0f} KB")
    print(f"memory: {idle:.0f} MB loaded, {peak_megabytes():.0f} at peak, {megabytes():.0f} after")


if __name__ == "__main__":
    main()

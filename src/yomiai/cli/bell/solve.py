"""`yomiai bell solve`"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from time import perf_counter
from typing import Annotated

import typer

from yomiai.cli.records import JsonOption, RecordArgument, each_record, print_json
from yomiai.games.bell import notation
from yomiai.games.contract import Progress

PlainOption = Annotated[
    bool, typer.Option("--plain", help="Goofspiel: no bell, and a collided cargo is discarded.")
]

STAGES = {"compile": "Compiling the solver (only this once)", "solve": "Solving"}


def solve(record: RecordArgument, plain: PlainOption = False, as_json: JsonOption = False) -> None:
    """Solve a position exactly: its value, and how each side should play."""
    for position in each_record(record, partial(notation.replay, plain=plain)):
        from yomiai.games.bell.solver import player, solution

        with progress_bar() as progress:
            solution.load(progress)
            started = perf_counter()
            solved = solution.solve(position, progress)
            strategy = [player.odds(solved, side) for side in (0, 1)]
            seconds = perf_counter() - started
        if as_json:
            print_json({"value": solved.value, "strategy": strategy, "seconds": round(seconds, 6)})
        else:
            print(f"{solved}\n\nSolved in {seconds:.2f} s.")


@contextmanager
def progress_bar() -> Iterator[Progress]:
    from rich import console, progress

    errors = console.Console(stderr=True)
    if not errors.is_terminal:
        yield lambda stage, done: None
        return
    with progress.Progress(console=errors, transient=True) as bar:
        task = bar.add_task("Loading", total=1)
        yield lambda stage, done: bar.update(task, description=STAGES[stage], completed=done)

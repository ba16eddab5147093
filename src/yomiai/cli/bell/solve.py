"""`yomiai bell solve`"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING, Annotated

import typer

from yomiai.cli.records import JsonOption, RecordArgument, each_record, print_json
from yomiai.games.bell import chart, notation
from yomiai.games.contract import Progress

if TYPE_CHECKING:
    from yomiai.games.bell.solver import Equilibrium

PlainOption = Annotated[
    bool, typer.Option("--plain", help="Goofspiel: no bell, and a collided cargo is discarded.")
]

SIDES = ("first", "second")
STAGES = {"compile": "Compiling the solver (only this once)", "solve": "Solving"}
BAR = 24


def solve(record: RecordArgument, plain: PlainOption = False, as_json: JsonOption = False) -> None:
    """Solve a position exactly: its value, and how each side should play."""
    for position in each_record(record, partial(notation.replay, plain=plain)):
        from yomiai.games.bell import solver

        with _progress_bar() as progress:
            solver.load(progress)
            started = perf_counter()
            solved = solver.solve(position, progress)
            strategy = [solver.odds(solved, side) for side in (0, 1)]
            seconds = perf_counter() - started
        if as_json:
            print_json({"value": solved.value, "strategy": strategy, "seconds": round(seconds, 6)})
        else:
            print("\n".join([*_report(solved), "", f"Solved in {seconds:.2f} s."]))


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    from rich import console, progress

    errors = console.Console(stderr=True)
    if not errors.is_terminal:
        yield lambda stage, done: None
        return
    with progress.Progress(console=errors, transient=True) as bar:
        task = bar.add_task("Loading", total=1)
        yield lambda stage, done: bar.update(task, description=STAGES[stage], completed=done)


def _report(solved: "Equilibrium") -> Iterator[str]:
    position, value = solved.position, solved.value
    score = f"{position.scores[0]} to {position.scores[1]}"
    yield notation.format_record(position)
    if position.over:
        winner = position.winner
        yield f"Over at {score}: {'a draw' if winner is None else f'the {SIDES[winner]} side won'}."
        return
    yield f"Dive {len(position.dives) + 1}, {score}, with {position.pile_points} at stake."
    yield f"Value {value:+.6f}: {_meaning(value)}."
    for side in (0, 1):
        yield ""
        yield from _table(solved, side) if chart.reader(position) == side else _mix(solved, side)


def _meaning(value: float) -> str:
    side = SIDES[value < 0]
    if abs(value) == 1:
        return f"the {side} side wins by force"
    if value == 0:
        return "an even game"
    return f"the {side} side's chances are {(1 + abs(value)) / 2:.1%}, counting a draw as half"


def _mix(solved: "Equilibrium", side: int) -> Iterator[str]:
    mix, worth = solved.mix(side), solved.worth(side)
    yield f"{f'The {SIDES[side]} side':<{BAR + 17}}worth"
    # Unplayed single weights show what a mistake costs; dozens of unplayed bells would be noise.
    for play in worth:
        if play in mix or len(play) == 1:
            share = f"{mix[play]:.1%}" if play in mix else ""
            bar = "█" * round(BAR * mix.get(play, 0))
            value = round(worth[play], 3) + 0.0
            yield f"  {notation.format_play(play):>3}  {share:>6}  {bar:<{BAR}} {value:+.3f}"


def _table(solved: "Equilibrium", side: int) -> Iterator[str]:
    yield f"The {SIDES[side]} side, by what its chart shows"
    for reading in chart.all_readings(solved.position, 1 - side):
        mix = solved.mix(side, reading)
        plays = [
            notation.format_play(play) + (f" ({share:.1%})" if len(mix) > 1 else "")
            for play, share in mix.items()
        ]
        yield f"  {notation.format_reading(reading):>3}  drop {' or '.join(plays)}"

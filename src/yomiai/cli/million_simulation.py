"""`yomiai million simulate`: spreading the games over the cores, and reporting on them."""

import multiprocessing
import os
import secrets
import signal
from collections.abc import Iterator, Sequence
from functools import partial
from time import perf_counter

from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from yomiai.cli.records import print_json
from yomiai.games.million.house import LAST_LAP, HouseRules
from yomiai.games.million.simulation import Tally, batches, play_batch

# Starting a process costs about as much as playing this many batches.
_BATCHES_A_PROCESS = 2


def tallies(house: HouseRules, levels: Sequence[str], games: int, seed: int) -> Iterator[Tally]:
    """The tally of each batch of games, as it finishes."""
    work, play = batches(games), partial(play_batch, house, levels, seed)
    processes = min(os.cpu_count() or 1, len(work) // _BATCHES_A_PROCESS)
    if processes < 2:
        yield from map(play, work)
        return
    # Ctrl-C is for this process alone, which then ends the others.
    ignore_interrupt = (signal.SIGINT, signal.SIG_IGN)
    context = multiprocessing.get_context("spawn")
    with context.Pool(processes, signal.signal, ignore_interrupt) as pool:
        yield from pool.imap_unordered(play, work)


def report(
    house: HouseRules, levels: Sequence[str], games: int, seed: int | None, *, as_json: bool
) -> None:
    seed = secrets.randbelow(10**9) if seed is None else seed
    tally, began, terminal = Tally(), perf_counter(), Console(stderr=True)
    with Progress(console=terminal, transient=True, disable=not terminal.is_terminal) as progress:
        task = progress.add_task("Playing", total=games)
        for batch in tallies(house, levels, games, seed):
            tally.add(batch)
            progress.advance(task, batch.games)
    seconds, seats = perf_counter() - began, range(len(levels))

    if as_json:
        print_json(
            {
                "wins": [tally.winners[seat] for seat in seats],
                "draws": tally.winners[None],
                "median_turns": tally.turns_within(0.5),
                "fold_rates": [tally.fold_rate(seat) for seat in seats],
                "out_of_laps": tally.out_of_laps,
                "seed": seed,
                "seconds": round(seconds, 3),
            }
        )
        return
    table = Table("Seat", "CPU", "Wins", "Share", "Folds", box=None)
    for column in table.columns[2:]:
        column.justify = "right"
    for seat, level in enumerate(levels):
        wins, folds = tally.winners[seat], tally.fold_rate(seat)
        table.add_row(str(seat + 1), level, f"{wins:,}", f"{wins / games:.1%}", f"{folds:.1%}")
    Console().print(table)
    short, middle, long = map(tally.turns_within, (0.05, 0.5, 0.95))
    print("Folds are counted out of the calls that a seat could fold to.")
    print(f"The median game took {middle} turns; nine in ten took {short} to {long}.")
    print(f"Reached lap {LAST_LAP}: {tally.out_of_laps:,}. Draws: {tally.winners[None]:,}.")
    print(f"{games:,} games in {seconds:.1f} s ({games / seconds:,.0f} a second), seed {seed}.")

"""`yomiai million simulate`: spreading the games over the cores, and reporting on them."""

import multiprocessing
import os
import secrets
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, redirect_stdout
from functools import partial
from pathlib import Path
from time import perf_counter

from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from yomiai.cli.bots import game_log, load, running_bots
from yomiai.cli.records import print_json
from yomiai.games.contract import Json
from yomiai.games.errors import BotError
from yomiai.games.intervals import format_interval, interval
from yomiai.games.million.bots import Bot
from yomiai.games.million.cpu import LEVELS
from yomiai.games.million.house import LAST_LAP, HouseRules
from yomiai.games.million.simulation import Tally, batches, play_batch

# Starting a process costs about as much as playing this many batches.
_BATCHES_A_PROCESS = 2


def _batch(
    house: HouseRules, levels: Sequence[str], seed: int, keep: bool, games: range
) -> tuple[Tally, list[Json]]:
    """Bots are loaded by name, since a function may not be able to cross to another process."""
    played: list[Json] = []
    with redirect_stdout(sys.stderr):
        players = {name: LEVELS.get(name) or Bot(load(name)) for name in levels}
        tally = play_batch(house, levels, seed, games, players, played.append if keep else None)
    return tally, played


def tallies(
    house: HouseRules,
    levels: Sequence[str],
    games: int,
    seed: int,
    on_game: Callable[[Json], object] | None = None,
) -> Iterator[Tally]:
    """The tally of each batch of games, in order."""
    work, play = batches(games), partial(_batch, house, levels, seed, on_game is not None)
    with _spread(min(os.cpu_count() or 1, len(work) // _BATCHES_A_PROCESS)) as each:
        for tally, played in each(play, work):
            if on_game:
                for game in played:
                    on_game(game)
            yield tally


@contextmanager
def _spread(processes: int) -> Iterator[Callable[..., Iterator[tuple[Tally, list[Json]]]]]:
    """A `map` over this many processes."""
    if processes < 2:
        yield map
        return
    # Ctrl-C is for this process alone, which then ends the others.
    ignore_interrupt = (signal.SIGINT, signal.SIG_IGN)
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(processes, context, signal.signal, ignore_interrupt) as pool:
        try:
            yield pool.map
        except BrokenProcessPool:
            raise BotError("bot_died", "a process that was playing games has died") from None
        finally:
            ours = set(multiprocessing.active_children()) - others
            pool.shutdown(wait=False, cancel_futures=True)
            for process in ours:
                process.terminate()


def report(
    house: HouseRules,
    levels: Sequence[str],
    games: int,
    seed: int | None,
    *,
    as_json: bool,
    records: Path | None = None,
) -> None:
    seed = secrets.randbelow(10**9) if seed is None else seed
    tally, began, terminal = Tally(), perf_counter(), Console(stderr=True)
    progress = Progress(console=terminal, transient=True, disable=not terminal.is_terminal)
    with running_bots(), progress:
        # A misspelt bot is refused before the file of records is emptied.
        for name in set(levels) - LEVELS.keys():
            load(name)
        task = progress.add_task("Playing", total=games)
        with game_log(records) as write:
            for batch in tallies(house, levels, games, seed, write if records else None):
                tally.add(batch)
                progress.advance(task, batch.games)
    seconds, seats = perf_counter() - began, range(len(levels))

    if as_json:
        print_json(
            {
                "wins": [tally.winners[seat] for seat in seats],
                "draws": tally.winners[None],
                "intervals": [interval(tally.winners[seat], games) for seat in seats],
                "median_turns": tally.turns_within(0.5),
                "fold_rates": [tally.fold_rate(seat) for seat in seats],
                "out_of_laps": tally.out_of_laps,
                "seed": seed,
                "seconds": round(seconds, 3),
            }
        )
        return
    table = Table("Seat", "CPU", "Wins", "Share", "95% interval", "Folds", box=None)
    for column in table.columns[2:]:
        column.justify = "right"
    for seat, level in enumerate(levels):
        wins, folds = tally.winners[seat], tally.fold_rate(seat)
        share = f"{wins / games:.1%}", format_interval(wins, games)
        table.add_row(str(seat + 1), Text(level), f"{wins:,}", *share, f"{folds:.1%}")
    Console().print(table)
    short, middle, long = map(tally.turns_within, (0.05, 0.5, 0.95))
    print("Folds are counted out of the calls that a seat could fold to.")
    print(f"The median game took {middle} turns; nine in ten took {short} to {long}.")
    print(f"Reached lap {LAST_LAP}: {tally.out_of_laps:,}. Draws: {tally.winners[None]:,}.")
    print(f"{games:,} games in {seconds:.1f} s ({games / seconds:,.0f} a second), seed {seed}.")

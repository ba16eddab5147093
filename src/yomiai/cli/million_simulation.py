"""`yomiai million simulate`: spreading the games over the cores, and reporting on them."""

import multiprocessing
import os
import secrets
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, redirect_stdout
from functools import partial
from time import perf_counter

from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from yomiai.cli.bot_folders import load
from yomiai.cli.bots import noting_frames, running_bots
from yomiai.cli.records import print_json
from yomiai.games.contract import Json
from yomiai.games.errors import BotError
from yomiai.games.intervals import format_interval, interval
from yomiai.games.million.cpu import LEVELS
from yomiai.games.million.cpu.bots import Bot
from yomiai.games.million.cpu.simulation import Tally, batches, play_batch
from yomiai.games.million.house import LAST_LAP, HouseRules

# Starting a process costs about as much as playing this many batches.
_BATCHES_A_PROCESS = 2


def _batch(
    house: HouseRules, levels: Sequence[str], seed: int, keep: bool, games: range
) -> tuple[Tally, list[Json]]:
    """Bots are loaded by name, since a function may not be able to cross to another process."""
    played: list[Json] = []
    with redirect_stdout(sys.stderr), noting_frames():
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
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(processes, context, _follow_parent) as pool:
        try:
            yield pool.map
        except BrokenProcessPool:
            raise BotError("bot_died", "a process that was playing games has died") from None
        finally:
            ours = set(multiprocessing.active_children()) - others
            pool.shutdown(wait=False, cancel_futures=True)
            for process in ours:
                process.terminate()


def _follow_parent() -> None:
    """Leave Ctrl-C to the command's own process, and end when it does, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def end_with_it() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=end_with_it, daemon=True).start()


def report(
    house: HouseRules,
    levels: Sequence[str],
    games: int,
    seed: int | None,
    on_game: Callable[[Json], object] | None,
    *,
    as_json: bool,
) -> None:
    seed = secrets.randbelow(10**9) if seed is None else seed
    tally, began, terminal = Tally(), perf_counter(), Console(stderr=True)
    progress = Progress(console=terminal, transient=True, disable=not terminal.is_terminal)
    with running_bots(), progress:
        # A misspelt bot is refused before any process is started.
        for name in set(levels) - LEVELS.keys():
            load(name)
        task = progress.add_task("Playing", total=games)
        for batch in tallies(house, levels, games, seed, on_game):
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

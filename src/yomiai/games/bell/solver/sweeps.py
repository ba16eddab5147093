"""The whole method: three sweeps over the dives that are left, each shared among all cores."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from yomiai.games.bell.rules import Position
from yomiai.games.bell.solver import passes
from yomiai.games.bell.solver.host import THREADS, threads, zeros
from yomiai.games.bell.solver.matrix import Scratch
from yomiai.games.bell.solver.racks import Rack, rack_tree
from yomiai.games.bell.solver.seabeds import TOTALS, seabed_tree
from yomiai.games.bell.solver.table import Table

Pool = Callable[..., Iterator[Any]]
"""A `map` over threads."""

BOUNDS, REACH, VALUES = 0.1, 0.2, 0.7
"""Each sweep's share of the time, on a typical deal."""

BATCH = 2048
"""Positions in one thread's turn: few enough to share out evenly, and to stop soon on Ctrl-C."""


def fill_tables(
    root: Position, wanted: Sequence[Position], done: Callable[[float], None]
) -> list[Table]:
    """A table for each dive from the root's, holding every outcome of the `wanted` positions."""
    left = len(root.manifest) - len(root.dives)
    racks = rack_tree(frozenset(Rack.of(root, side) for side in (0, 1)), left)
    tables = [
        Table(*of_racks, *of_seabeds, root.plain)
        for of_racks, of_seabeds in zip(racks, seabed_tree(root), strict=True)
    ]
    dives = list(pairwise(tables))
    size = sum(table.size for table, _ in dives)
    with threads() as pool:
        ceilings = [zeros(tables[-1].shape, np.int8)]
        for table, _ in reversed(dives):
            ceilings.append(_find_ceiling(pool, table, ceilings[-1]))
            done(BOUNDS * table.size / size)

        ceilings.pop()  # No dive leads to the root.
        for number, (table, following) in enumerate(dives, len(root.dives)):
            asked = table.as_open([each for each in wanted if len(each.dives) == number])
            _find_open(pool, table, following, asked, ceilings.pop())
            done(REACH * table.size / size)

        work = sum(_work(table) for table, _ in dives)
        for table, following in reversed(dives):
            for share in _find_values(pool, table, following):
                done(VALUES * share * _work(table) / work)
    return tables


def _find_ceiling(pool: Pool, table: Table, next_ceiling: passes.Points) -> passes.Points:
    ceiling = zeros(table.shape, np.int8)

    def find(part: int, parts: int) -> None:
        best = np.empty((TOTALS, next_ceiling.shape[1]), np.int8)
        passes.find_ceilings(part, parts, table.plays, table.steps, next_ceiling, ceiling, best)

    _share(pool, table, find)
    return ceiling


def _find_open(
    pool: Pool, table: Table, following: Table, asked: passes.Records, ceiling: passes.Points
) -> None:
    """List the open positions that follow from this dive's, and from those that were asked for."""
    reached = following.entries = zeros(following.shape, np.int64)
    floor = zeros(following.shape, np.int8)
    for seabed, twin in enumerate(following.mirror):
        np.negative(ceiling[twin].T, out=floor[seabed])

    def spread(part: int, parts: int) -> None:
        for positions in (table.positions, asked):
            passes.spread_leads(part, parts, table.plays, table.steps, positions, reached)

    _share(pool, table, spread)
    room = zeros((int(np.count_nonzero(reached)),), passes.OPEN)
    count, size = passes.list_open(following.mirror, floor, ceiling, table.shift, reached, room)
    following.positions = room[:count]
    following.values = zeros((size,), np.float64)
    following.values[[passes.LOSS, passes.DRAW, passes.WIN]] = -1, 0, 1


def _find_values(pool: Pool, table: Table, following: Table) -> Iterable[float]:
    """Solve the open positions, yielding each batch's share of them as it ends."""
    find = partial(passes.find_values, table.plays, table.steps, table.mirror, table.charts)
    own = threading.local()

    def solve(start: int) -> float:
        if not hasattr(own, "scratch"):
            own.scratch = Scratch.new()
        batch = table.positions[start : start + BATCH]
        find(table.shift, batch, table.answers, following.answers, own.scratch)
        return len(batch) / len(table.positions)

    starts = range(0, len(table.positions), BATCH)
    return pool(solve, starts) if len(starts) > 1 else map(solve, starts)


def _work(table: Table) -> float:
    """Roughly how long a dive takes to solve, from its numbers of values and of plays."""
    return len(table.values) * len(table.plays.total) / len(table.racks)


def _share(pool: Pool, table: Table, run: Callable[[int, int], None]) -> None:
    if table.size < BATCH:
        run(0, 1)
    else:
        list(pool(run, range(THREADS), [THREADS] * THREADS))

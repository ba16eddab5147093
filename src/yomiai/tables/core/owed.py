"""What comes next at a table without anyone's asking: chance, a CPU's move, or its clock."""

import secrets
from random import Random

from yomiai.games.contract import Later, then
from yomiai.tables.core.log import Entry
from yomiai.tables.core.table import Table

LATE_SECONDS = 1
"""A move sent as the clock ran out has this long to arrive."""


def owed(
    table: Table, rng: Random, now: float, reachable_since: float = 0
) -> Entry | Later[Entry] | None:
    """A clock that began before `reachable_since` begins again, as its players could not move."""
    if table.open_seats or table.conceded:
        return None
    if chance := table.game.chance(table.state, rng):
        return table.entry("move", now, None, chance)
    if (seat := table.cpu_to_act) is not None:
        player = table.cpu_at(seat)
        assert player is not None
        move = table.game.choose(player, table.game.cpu_view(table.state, seat), rng)
        return then(move, lambda made: table.entry("move", now, seat, made, secrets.token_hex(16)))
    left = due_in(table, now)
    if left is None:
        return None
    if table.waiting_since < reachable_since:
        return table.entry("resume", now)
    return table.entry("time_up", now) if left <= 0 else None


def due_in(table: Table, now: float) -> float | None:
    """Seconds until a clock makes a move owed, if one is running."""
    return None if table.deadline is None else table.deadline + LATE_SECONDS - now

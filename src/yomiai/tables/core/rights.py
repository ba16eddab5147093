"""What a token may do about the seats. Views offer it, and decisions hold to it."""

from yomiai.tables.core.table import Table


def may_start(table: Table, held: list[int]) -> bool:
    """The host may, and so may a guest while the host is gone."""
    hosts = [(n, seat) for n, seat in enumerate(table.seats) if seat.host]
    return bool(held) and any(n in held or seat.away or seat.expected for n, seat in hosts)


def may_free(table: Table, held: list[int], number: int) -> bool:
    """One's own seat, any seat for the host, and one whose owner has not come to a rematch."""
    host = any(table.seats[n].host for n in held)
    return number in held or host or (bool(held) and table.seats[number].expected)


def unplayed(table: Table) -> list[int]:
    """The people's seats that could be opened again without spoiling a game."""
    if not table.online or table.setup.tournament or table.conceded:
        return []
    turn = table.turn
    begun = any(when != turn and table.seats[who].holder for when, who, _ in table.acts)
    return [
        n
        for n, seat in enumerate(table.seats)
        if seat.holder and (seat.expected or not begun)
        if not any(table.seats[who].holder == seat.holder for _, who, _ in table.acts)
    ]

"""What a request adds to a table's log: an entry, nothing if it is a repeat, or a refusal."""

import json

from yomiai.tables.errors import TableError
from yomiai.tables.log import Entry
from yomiai.tables.seats import levels
from yomiai.tables.table import Table
from yomiai.tables.view import seat_for


def act(
    table: Table, holder: str, asked: int | None, turn: int, text: str, at: float
) -> Entry | None:
    seat = seat_for(table, holder, asked)
    action = table.game.spell(text)
    # The default seat moves on with the game, so an old turn's repeat may be any held seat's.
    seats = table.held_by(holder) if asked is None and turn != table.turn else [seat]
    sent = {who: what for when, who, what in table.acts if when == turn and who in seats}
    if action in sent.values():
        return None
    if seat in sent:
        raise TableError("already_acted")
    if table.open_seats:
        raise TableError("not_started")
    if turn != table.turn:
        raise TableError("stale_turn", turn=table.turn)
    if seat not in table.people_to_act:
        raise TableError("game_over" if table.game.is_over(table.state) else "not_your_turn")
    return table.entry("move", at, seat, action)


def join(table: Table, holder: str, name: str | None, piece: str | None, at: float) -> Entry | None:
    if table.held_by(holder):
        return None
    if not table.open_seats:
        raise TableError("table_full")
    joiner = {"holder": holder, "name": name, "piece": piece}
    return table.entry("join", at, table.open_seats[0], json.dumps(joiner))


def start(table: Table, holder: str, fill: str, at: float) -> Entry | None:
    if fill not in (fills := ["close", *levels(table.game)]):
        raise TableError("bad_request", f"fill: one of {', '.join(fills)}", field="fill")
    seat = seat_for(table, holder, None)
    if seat is None or not table.seats[seat].host:
        raise TableError("not_host")
    if not table.open_seats:
        return None
    if fill == "close" and len(table.seats) - len(table.open_seats) not in table.game.seat_counts:
        raise TableError("too_few_players")
    return table.entry("start", at, None, fill)


def stand_in(table: Table, holder: str, seat: int, at: float) -> Entry | None:
    seat_for(table, holder, None)
    if seat >= len(table.seats) or not table.seats[seat].away:
        raise TableError("not_away")
    return None if table.seats[seat].stand_in else table.entry("stand_in", at, seat)

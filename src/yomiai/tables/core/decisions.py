"""What a request adds to a table's log: an entry, nothing if it is a repeat, or a refusal."""

import json

from yomiai.tables.core import rights
from yomiai.tables.core.errors import TableError
from yomiai.tables.core.log import Entry
from yomiai.tables.core.names import passes_for_cpu
from yomiai.tables.core.seats import Seat, levels, told_apart
from yomiai.tables.core.table import Table
from yomiai.tables.core.view import seat_for


def act(
    table: Table, at: float, holder: str, asked: int | None, turn: int, text: str
) -> Entry | None:
    seat = seat_for(table, holder, asked)
    action = table.game.spell(text)
    # On a shared phone the default seat changes as turns pass. So a late repeat of a request that
    # named no seat is compared with what each of the phone's seats sent for that turn.
    seats = table.held_by(holder) if asked is None and turn != table.turn else [seat]
    sent = {who: what for when, who, what in table.acts if when == turn and who in seats}
    if action in sent.values():
        return None
    if seat in sent:
        if (turn, seat) in table.by_cpu:
            raise TableError("already_acted", "a CPU has made that move for this seat", by="cpu")
        raise TableError("already_acted")
    if table.open_seats:
        raise TableError("not_started")
    if turn != table.turn:
        raise TableError("stale_turn", turn=table.turn)
    if seat not in table.people_to_act:
        raise TableError("game_over" if table.over else "not_your_turn")
    return table.entry("move", at, seat, action)


def join(table: Table, at: float, holder: str, name: str | None, piece: str | None) -> Entry | None:
    if table.held_by(holder):
        return None
    if not table.open_seats:
        raise TableError("table_full")
    if passes_for_cpu(name):
        raise TableError("name_reserved")
    seat = told_apart(Seat("you", holder, name, piece), table.seats)
    joiner = {"holder": holder, "name": seat.name, "piece": seat.piece}
    return table.entry("join", at, table.open_seats[0], json.dumps(joiner))


def start(table: Table, at: float, holder: str, fill: str) -> Entry | None:
    if fill not in (fills := ["close", *levels(table.game)]):
        raise TableError("bad_request", f"fill: one of {', '.join(fills)}", field="fill")
    seat_for(table, holder, None)
    if not rights.may_start(table, table.held_by(holder)):
        raise TableError("not_host")
    if not table.open_seats:
        return None
    if fill == "close" and len(table.seats) - len(table.open_seats) not in table.game.seat_counts:
        raise TableError("too_few_players")
    return table.entry("start", at, None, fill)


def stand_in(table: Table, at: float, holder: str, seat: int) -> Entry | None:
    seat_for(table, holder, None)
    if seat >= len(table.seats) or not table.seats[seat].away:
        raise TableError("not_away")
    return None if table.seats[seat].stand_in else table.entry("stand_in", at, seat)


def free(table: Table, at: float, holder: str, number: int) -> Entry | None:
    """Open a seat again, with any others that its token holds."""
    held = table.held_by(holder)
    if not held and dict(table.unseated).get(holder) == "left":
        return None
    seat_for(table, holder, None)
    _refuse_in_tournament(table)
    if number in table.open_seats:
        return None
    if not table.online:
        raise TableError("not_online")
    if number >= len(table.seats) or not table.seats[number].holder:
        raise TableError("bad_request", "number: a person's seat", field="number")
    if not rights.may_free(table, held, number):
        raise TableError("not_host")
    if number not in rights.unplayed(table):
        raise TableError("seat_in_play")
    return table.entry("leave", at, number, "left" if number in held else "freed")


def resign(table: Table, at: float, holder: str) -> Entry | None:
    seat = _first_seat(table, holder)
    if table.seats[seat].resigned:
        return None
    if not table.online and not table.setup.tournament:
        raise TableError("not_online")
    if table.open_seats:
        raise TableError("not_started")
    if table.over:
        raise TableError("game_over")
    return table.entry("resign", at, seat)


def decline(table: Table, at: float, holder: str) -> Entry | None:
    seat = _first_seat(table, holder)
    if not table.rematch:
        raise TableError("no_rematch")
    declined = table.seats[seat].declined
    return None if declined else table.entry("reseat", at, seat, json.dumps({"declined": True}))


def hand_over(table: Table, at: float, holder: str, successor: str) -> Entry | None:
    """Give a token's seats to a new one."""
    _refuse_in_tournament(table)
    if table.held_by(successor):
        if table.held_by(holder) and holder != successor:
            raise TableError("token_in_use")
        return None
    return table.entry("reseat", at, _first_seat(table, holder), json.dumps({"holder": successor}))


def offer_rematch(table: Table, at: float, next_id: str) -> Entry | None:
    return None if table.rematch else table.entry("rematch", at, None, next_id)


def come_back(table: Table, at: float, holder: str | None) -> Entry | None:
    """Give back one of the holder's seats that is away, or is kept for them."""
    gone = [n for n in table.held_by(holder) if table.seats[n].away or table.seats[n].expected]
    return table.entry("back", at, gone[0]) if gone else None


def step_out(table: Table, at: float, holder: str, out: bool) -> Entry | None:
    """At a table of two, note that the holder's page has been closed, or is open again."""
    held = table.held_by(holder)
    if not held or table.seats[held[0]].out == out or (out and (table.over or not table.of_two)):
        return None
    return table.entry("reseat", at, held[0], json.dumps({"out": out}))


def reseat(table: Table, at: float, seat: int, holder: str, name: str | None) -> Entry | None:
    """For a tournament: give a seat to another token, or its owner another name."""
    if (table.seats[seat].holder, table.seats[seat].name) == (holder, name):
        return None
    return table.entry("reseat", at, seat, json.dumps({"holder": holder, "name": name}))


def play_out(table: Table, at: float, seat: int | None) -> Entry | None:
    """For a tournament: have a CPU finish for a removed player's seat, or for every seat."""
    seats = table.seats if seat is None else [table.seats[seat]]
    if table.over or all(each.played_out for each in seats):
        return None
    return table.entry("play_out", at, seat)


def restore(table: Table, at: float, seat: int) -> Entry | None:
    """For a tournament: give a removed player their seat back."""
    return table.entry("restore", at, seat) if seat in table.removed and not table.over else None


def _first_seat(table: Table, holder: str) -> int:
    seat_for(table, holder, None)
    return table.held_by(holder)[0]


def _refuse_in_tournament(table: Table) -> None:
    if table.setup.tournament:
        raise TableError("in_tournament")

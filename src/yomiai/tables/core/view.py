"""A table's part of a view, built field by field around the game's own."""

from bisect import bisect_right
from operator import attrgetter
from typing import cast

from yomiai.games.contract import GameView
from yomiai.tables.core import rights
from yomiai.tables.core.errors import TableError
from yomiai.tables.core.seats import Seat
from yomiai.tables.core.table import Table
from yomiai.tables.core.view_types import SeriesView, TableView, ThinkingView


def seat_for(table: Table, holder: str | None, asked: int | None) -> int | None:
    """The seat that a request speaks for: the one asked, else the lowest held that can act."""
    held = table.held_by(holder)
    if holder is None:
        if asked is not None:
            raise TableError("token_required")
        return None
    if not held:
        why = dict(table.unseated).get(holder)
        raise TableError("bad_token", why=why) if why else TableError("bad_token")
    if asked is None:
        return next((seat for seat in held if seat in table.people_to_act), held[0])
    if asked not in held:
        raise TableError("not_your_seat")
    return asked


def view(
    table: Table,
    holder: str | None,
    asked: int | None = None,
    after: int | None = None,
    thinking: ThinkingView | None = None,
    now: float = 0.0,
) -> TableView:
    """`thinking` is shown only while a CPU owes a move."""
    held = table.held_by(holder)
    seat = seat_for(table, holder, asked)
    acting = table.people_to_act
    cpu = table.cpu_to_act
    game = cast(GameView, table.game.view(table.state, seat))
    seen: TableView = {
        **game,  # type: ignore[typeddict-item]  # mypy wants `events` in it
        "id": table.setup.id,
        "game": table.setup.game,
        "over": table.over,
        "winner": table.winner,
        "version": table.version,
        "turn": table.turn,
        "legal": game["legal"] if seat in acting else [],
        "waiting_for": list(table.open_seats or acting) if cpu is None else [cpu],
        "held": held,
        "host": any(table.seats[number].host for number in held),
        "may_start": bool(table.open_seats) and rights.may_start(table, held),
        "may_free": [n for n in rights.unplayed(table) if rights.may_free(table, held, n)],
        "started": not table.open_seats,
        "online": table.online,
        "seats": list(map(Seat.view, table.seats)),
        "of_two": table.of_two,
        "unmoved": table.unmoved if table.online else [],
        "absent": list(table.absent),
        "series": series(table),
        "rematch": table.rematch,
        "thinking": None if cpu is None else thinking,
    }
    if place := table.setup.tournament:
        left = None if table.deadline is None else max(0.0, table.deadline - now)
        seen["tournament"] = {
            **place,
            "seconds_left": None if left is None else round(left, 1),
            "starts_in": None if left is None else round(max(0.0, left - (table.clock or 0)), 1),
            "absent": list(table.absent),
            "by_cpu": [list(move) for move in table.by_cpu],
            "played_out": [n for n, each in enumerate(table.seats) if each.played_out],
            "removed": sorted(table.removed),
        }
    if after is not None:
        first = bisect_right(table.events, after, key=attrgetter("version"))
        seen["events"] = [
            {**event.facts, "type": event.type, "version": version, "scores": scores}
            for version, scores, event in table.events[first:]
            if event.only in (None, seat)
        ]
    return seen


def series(table: Table) -> SeriesView:
    """The running score of a run of rematches, with this game counted once it is over."""
    earlier = table.setup.series
    wins = earlier["wins"][: len(table.seats)]
    if (winner := table.winner) is not None:
        wins[winner] += 1
    drawn = table.over and winner is None and bool(table.contenders)
    return {"wins": wins, "draws": earlier["draws"] + drawn}
